// Plays the stage's scenes in order: each new one once, and then the latest round and round.

import { all } from "./dom.js";
import { fitAll } from "./fit.js";

const SCENE_MS = 5000;
const REST = "";

/** @type {Set<string>} */
let seen = new Set();
let current = REST;
/** A new scene gets its whole time, whatever comes meanwhile. */
let isFirstShowing = false;
let timer = 0;

/**
 * @param {HTMLElement} scene
 * @returns {string}
 */
const keyOf = (scene) => scene.dataset.key ?? REST;

/**
 * What is shown while nothing new waits.
 * @returns {HTMLElement[]}
 */
function loop() {
  const [rest] = all(".scene.resting");
  const fresh = "waits" in rest.dataset ? [] : all(".scene[data-fresh]");
  return fresh.length === 0 ? [rest] : "over" in rest.dataset ? [...fresh, rest] : fresh;
}

/** @param {string} key */
function reveal(key) {
  current = key;
  for (const scene of all(".scene")) scene.hidden = keyOf(scene) !== key;
  all(".hall")[0].classList.toggle("staged", all(".scene.large:not([hidden])").length > 0);
  fitAll();
}

/** @param {(text: string) => void} tell */
function advance(tell) {
  const unseen = all(".scene[data-key]").find((scene) => !seen.has(keyOf(scene)));
  const scenes = loop();
  const next = unseen ?? scenes[(scenes.map(keyOf).indexOf(current) + 1) % scenes.length];
  isFirstShowing = unseen !== undefined;
  seen.add(keyOf(next));
  reveal(keyOf(next));
  if (unseen) tell(unseen.dataset.say ?? "");
  clearTimeout(timer);
  timer = setTimeout(advance, SCENE_MS, tell);
}

/**
 * @param {(text: string) => void} tell Says a scene aloud, the first time that it is shown.
 * @returns {() => void} To be called after each new view.
 */
export function direct(tell) {
  const present = () => all(".scene[data-key]").map(keyOf);
  seen = new Set(present());
  reveal(keyOf(all(".scene:not([hidden])")[0]));
  timer = setTimeout(advance, SCENE_MS, tell);
  return () => {
    const keys = present();
    // What was undone is new again if it comes back.
    seen = new Set(keys.filter((key) => seen.has(key)));
    const goesOn = isFirstShowing ? keys.includes(current) : seen.size === keys.length && loop().map(keyOf).includes(current);
    if (goesOn) reveal(current);
    else advance(tell);
  };
}
