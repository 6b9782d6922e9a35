// Type inside a data-fit is sized in em, from --fit.

import { all } from "./dom.js";

/** Shrinks the type of each part until nothing in it is cut off. */
export function fitAll() {
  for (const part of all("[data-fit]")) {
    const overflows = () => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    part.style.setProperty("--fit", "1");
    for (let scale = 0.93; scale > 0.15 && overflows(); scale *= 0.93) part.style.setProperty("--fit", String(scale));
  }
}
