// Shows how far long work has got, while the page waits for its reply or its file.
import { IS_PUBLISHED } from "./address.js";
import { onClick } from "./dom.js";
import { update } from "./pane.js";
import { request, sleep } from "./swap.js";

const JOBS = "/organizador/-/trabalhos";
/** Quicker work shows nothing. */
const EVERY_MS = 600;

const pane = Object.assign(document.createElement("div"), { id: "trabalhos" });
let isWatching = false;

async function watch() {
  // A browser's worker has one thread, and answers nothing while it works.
  if (isWatching || IS_PUBLISHED || !location.pathname.startsWith("/organizador")) return;
  isWatching = true;
  document.querySelector("main")?.append(pane);
  // A file may still be on its way to the server, whose work has not begun.
  do {
    await sleep(EVERY_MS);
    const reply = await request(JOBS);
    if (reply?.ok) update(reply.page, ["trabalhos"], false);
    else pane.replaceChildren();
  } while (pane.childElementCount > 0 || document.querySelector("form[aria-busy]:not([data-swap])"));
  isWatching = false;
}

document.addEventListener("submit", ({ target }) => {
  if (target instanceof HTMLFormElement && target.method === "post" && !("swap" in target.dataset)) watch();
});
onClick("a[href*='/baixar?']", watch);
onClick("#trabalhos button", (button) => {
  request(JOBS, { method: "POST", body: new URLSearchParams({ trabalho: button.getAttribute("value") ?? "" }) });
});
