// Brings each new draw into view.

import { one } from "./dom.js";
import "./swap.js";

one("#aposta", HTMLFormElement).addEventListener("accepted", () => {
  const reveal = () => {
    const table = one("#mesa", HTMLElement);
    table.classList.add("fresh");
    table.scrollIntoView({ block: "nearest" });
  };
  document.addEventListener("swapped", reveal, { once: true });
});
