// The caller's buttons under the big screen.

import { all, onClick, one } from "./dom.js";
import { fitAll } from "./fit.js";
import { stayUpToDate } from "./organiser-live.js";
import "./screen.js";
import "./share.js";
import { afterSending, forgetReply, refresh } from "./swap.js";

stayUpToDate(one("#topo", HTMLElement));
forgetReply(location.href);

// A button may have become another by the second half of a double click.
onClick("#comandos button", (button, event) => {
  if (event.detail > 1) event.preventDefault();
  if (event.detail > 0) button.blur();
});

const closeMenus = () => all("#comandos details").forEach((menu) => menu.removeAttribute("open"));
onClick("#pronto", closeMenus);

const pause = () => all("#sozinho-pausar button")[0]?.click();
// Whoever turns to a shout wants no more balls.
one("#gritou", HTMLElement).addEventListener("focusin", pause);
one("#gritou", HTMLElement).addEventListener("input", pause);

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") [pause, closeMenus].forEach((act) => act());
  if (event.key !== " " || document.activeElement?.matches("input, #comandos button, summary")) return;
  event.preventDefault();
  if (!event.repeat && all(".question").length === 0) document.getElementById("principal")?.click();
});

/** The event as it was when a form was refused. The reason goes once that has changed. */
let refusedAt = "";
const version = () => one("#topo", HTMLElement).dataset.version ?? "";
document.addEventListener("submit", () => (refusedAt = ""));
document.addEventListener("swapped", () => {
  if (refusedAt === "" || refusedAt === version()) return;
  refusedAt = "";
  for (const problem of all("form > .problem")) problem.textContent = "";
  for (const problem of all("#recado > .problem")) problem.remove();
});

afterSending((form, outcome) => {
  refusedAt = outcome === "refused" ? version() : "";
  if (form.id.startsWith("faltou")) return;
  closeMenus();
  // On a phone, a field may have scrolled the ball out of sight.
  if (outcome === "accepted" && form.id !== "sozinho-pausar") scrollTo(0, 0);
  if (outcome !== "accepted" || form.id !== "gritou") return;
  form.reset();
  all("input", form).forEach((field) => field.blur());
});

// A group's screen that was left open goes back to its start on another day, with no change to tell of.
new MutationObserver(() => {
  if (all(".hall:not([data-moment])").length > 0 && all("#principal, .again, #bateu-tela").length > 0) refresh();
}).observe(one("#vivo", HTMLElement), { childList: true });

// The buttons may take one line or two.
new ResizeObserver(fitAll).observe(one("#vivo", HTMLElement));
