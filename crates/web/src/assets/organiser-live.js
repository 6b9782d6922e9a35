// Keeps a live tab of the console up to date.

import { follow } from "./live.js";
import { afterSending, refresh } from "./swap.js";

/** @param {HTMLElement} heading It has the stream's address, and the version that is on view. */
export function stayUpToDate(heading) {
  let announced = "";
  let isRefreshing = false;
  const catchUp = async () => {
    if (isRefreshing || document.hidden || !announced || announced === heading.dataset.version) return;
    const target = announced;
    isRefreshing = true;
    const isDone = await refresh().finally(() => (isRefreshing = false));
    if (announced !== target) catchUp();
    else if (!isDone) setTimeout(catchUp, 500);
  };
  /** @param {string} version */
  const hear = (version) => {
    announced = version;
    catchUp();
  };
  // A stream also ends when its event is removed, which the page will then say.
  follow(heading.dataset.stream ?? "", hear, () => refresh());
  afterSending(catchUp);
  document.addEventListener("visibilitychange", catchUp);
}
