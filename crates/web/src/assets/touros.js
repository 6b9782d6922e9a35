// Starts what each screen of Touros e vacas needs.
import { IS_PUBLISHED, addressOf, here } from "./address.js";
import { one, screenOf, setOffline } from "./dom.js";
import { BEAT_MS, CUT_OFF } from "./live.js";
import "./share.js";
import { recall, remember } from "./storage.js";
import { RETRY_MS, afterSending, refresh, request, sleep } from "./swap.js";
import { closeNotebook } from "./touros-notebook.js";
import { keepOutcome, showProgress } from "./touros-progress.js";
import { keepRecord, showRecords } from "./touros-record.js";
import { startRound } from "./touros-round.js";

const [SCOREBOARD_EVERY_MS, DUEL_EVERY_MS] = [BEAT_MS, 1000];

/**
 * Asks one thing at a time, and not while the page is hidden.
 * @param {number} pause
 * @param {string} [url]
 */
async function follow(pause, url) {
  // On the static site, nobody else can change a page.
  for (let hasFailed = false; !IS_PUBLISHED; ) {
    await sleep(hasFailed ? RETRY_MS : pause);
    hasFailed = !document.hidden && !(await refresh([], url));
  }
}

/** Each answer to the computer is a step in the history, so that Back takes one back. */
function keepSteps() {
  let shown = location.href;
  afterSending(() => {
    const next = location.href;
    if (next === shown) return;
    history.replaceState(null, "", shown);
    history.pushState(null, "", (shown = next));
  });
  addEventListener("popstate", () => {
    shown = location.href;
    refresh();
  });
}

/** @param {Document} result The page of a round's result. */
function keep(result) {
  keepRecord(result);
  keepOutcome(result);
}

const [BEGUN, BEGUN_KEPT] = ["touros:comecadas", 5];

/** @returns {string[]} The addresses of the last rounds whose results this browser has not shown. */
const begun = () => (recall(BEGUN) ?? "").split(" ").filter(Boolean);

/**
 * @param {string} round
 * @param {boolean} isAwaited
 */
function note(round, isAwaited) {
  const others = begun().filter((other) => other !== round);
  remember(BEGUN, (isAwaited ? [...others, round] : others).slice(-BEGUN_KEPT).join(" "));
}

/**
 * A result whose reply was lost still counts.
 * @returns {Promise<boolean>} Whether the server told of every round.
 */
async function keepUnseen() {
  for (const round of begun()) {
    const reply = await request(addressOf(round));
    if (!reply || reply.status > 500) return false;
    if (screenOf(reply.page) === "rodada") continue;
    if (screenOf(reply.page) === "resultado") keep(reply.page);
    note(round, false);
  }
  return true;
}

/** @param {() => Promise<boolean>} attempt */
async function insist(attempt) {
  while (!(await attempt())) {
    setOffline(CUT_OFF);
    await sleep(RETRY_MS);
  }
}

switch (screenOf()) {
  case "touros":
    showRecords();
    insist(keepUnseen).then(showRecords);
    break;
  case "dia":
  case "progresso":
    insist(keepUnseen).then(() => insist(showProgress));
    break;
  case "rodada":
    note(here(), true);
    startRound();
    break;
  case "resultado":
    keep(document);
    note(here(), false);
    insist(showProgress);
    break;
  case "adivinhando":
    keepSteps();
    break;
  case "desafio":
    follow(SCOREBOARD_EVERY_MS);
    break;
  case "espera":
    follow(DUEL_EVERY_MS);
    break;
  case "rodada-duelo":
    startRound();
    follow(DUEL_EVERY_MS);
    break;
  case "fim-do-duelo":
    closeNotebook(one(".outcome", HTMLElement).dataset.round);
    // News of the rematch answers a request whose reply was lost.
    new MutationObserver(() => (one(".problem", HTMLElement).textContent = "")).observe(one("#revanche", HTMLElement), { childList: true });
    follow(DUEL_EVERY_MS, addressOf(`${here()}/revanche`));
    break;
}
