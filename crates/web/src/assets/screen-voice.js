// The big screen's switches for its voice, which this device remembers for each kind of screen.

import { all, onClick, one } from "./dom.js";
import { recall, remember } from "./storage.js";
import { say, watchVoices } from "./voice.js";

const SWITCHES = "#voz, #devagar, #apelidos";
const controls = one(".screen-controls", HTMLElement);
const hall = () => one(".hall", HTMLElement).dataset;
const keyOf = (/** @type {HTMLElement} */ button) => `bingo:${controls.dataset.screen}:${button.id}`;
const isOn = (/** @type {string} */ id) => document.getElementById(id)?.getAttribute("aria-pressed") === "true";

let hasAVoice = false;

function show() {
  one("#voz", HTMLElement).hidden = !hasAVoice;
  for (const button of all("#devagar, #repetir")) button.hidden = !hasAVoice || !isOn("voz");
  document.body.classList.toggle("no-nicknames", !isOn("apelidos"));
}

/**
 * @param {string} text
 * @param {boolean} [waits] For what is being said.
 */
export function speak(text, waits) {
  if (isOn("voz") && text) say(text, { isSlow: isOn("devagar"), waits });
}

/** The last ball, as fully as the switches ask. */
function call() {
  const { call: plain = "", callSlowly = plain } = hall();
  return isOn("devagar") ? callSlowly : plain;
}

export function speakTheMoment() {
  const { nickname, news, ballIsNew } = hall();
  const ball = ballIsNew === undefined ? [] : [isOn("apelidos") && nickname && `${nickname}!`, call()];
  speak([...ball, news].filter(Boolean).join(" "));
}

for (const button of all(SWITCHES)) {
  // A browser lets a page speak only after a click, which a projector's page may never get.
  const kept = button.id === "voz" && controls.dataset.screen === "telao" ? undefined : recall(keyOf(button));
  if (kept) button.setAttribute("aria-pressed", kept);
}
watchVoices((has) => {
  hasAVoice = has;
  show();
});
onClick(SWITCHES, (button) => {
  button.setAttribute("aria-pressed", String(!isOn(button.id)));
  remember(keyOf(button), String(isOn(button.id)));
  show();
  if (button.id === "voz") speak("Voz ligada.");
});
onClick("#repetir", () => speak(call()));
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
  if (key?.toLowerCase() === "r" && !ctrlKey && !metaKey && !repeat && !document.activeElement?.matches("input")) speak(call());
});
