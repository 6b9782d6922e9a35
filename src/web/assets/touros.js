// Starts what each screen of Touros e vacas needs.
import { all, one, screenOf } from "./dom.js";
import "./share.js";
import { afterSending, refresh, request } from "./swap.js";
import { closeNotebook, hasNotebook } from "./touros-notebook.js";
import { keepOutcome, showProgress } from "./touros-progress.js";
import { keepRecord, showRecords } from "./touros-record.js";
import { startRound } from "./touros-round.js";

const [SCOREBOARD_EVERY_MS, DUEL_EVERY_MS] = [4000, 1000];

/**
 * Asks one thing at a time, and not while the page is hidden.
 * @param {number} pause
 * @param {string} [url]
 */
async function follow(pause, url) {
  for (;;) {
    await new Promise((go) => setTimeout(go, pause));
    if (!document.hidden) await refresh([], url);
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

/** A result whose reply was lost is fetched from its link, so that it still counts. */
async function keepUnseen() {
  for (const link of all("a[data-round]")) {
    if (!hasNotebook(link.dataset.round)) continue;
    const reply = await request(link.getAttribute("href") ?? "");
    if (reply?.ok) keep(reply.page);
  }
}

switch (screenOf()) {
  case "touros":
    showRecords();
    keepUnseen().then(showRecords);
    break;
  case "dia":
  case "progresso":
    keepUnseen().then(showProgress);
    break;
  case "rodada":
    startRound();
    break;
  case "resultado":
    keep(document);
    showProgress();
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
    follow(DUEL_EVERY_MS, `${location.pathname}/revanche`);
    break;
}
