// A Portuguese voice, where the browser has one. Whatever fails here, the night goes on.

/** @returns {SpeechSynthesisVoice | undefined} */
function portuguese() {
  try {
    /** @param {SpeechSynthesisVoice} voice */
    const merit = (voice) => Number(voice.localService) * 2 + Number(/^pt.BR/i.test(voice.lang));
    // A voice that lives on the internet is no use in a hall without it.
    return speechSynthesis.getVoices().filter((voice) => /^pt/i.test(voice.lang)).sort((a, b) => merit(b) - merit(a))[0];
  } catch {
    return undefined;
  }
}

/**
 * Voices load late, and some never do.
 * @param {() => void} handle
 */
export function onceAvailable(handle) {
  const check = () => portuguese() && handle();
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", check);
  check();
}

/**
 * @param {string} text
 * @param {"now" | "after"} [when] Whether it cuts off what is being said.
 */
export function say(text, when = "now") {
  try {
    const voice = portuguese();
    if (!voice) return;
    if (when === "now") speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  } catch {
    // The screen already shows it.
  }
}
