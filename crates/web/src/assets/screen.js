// The big screen: swaps in each view, and calls it aloud.

import { all, announce, onClick, one } from "./dom.js";
import { fitAll } from "./fit.js";
import { follow, keepAwake } from "./live.js";
import { direct } from "./screen-scenes.js";
import { keepTime } from "./screen-turns.js";
import { onceAvailable, say } from "./voice.js";

const pane = one("#vivo", HTMLElement);
const hall = () => one(".hall", HTMLElement);

/**
 * @param {string} id
 * @returns {boolean}
 */
const isOn = (id) => document.querySelector(id)?.getAttribute("aria-pressed") === "true";

const restage = direct((text) => {
  announce(text);
  if (isOn("#voz")) say(text, "after");
});

const retime = keepTime(Number(pane.dataset.now));

follow(pane.dataset.stream ?? "", (markup) => {
  const before = hall().dataset.moment;
  pane.innerHTML = markup;
  const { moment, say: text = "", nickname = "" } = hall().dataset;
  if (moment !== before) {
    hall().classList.add("fresh");
    announce(text);
    if (isOn("#voz") && text) say(isOn("#apelidos") && nickname ? `${nickname}! ${text}` : text);
  }
  retime();
  restage();
});
// A picture has no size until it arrives.
pane.addEventListener("load", fitAll, true);

onceAvailable(() => all("#voz, #apelidos").forEach((button) => (button.hidden = false)));
onClick("#voz, #apelidos, #ordem", (button) => {
  button.setAttribute("aria-pressed", String(!isOn(`#${button.id}`)));
  pane.classList.toggle("in-order", isOn("#ordem"));
  fitAll();
  // A browser lets a page speak only once it has spoken on a click.
  if (button.id === "voz" && isOn("#voz")) say("Voz ligada.");
});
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
