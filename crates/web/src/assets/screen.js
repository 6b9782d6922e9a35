// The big screen: swaps in each view, and calls it aloud.

import { announce, onClick, one } from "./dom.js";
import { fitAll } from "./fit.js";
import { follow, keepAwake } from "./live.js";
import { direct } from "./screen-scenes.js";
import { keepTime } from "./screen-turns.js";
import { speak, speakTheMoment } from "./screen-voice.js";

const pane = one("#vivo", HTMLElement);
const hall = () => one(".hall", HTMLElement);

const restage = direct((text) => {
  announce(text);
  speak(text, true);
});

const retime = keepTime(Number(pane.dataset.now));

follow(pane.dataset.stream ?? "", (markup) => {
  const before = hall().dataset.moment;
  pane.innerHTML = markup;
  const { moment, call, news, ballIsNew } = hall().dataset;
  if (moment !== before) {
    hall().classList.add("fresh");
    announce([ballIsNew !== undefined && call, news].filter(Boolean).join(" "));
    speakTheMoment();
  }
  retime();
  restage();
});
// A picture has no size until it arrives.
pane.addEventListener("load", fitAll, true);

onClick("#ordem", (button) => {
  button.setAttribute("aria-pressed", String(pane.classList.toggle("in-order")));
  fitAll();
});
// A clicked button never keeps the focus, or the space bar would press it again.
onClick(".screen-controls button", (button, event) => event.detail > 0 && button.blur());
onClick("#tela-cheia", () => {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
});

let resting = 0;
function showControlsForAWhile() {
  document.body.classList.remove("idle");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("idle"), 4000);
}
for (const activity of ["pointermove", "pointerdown", "keydown"]) addEventListener(activity, showControlsForAWhile);
showControlsForAWhile();
keepAwake();
