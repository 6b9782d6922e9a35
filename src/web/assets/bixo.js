// Brings each new draw into view.

import { one } from "./dom.js";
import { afterSending } from "./swap.js";

afterSending((form, outcome) => {
  if (form.id !== "aposta" || outcome !== "accepted") return;
  const table = one("#mesa", HTMLElement);
  table.classList.add("fresh");
  table.scrollIntoView({ block: "nearest" });
});
