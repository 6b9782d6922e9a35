// The console: what every tab needs, and the start of what only some do.

import { addressOf, here } from "./address.js";
import { all, onClick } from "./dom.js";
import { startPlacing } from "./organiser-artwork.js";
import "./organiser-forms.js";
import "./organiser-jobs.js";
import { stayUpToDate } from "./organiser-live.js";
import { drawPictures } from "./organiser-picture.js";
import { startRound } from "./organiser-round.js";
import { startPile } from "./organiser-scanner.js";
import "./share.js";
import { request } from "./swap.js";
import "./typing.js";

/** `data-when="name=value …"` shows a part of a form only while one of those choices is made. */
function showChosenParts() {
  for (const part of all("form [data-when]")) {
    const controls = all("select, :checked", /** @type {HTMLElement} */ (part.closest("form")));
    const made = controls.filter((control) => !control.closest("[data-when][hidden]"));
    const choices = made.map((control) => `${control.getAttribute("name")}=${Reflect.get(control, "value")}`);
    part.hidden = !part.dataset.when?.split(" ").some((choice) => choices.includes(choice));
  }
}

/** @type {[number, string][]} */
const UNITS = [[86400, "dias"], [3600, "h"], [60, "min"]];
/** @type {WeakMap<HTMLElement, {given: string, since: number}>} */
const ages = new WeakMap();

/** @param {number} seconds */
function spanInWords(seconds) {
  const [length, unit] = UNITS.find(([length]) => seconds >= 2 * length) ?? [1, "s"];
  return `${Math.round(seconds / length)} ${unit}`;
}

/** `data-age` is in seconds when the page was drawn, so that this device's clock does not matter. */
function showAges() {
  for (const time of all("[data-age]")) {
    const [given, known] = [`${time.dataset.age} ${time.title}`, ages.get(time)];
    const since = known?.given === given ? known.since : Date.now() - 1000 * Number(time.dataset.age);
    ages.set(time, { given, since });
    const seconds = Math.round((Date.now() - since) / 1000);
    time.textContent = `${spanInWords(seconds)} atrás`;
  }
}

// A tab would hide the console, and loading the page again would take it out of full screen.
onClick("a[target=telao]", (link, event) => {
  const screen = open("", "telao", "popup,width=1280,height=720");
  if (!screen || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  try {
    if (screen.location.href !== link.href) screen.location.href = link.href;
  } catch {
    // It shows a page that is not ours, such as the browser's own for a failure.
    screen.location.href = link.href;
  }
  screen.focus();
});

// What a preview shows is for the choices that it was drawn with.
document.addEventListener("change", ({ target }) => {
  const question = target instanceof Element && target.closest(".question");
  if (!(question instanceof HTMLElement)) return;
  for (const part of all("[data-until-changed]", question)) part.hidden = true;
  question.querySelector("#reler")?.classList.replace("small", "primary");
});

// Pasted cells take the place of a chosen file, which a browser gives no way to drop.
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement && target.name === "colado" && target.form)) return;
  for (const file of all("[type=file]", target.form)) Object.assign(file, { value: "" });
});

document.addEventListener("change", showChosenParts);
document.addEventListener("reset", () => setTimeout(showChosenParts));
showChosenParts();
setInterval(showAges, 1000);
document.addEventListener("backed-up", async () => {
  const fresh = (await request(addressOf(here())))?.page.getElementById("backup");
  if (fresh) document.getElementById("backup")?.replaceWith(fresh);
  showAges();
});
document.addEventListener("swapped", showAges);
showAges();
for (const heading of all("[data-stream]")) stayUpToDate(heading);
all("#arte-aberta").forEach(startPlacing);
drawPictures();
document.addEventListener("redrawn", () => {
  drawPictures();
  showChosenParts();
  showAges();
  all("#arte-aberta").forEach(startPlacing);
});
const pile = document.forms.namedItem("pilha");
if (pile) startPile(pile);
else if (document.querySelector("#recado[data-pane]")) startRound();
const hasAKeyboard = matchMedia("(pointer: fine)").matches;
if (hasAKeyboard) all("[data-first-focus] input")[0]?.focus();

// The next scan replaces the last search. Going to the list's anchor takes the focus away first.
const search = document.querySelector("#busca [name=busca]");
if (search instanceof HTMLInputElement && search.value && !location.search.includes("recado=") && hasAKeyboard) {
  addEventListener("load", () => setTimeout(() => search.select()));
}
