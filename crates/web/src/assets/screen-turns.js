// What moves by itself in an interlude. Both follow the clock, so a new view starts neither again.

import { all } from "./dom.js";
import { fitAll } from "./fit.js";

const TURN_MS = 7000;

/**
 * @param {number} seconds
 * @returns {string}
 */
function clock(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts.slice(parts[0] > 0 ? 0 : 1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/**
 * @param {number} serverTime When the page was drawn, since this device's clock may be wrong.
 * @returns {() => void} To be called after each new view.
 */
export function keepTime(serverTime) {
  const drift = serverTime - Date.now();
  const tick = () => {
    const now = Date.now() + drift;
    let needsFitting = false;
    for (const countdown of all("[data-until]")) {
      const left = Math.ceil(Number(countdown.dataset.until) - now / 1000);
      const text = left > 0 ? clock(left) : "É agora!";
      if (text.length !== countdown.textContent?.length) needsFitting = true;
      countdown.textContent = text;
    }
    for (const turns of all("[data-turns]")) {
      const slides = all(":scope > *", turns);
      const due = slides[Math.floor(now / TURN_MS) % slides.length];
      if (due.hidden) needsFitting = true;
      for (const slide of slides) slide.hidden = slide !== due;
    }
    if (needsFitting) fitAll();
  };
  setInterval(tick, 500);
  tick();
  return tick;
}
