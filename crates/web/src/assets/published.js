// What every page of the static site needs, since its host is this browser.

import { all, onClick, one, screenOf } from "./dom.js";
import { download, fileNameOf } from "./download.js";
import { enter } from "./entrance.js";

/** Quicker work shows nothing. */
const BUSY_MS = 600;
const REFUSED = "O navegador não guardou a última bola, e o sorteio parou antes dela. Libere espaço no aparelho.";

/**
 * @param {string} text
 * @param {"alert" | "status"} role
 */
function toast(text, role) {
  all(`.toast[role=${role}]`).forEach((old) => old.remove());
  const shown = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  shown.setAttribute("role", role);
  return one("main", HTMLElement).appendChild(shown);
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
    if (data === "refused") toast(REFUSED, "alert");
    else all("#pronto").forEach((line) => (line.hidden = false));
  };
  (await navigator.serviceWorker.ready).active?.postMessage("complete");
}

// As a page of its own, a file would leave an app on the home screen with no way back.
onClick("a[href*='/baixar&']", async (link, event) => {
  event.preventDefault();
  if (link.hasAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  showWhile(() => link.hasAttribute("aria-busy"));
  try {
    const response = await fetch(link.getAttribute("href") ?? "");
    const [name, content] = [fileNameOf(response), await response.blob()];
    if (name) download(content, name);
    else toast(one("#motivo", HTMLElement, new DOMParser().parseFromString(await content.text(), "text/html")).textContent ?? "", "alert");
    if (name?.endsWith(".sqlite")) document.dispatchEvent(new Event("backed-up"));
  } catch {
    toast("O navegador parou antes de o arquivo ficar pronto; tente de novo.", "alert");
  }
  link.removeAttribute("aria-busy");
});
document.addEventListener("click", () => all(".toast[role=alert]").forEach((old) => old.remove()), true);
document.addEventListener("submit", () => showWhile(() => all("form[aria-busy]").length > 0));

if (screenOf() === "inicio") {
  enter().then((stays) => (stays ? fetchTheRest() : undefined));
} else {
  fetchTheRest();
  sayIfAtRisk().then(askToBeKept).then(sayIfAtRisk);
}
