// The big screen: swaps in each view, and calls it aloud.

import { all, announce, onClick, one } from "./dom.js";
import { follow, keepAwake } from "./live.js";
import { onceAvailable, say } from "./voice.js";

const pane = one("#vivo", HTMLElement);
const hall = () => one(".hall", HTMLElement);

/**
 * @param {string} id
 * @returns {boolean}
 */
const isOn = (id) => one(id, HTMLElement).getAttribute("aria-pressed") === "true";

follow(pane.dataset.stream ?? "", (markup) => {
  const before = hall().dataset.moment;
  pane.innerHTML = markup;
  const { moment, say: text = "", nickname = "" } = hall().dataset;
  if (moment === before) return;
  hall().classList.add("fresh");
  announce(text);
  if (isOn("#voz") && text) say(isOn("#apelidos") && nickname ? `${nickname}! ${text}` : text);
});

onceAvailable(() => all("#voz, #apelidos").forEach((button) => (button.hidden = false)));
onClick("#voz, #apelidos", (button) => {
  button.setAttribute("aria-pressed", String(!isOn(`#${button.id}`)));
  // A browser lets a page speak only once it has spoken on a click.
  if (button.id === "voz" && isOn("#voz")) say("Voz ligada.");
});
onClick("#tela-cheia", () => {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
});

let resting = 0;
for (const activity of ["pointermove", "pointerdown", "keydown"]) {
  addEventListener(activity, () => {
    document.body.classList.remove("resting");
    clearTimeout(resting);
    resting = setTimeout(() => document.body.classList.add("resting"), 4000);
  });
}
keepAwake();
