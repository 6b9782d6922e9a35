// What every page of the static site needs, since its host is this browser.

import { all, fieldsOf, onClick, one, screenOf } from "./dom.js";
import { download, fileNameOf } from "./download.js";
import { enter } from "./entrance.js";

/** Quicker work shows nothing. */
const BUSY_MS = 600;

/**
 * @param {string} text
 * @param {"alert" | "status"} role
 */
function toast(text, role) {
  all(`.toast[role=${role}]`).forEach((old) => old.remove());
  const shown = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  shown.setAttribute("role", role);
  // Outside the part that a reply draws again.
  return document.body.appendChild(shown);
}

/** @param {() => boolean} isBusy */
function showWhile(isBusy) {
  /** @type {HTMLElement | undefined} */
  let shown;
  const began = Date.now();
  const timer = setInterval(() => {
    if (!isBusy()) {
      shown?.remove();
      clearInterval(timer);
    } else if (Date.now() - began > BUSY_MS && !shown?.isConnected) {
      shown = toast("Trabalhando…", "status");
    }
  }, 50);
}

/** Some browsers ask the person, so this waits until there is something to keep. */
async function askToBeKept() {
  if (!document.querySelector("#topo") || sessionStorage.getItem("quermesse:pediu")) return;
  sessionStorage.setItem("quermesse:pediu", "sim");
  await navigator.storage?.persist?.();
}

async function sayIfAtRisk() {
  document.documentElement.classList.toggle("at-risk", !(await navigator.storage?.persisted?.()));
}

async function fetchTheRest() {
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.alert) toast(data.alert, "alert");
    if (data.isComplete) all("#pronto").forEach((line) => (line.hidden = false));
  };
  (await navigator.serviceWorker.ready).active?.postMessage("complete");
}

/**
 * As a page of its own, a file would leave an app on the home screen with no way back.
 * @param {HTMLElement} control
 * @param {Request} request
 * @param {(page: Document) => void} onRefusal
 */
async function save(control, request, onRefusal) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  showWhile(() => control.hasAttribute("aria-busy"));
  try {
    const response = await fetch(request);
    const [name, content] = [fileNameOf(response), await response.blob()];
    if (name) download(content, name);
    else onRefusal(new DOMParser().parseFromString(await content.text(), "text/html"));
    if (name?.endsWith(".sqlite")) {
      toast("Confira se o backup foi salvo, e guarde-o fora deste aparelho.", "alert");
      document.dispatchEvent(new Event("backed-up"));
    }
  } catch {
    toast("O navegador parou antes de o arquivo ficar pronto; tente de novo.", "alert");
  }
  control.removeAttribute("aria-busy");
}

onClick("a[href*='/baixar&']", (link, event) => {
  event.preventDefault();
  save(link, new Request(link.getAttribute("href") ?? ""), (page) => toast(one("#motivo", HTMLElement, page).textContent ?? "", "alert"));
});
// On the window, it comes after the page's own script, which takes every form but those for a file.
addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || event.defaultPrevented) return;
  event.preventDefault();
  save(form, new Request(form.action, { method: "POST", body: fieldsOf(form) }), () => form.submit());
});
document.addEventListener("click", () => all(".toast[role=alert]").forEach((old) => old.remove()), true);
document.addEventListener("submit", () => showWhile(() => all("form[aria-busy]").length > 0));

if (screenOf() === "inicio") {
  enter().then((stays) => (stays ? fetchTheRest() : undefined));
} else {
  fetchTheRest();
  sayIfAtRisk().then(askToBeKept).then(sayIfAtRisk);
}
