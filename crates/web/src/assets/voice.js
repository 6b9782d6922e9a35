// A Portuguese voice, where the device has one. Whatever fails here, the night goes on.

/** Apple's novelty voices, which come first in its list. */
const NOVELTY = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Vov[óô])(?!\p{L})/u;
const SLOW_RATE = 0.7;
/** An utterance that ends with one of these says nothing of the voice itself. */
const HARMLESS = ["canceled", "interrupted", "not-allowed", "audio-busy"];

/** @type {Set<string>} */
const mute = new Set();
let tell = () => {};

/** @returns {SpeechSynthesisVoice | undefined} */
function portuguese() {
  try {
    /** @param {SpeechSynthesisVoice} voice */
    const merit = (voice) => Number(!NOVELTY.test(voice.name)) * 4 + Number(/^pt.BR/i.test(voice.lang)) * 2 + (voice.default ? 1 : 0);
    // A voice that lives on the internet says nothing in a hall without it.
    const usable = speechSynthesis.getVoices().filter((voice) => /^pt/i.test(voice.lang) && voice.localService && !mute.has(voice.name));
    return usable.sort((a, b) => merit(b) - merit(a))[0];
  } catch {
    return undefined;
  }
}

/**
 * Voices load late, some never do, and some fail when they are used.
 * @param {(hasAVoice: boolean) => void} handle
 */
export function watchVoices(handle) {
  tell = () => handle(portuguese() !== undefined);
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", tell);
  tell();
}

/**
 * @param {string} text
 * @param {{ isSlow: boolean, waits?: boolean }} how Unless it waits, it cuts off what is being said.
 */
export function say(text, { isSlow, waits }) {
  try {
    const voice = portuguese();
    if (!voice) return;
    if (!waits) speechSynthesis.cancel();
    const onerror = (/** @type {SpeechSynthesisErrorEvent} */ { error }) => {
      if (HARMLESS.includes(error)) return;
      mute.add(voice.name);
      tell();
    };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: isSlow ? SLOW_RATE : 1, onerror }));
  } catch {
    // The screen already shows it.
  }
}
