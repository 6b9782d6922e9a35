// Type inside a data-fit is sized in em, from --fit.

import { all } from "./dom.js";

/** Six points. The class `smallest` has this size. */
const SMALLEST_PX = 8;

const hasText = (/** @type {HTMLElement} */ element) => Array.from(element.childNodes).some((node) => node instanceof Text && node.data.trim());

/** Shrinks the type of each part until nothing in it is cut off, but none of it past reading. */
export function fitAll() {
  for (const part of all("[data-fit]")) {
    const texts = [part, ...all("*", part)].filter(hasText);
    const overflows = () => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    for (const text of texts) text.classList.remove("smallest");
    for (let scale = 1; scale > 0.15; scale *= 0.93) {
      part.style.setProperty("--fit", String(scale));
      const small = texts.filter((text) => parseFloat(getComputedStyle(text).fontSize) < SMALLEST_PX);
      for (const text of small) text.classList.add("smallest");
      if (!overflows()) break;
    }
  }
}

addEventListener("resize", fitAll);
document.fonts.ready.then(fitAll);
