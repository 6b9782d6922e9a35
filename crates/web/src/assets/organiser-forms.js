// Looks after the console's plain forms. The browser sends them; a page that fails to load would
// take what was typed with it, so the way is checked first.

import { all, showProblem } from "./dom.js";
import { lastBarCode } from "./organiser-bar-code.js";
import { fieldsOf, forgetReply } from "./swap.js";

const PROBE_MS = 8000;
const ECHO_MS = 1500;
const QUIET_MS = 700;
const TYPED_AHEAD = "typed-ahead";

/** @type {HTMLFormElement | undefined} */
let cleared;

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<string | undefined>} Why it cannot be sent.
 */
async function obstacle(form) {
  for (const input of form.querySelectorAll("input")) {
    // A browser refuses to send a file that has changed since it was chosen.
    if (await input.files?.[0]?.slice(0, 1).arrayBuffer().then(() => false, () => true)) {
      input.value = "";
      return "O arquivo mudou depois de escolhido; escolha-o de novo.";
    }
  }
  const icon = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "/";
  return fetch(icon, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) }).then(
    () => undefined,
    () => "Sem conexão com a quermesse, e nada foi enviado. Veja se o programa está aberto, e tente de novo.",
  );
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || "swap" in form.dataset) return;
  if (form === cleared) return void (cleared = undefined);
  event.preventDefault();
  form.setAttribute("aria-busy", "true");
  const reason = await obstacle(form);
  if (reason || "download" in form.dataset) form.removeAttribute("aria-busy");
  if (reason) return showProblem(form, reason);
  cleared = form;
  form.requestSubmit(event.submitter);
});

// What is typed while a form is on its way would join the entry before it, or lose its beginning.
document.addEventListener("beforeinput", (event) => {
  const form = event.target instanceof Element && event.target.closest("form[aria-busy]");
  if (!form || form.querySelector("[data-queued]")) return;
  event.preventDefault();
  if (!form.hasAttribute("data-swap")) sessionStorage.setItem(TYPED_AHEAD, "yes");
});

// Escape stops a page that is loading.
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") for (const form of all("form:not([data-swap])")) form.removeAttribute("aria-busy");
});

/**
 * What is typed or scanned next joins a list of cards, and replaces anything else.
 * @param {HTMLInputElement} field
 */
function readyForMore(field) {
  if (!field.closest("[data-gathers]")) return field.select();
  if (lastBarCode(field.value)) field.value += " ";
  field.setSelectionRange(field.value.length, field.value.length);
}

/**
 * Goes on in the form that was sent.
 * @param {HTMLFormElement} form
 */
function resume(form) {
  const focus = () => {
    const [field] = all("input:not([type=hidden]), select, textarea", form);
    field?.focus({ preventScroll: true });
    if (field instanceof HTMLInputElement) readyForMore(field);
    form.querySelector("#recado, .problem:not(:empty)")?.scrollIntoView({ block: "nearest" });
  };
  // A second Enter, meant for the page before, must not send this one as it came.
  const untouched = fieldsOf(form).toString();
  form.addEventListener("keydown", (event) => {
    const isInAField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    const isEcho = performance.now() < ECHO_MS && fieldsOf(form).toString() === untouched;
    if (event.key === "Enter" && isInAField && isEcho) event.preventDefault();
  });
  if (!sessionStorage.getItem(TYPED_AHEAD)) return focus();
  showProblem(form, `${form.querySelector(".problem")?.textContent} O que você digitou enquanto a página carregava não entrou; digite de novo.`);
  let timer = setTimeout(focus, QUIET_MS);
  document.addEventListener("keydown", () => {
    if (document.activeElement !== document.body) return;
    clearTimeout(timer);
    timer = setTimeout(focus, QUIET_MS);
  });
}

for (const form of all("form[data-resumed]:not([data-swap])")) resume(/** @type {HTMLFormElement} */ (form));
sessionStorage.removeItem(TYPED_AHEAD);
// A refusal keeps its address, and with it what was typed.
if (document.querySelector("#recado[data-outcome=accepted], #recado[data-pane]")) forgetReply(location.href);
