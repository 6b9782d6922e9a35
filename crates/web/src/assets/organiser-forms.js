// Sends the forms of the pages that are not live, without leaving the page, so that nothing typed
// or chosen goes with it. A form for lists is emptied at once, and its entries wait for their turn.

import { all, asFields, screenOf, showProblem } from "./dom.js";
import { download, fileNameOf } from "./download.js";
import { controlsOf, draftOf } from "./organiser-drafts.js";
import { goOnIn, hasSetAside, putBack, setAside, showSetAside } from "./organiser-lists.js";
import { allDrafts, redraw, restoreDrafts, swapDraft } from "./organiser-redraw.js";
import { forgetReply, resultOf } from "./swap.js";

/** A helper's Wi-Fi may drop. The organiser's work may take minutes, and has its own button to stop it. */
const PATIENCE_MS = location.pathname.startsWith("/ajudante") ? 15000 : undefined;
/** After this, the same text is a new entry: a card may be shouted twice, or ice bought twice. */
const REPEAT_MS = PATIENCE_MS ? 60000 : 600000;
const ECHO_MS = 1500;
const SECOND_TAP_MS = 900;
const OUTDATED = { outcome: "refused", reason: "O arquivo mudou depois de escolhido; escolha-o de novo." };

/**
 * @typedef {import("./organiser-drafts.js").Draft} Draft
 * @typedef {{ form: HTMLFormElement, action: string, button: HTMLElement | null, body: FormData, text: string, draft: Draft }} Sending
 */

/**
 * The first is on its way.
 * @type {Sending[]}
 */
const waiting = [];
/**
 * Where and when each that got no reply was sent. Sent there again, it acts once.
 * @type {Map<string, { address: string, at: number }>}
 */
const unanswered = new Map(history.state?.unanswered);
let lastReply = -ECHO_MS;
/** How far down the window the button of a list's row was, if the last reply was to one. */
let lastRowButton = NaN;

const isForLists = (/** @type {HTMLElement} */ form) => "forLists" in form.dataset;
const question = () => all(".question:not([data-swap])")[0];
const topOf = (/** @type {Element | null | undefined} */ element) => element?.getBoundingClientRect().top ?? NaN;
const keepForReload = () => history.replaceState({ drafts: allDrafts(), unanswered }, "");

/**
 * @param {Sending} sending
 * @returns {Promise<Response>}
 */
function post({ form, action, body, text }) {
  // An entry that has waited takes the ticket that came with the last reply.
  const [earlier, fresh] = [unanswered.get(text), isForLists(form) ? form.action : action];
  const address = earlier && Date.now() - earlier.at < REPEAT_MS ? earlier.address : fresh;
  unanswered.set(text, { address, at: Date.now() });
  // Before it goes, since the page may be reloaded while it waits.
  keepForReload();
  return fetch(`${address}&guardado=true`, {
    method: "POST",
    body: form.enctype === "multipart/form-data" ? body : asFields(body),
    signal: PATIENCE_MS ? AbortSignal.timeout(PATIENCE_MS) : undefined,
  });
}

/**
 * @param {Sending} sending
 * @returns {Promise<import("./swap.js").Reply | undefined>} Nothing, if the reply was a file.
 */
async function replyTo(sending) {
  const response = await post(sending);
  const name = fileNameOf(response);
  const content = await response.blob();
  unanswered.delete(sending.text);
  if (name) return download(content, name);
  const page = new DOMParser().parseFromString(await content.text(), "text/html");
  return { page, url: response.url, ok: response.ok, status: response.status };
}

/**
 * A browser cannot read a file that has changed since it was chosen.
 * @param {FormData} body
 */
function hasAChangedFile(body) {
  const files = body.getAll("arquivo").filter((file) => file instanceof File);
  return Promise.all(files.map((file) => file.slice(0, 1).arrayBuffer())).then(() => false, () => true);
}

/**
 * A long list is worked through row by row, so it stays where it is.
 * @param {HTMLElement | null} button
 * @returns {(() => void) | undefined} Puts the list back, once it is drawn again.
 */
function notePlace(button) {
  const row = button?.closest("[data-row]");
  lastRowButton = row ? topOf(button) : NaN;
  if (!row) return undefined;
  const before = topOf(row.parentElement);
  return () => {
    scrollBy(0, topOf(document.querySelector("[data-row]")?.parentElement) - before);
    all(`#${row.id} > button, #${row.id} form > .links button`)[0]?.focus({ preventScroll: true });
  };
}

/**
 * @param {Sending} sending
 * @returns {Promise<boolean>} Whether the page stays.
 */
