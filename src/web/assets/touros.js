// Starts what each screen of Touros e vacas needs.
import { screenOf } from "./dom.js";
import "./share.js";
import { afterSending, refresh } from "./swap.js";
import { keepRecord, showRecords, unseenResult } from "./touros-record.js";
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

switch (screenOf()) {
  case "touros":
    showRecords();
    unseenResult().then((result) => {
      if (result) keepRecord(result);
      showRecords();
    });
    break;
  case "rodada":
    startRound();
    break;
  case "resultado":
    keepRecord(document);
    break;
  case "adivinhando":
    keepSteps();
    break;
  case "desafio":
    setInterval(() => document.hidden || refresh(), SCOREBOARD_EVERY_MS);
    break;
}
