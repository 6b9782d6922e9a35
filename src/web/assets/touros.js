// Starts what each screen of Touros e vacas needs.
import { all, screenOf } from "./dom.js";
import "./share.js";
import { afterSending, refresh, request } from "./swap.js";
import { hasNotebook } from "./touros-notebook.js";
import { keepOutcome, showProgress } from "./touros-progress.js";
import { keepRecord, showRecords } from "./touros-record.js";
import { startRound } from "./touros-round.js";

const SCOREBOARD_EVERY_MS = 4000;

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
    setInterval(() => document.hidden || refresh(), SCOREBOARD_EVERY_MS);
    break;
}
