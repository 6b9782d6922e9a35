// The stream's strip: swaps in each view.

import { one } from "./dom.js";
import { fitAll } from "./fit.js";
import { follow } from "./live.js";

const pane = one("#vivo", HTMLElement);
const lastBall = () => pane.querySelector(".last")?.textContent;

follow(pane.dataset.stream ?? "", (markup) => {
  const before = lastBall();
  pane.innerHTML = markup;
  pane.classList.toggle("fresh", lastBall() !== before);
  fitAll();
});