async function send(sending) {
  const { form, draft } = sending;
  const isOutdated = await hasAChangedFile(sending.body);
  const reply = isOutdated ? null : await replyTo(sending).catch(() => null);
  if (reply === undefined) return true;
  const { outcome, reason } = isOutdated ? OUTDATED : resultOf(reply);
  const notice = reply?.page.getElementById("recado");
  if (reply?.ok && screenOf(reply.page) !== screenOf() && !notice?.dataset.address) {
    // Coming back must not find the form as it was sent.
    history.replaceState(null, "");
    location.assign(reply.url);
    return false;
  }
  const [id, wasAsking] = [notice?.dataset.form ?? form.id, question()];
  const backToTheRow = notePlace(sending.button);
  const isAhead = isForLists(form) && (waiting.length > 1 || draftOf(form).size > 0);
  if (reply?.ok) {
    const isLasting = reply.page.getElementById(id)?.querySelector("[data-lasting]");
    redraw(reply.page, id, outcome === "accepted" && !isForLists(form) && !isLasting);
    // So that Back leaves the question, and not the page.
    if (question() && !wasAsking) history.pushState(null, "");
    forgetReply(reply.url);
  } else {
    showProblem(form, reason);
  }

  const onView = document.forms.namedItem(id);
  if (isForLists(form) && outcome === "asked") {
    const begun = { form, draft: swapDraft(id, draft) };
    for (const later of [...waiting.splice(1), begun]) {
      if (later.draft?.size) setAside(later.form.id, later.draft, "não entrou, pois veio antes de você responder a uma pergunta.");
    }
  } else if (isForLists(form) && outcome !== "accepted" && onView) {
    const fate = outcome === "shown" ? undefined : `${outcome === "lost" ? "pode não ter entrado" : "não entrou"}. ${reason}`;
    if (!isAhead) putBack(onView, draft, fate);
    else if (fate) setAside(id, draft, fate);
  }
  showSetAside();
  if (onView && !isAhead && (isForLists(onView) || (reply?.ok && outcome !== "accepted"))) goOnIn(onView);
  else if (reply?.ok && outcome === "accepted" && backToTheRow) backToTheRow();
  else if (reply?.ok && !isAhead) scrollTo(0, 0);
  question()?.focus({ preventScroll: true });
  keepForReload();
  lastReply = performance.now();
  return true;
}

/** @param {Sending} sending */
async function take(sending) {
  if (waiting.push(sending) > 1) return;
  for (; waiting.length > 0; waiting.shift()) {
    const { form } = waiting[0];
    for (const old of all(".problem", form)) old.textContent = "";
    if (!(await send(waiting[0]))) return;
    if (!waiting.slice(1).some((later) => later.form === form)) form.removeAttribute("aria-busy");
  }
}

document.addEventListener("submit", (event) => {
  const [form, button] = [event.target, event.submitter];
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || "swap" in form.dataset) return;
  event.preventDefault();
  // The reply to a first tap may have put another button under the finger.
  if (performance.now() - lastReply < SECOND_TAP_MS && Math.abs(topOf(button) - lastRowButton) < 20) return;
  let [body, draft] = [new FormData(form), draftOf(form)];
  if (form.hasAttribute("aria-busy") && !(isForLists(form) && draft.size > 0)) {
    // Another button, on a form that its first has emptied, is meant for the same entry.
    const last = waiting.filter((earlier) => earlier.form === form).pop();
    if (!isForLists(form) || !last || last.button === button) return;
    [body, draft] = [new FormData(), last.draft];
    for (const [name, value] of last.body) if (name !== last.button?.getAttribute("name")) body.append(name, value);
  }
  const text = [form.id, asFields(body), button?.getAttribute("value")].join();
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  form.setAttribute("aria-busy", "true");
  if (isForLists(form)) {
    form.reset();
    controlsOf(form).values().next().value?.focus({ preventScroll: true });
  }
  take({ form, action: form.action, button, body, text, draft });
});

// What is typed into a form that is on its way would join what was sent.
document.addEventListener("beforeinput", (event) => {
  const form = event.target instanceof Element && event.target.closest("form[aria-busy]:not([data-for-lists])");
  if (form && !form.querySelector("[data-queued]")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement) || !field.form) return;
  const isEcho = waiting.length > 0 || performance.now() - lastReply < ECHO_MS;
  // A drawer inside a form may have a button of its own, which is the one that its fields mean.
  const own = field.closest("form details")?.querySelector("button");
  if (own) own.click();
  else if (!(isEcho && isForLists(field.form) && draftOf(field.form).size === 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
});

addEventListener("popstate", () => all(".question:not([data-swap]) .back")[0]?.click());
addEventListener("beforeunload", (event) => (waiting.length > 1 || hasSetAside()) && event.preventDefault());

restoreDrafts();
if (document.querySelector("#recado[data-outcome]")) forgetReply(location.href);
