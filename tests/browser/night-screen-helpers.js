// Looking at the big screen at each size that a hall has.

import { expect } from "./fixtures.js";

const SIZES = { small: [1024, 768], wide: [1920, 1080], portrait: [1080, 1920] };

export const open = (visit) => visit("/bingo/festa/telao", { prepare: (page) => page.clock.install() });
export const stage = (screen) => screen.locator(".stage");
/** Stops the page's clock, so that only the test moves the scenes on. */
export const freeze = (screen) => screen.clock.pauseAt(Date.now() + 1000);

/** Text that is cut off by a box around it or by the window, or broken inside a word. */
function clipped() {
  const walker = document.createTreeWalker(document.querySelector(".hall"), NodeFilter.SHOW_TEXT);
  const found = [];
  for (let text; (text = walker.nextNode()); ) {
    for (const word of text.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [box, ...more] = range.getClientRects();
      const middle = box && [box.top + box.height * 0.25, box.bottom - box.height * 0.25];
      for (let frame = text.parentElement; box && frame; frame = frame.parentElement) {
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        const isOutside = box.left < left - 1 || box.right > right + 1 || middle[0] < top || middle[1] > bottom;
        if (more.length > 0 || (getComputedStyle(frame).overflow === "hidden" && isOutside)) found.push(word[0]);
      }
    }
  }
  return [...new Set(found)];
}

export async function looksWhole(screen, name, text) {
  await expect(stage(screen)).toContainText(text, { useInnerText: true });
  await screen.emulateMedia({ reducedMotion: "reduce" });
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await screen.setViewportSize({ width, height });
    await expect.poll(() => screen.evaluate(clipped), `${name}, ${size}`).toEqual([]);
    if (process.env.SCREENSHOTS) await screen.screenshot({ path: `${process.env.SCREENSHOTS}/scene-${name}-${size}.png` });
  }
}
