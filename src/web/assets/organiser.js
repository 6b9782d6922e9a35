// The console: keeps live tabs up to date, and shows the fields that the choices call for.

import { all, one } from "./dom.js";
import { follow } from "./live.js";
import { startDrawing } from "./organiser-draw.js";
import "./share.js";
import { afterSending, refresh } from "./swap.js";
import "./typing.js";

/** `data-when="name=value"` shows a part of a form only while that choice is made. */
function showChosenParts() {
  for (const part of all("form [data-when]")) {
    const [name, value] = (part.dataset.when ?? "").split("=");
    part.hidden = new FormData(/** @type {HTMLFormElement} */ (part.closest("form"))).get(name) !== value;
  }
}

/** @param {string} url */
function stayUpToDate(url) {
  let announced = "";
  let isRefreshing = false;
  let isPressing = false;
  const catchUp = async () => {
    if (isRefreshing || isPressing || !announced) return;
    if (announced === one("#topo", HTMLElement).dataset.revision) return;
    const target = announced;
    isRefreshing = true;
    await refresh(["topo", "painel"]).finally(() => (isRefreshing = false));
    if (announced !== target) catchUp();
  };
  follow(url, (revision) => {
    announced = revision;
    catchUp();
  });
  afterSending(catchUp);
  // A swap between a button's press and its release would lose the click.
  addEventListener("pointerdown", () => (isPressing = true));
  for (const release of ["pointerup", "pointercancel"]) {
    addEventListener(release, () => setTimeout(() => ((isPressing = false), catchUp()), 50));
  }
}

afterSending((form, outcome) => {
  if (outcome !== "accepted" || form.method !== "post") return;
  // Lists are typed one entry after another.
  const first = document.getElementById(form.id)?.querySelector("input:not([type=hidden]), select");
  if (first instanceof HTMLElement && ["adicionar", "registrar"].includes(form.id)) first.focus({ preventScroll: true });
  // What was done about a mishap is done: its drawer closes.
  document.getElementById(form.id)?.closest("#imprevistos details")?.removeAttribute("open");
  if (document.querySelector("#recado > :not([hidden])")) one("#recado", HTMLElement).scrollIntoView({ block: "nearest" });
});

document.addEventListener("change", showChosenParts);
document.addEventListener("swapped", showChosenParts);
showChosenParts();
for (const pane of all("[data-stream]")) stayUpToDate(pane.dataset.stream ?? "");
if (document.getElementById("automatico")) startDrawing();
