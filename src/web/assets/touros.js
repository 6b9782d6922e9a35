// Starts what each screen of Touros e vacas needs.

import { screenOf } from "./dom.js";
import "./share.js";
import { refresh } from "./swap.js";
import { keepRecord, showRecords } from "./touros-record.js";
import { startRound } from "./touros-round.js";

const SCOREBOARD_EVERY_MS = 4000;

switch (screenOf()) {
  case "touros":
    showRecords();
    break;
  case "rodada":
    startRound();
    break;
  case "resultado":
    keepRecord();
    break;
  case "desafio":
    setInterval(() => document.hidden || refresh(), SCOREBOARD_EVERY_MS);
    break;
}
