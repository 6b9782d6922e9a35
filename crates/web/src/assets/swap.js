// Sends each form[data-swap] without leaving the page, and takes the panes of the reply.
// The attribute, on the form or on its button, may list the ids of the panes; empty means all.

import { IS_PUBLISHED, here } from "./address.js";
import { all, announce, fieldsOf, onClick, screenOf, setOffline, showProblem } from "./dom.js";
import { ALARM_MS, CUT_OFF, DOUBT_MS, knock } from "./live.js";
import { update } from "./pane.js";

const IS_ORGANISER = here().startsWith("/organizador");
// A player's request is quick or lost. The organiser's may wait behind an import.
const PATIENCE_MS = IS_ORGANISER || IS_PUBLISHED ? 30000 : 15000;
const ADVICE = IS_ORGANISER ? "Se o programa fechou, abra-o de novo: nada se perde." : "Confira o Wi-Fi e tente de novo.";
const NO_WAY = IS_PUBLISHED ? "O navegador parou o Quermesse por um instante; nada se perdeu." : `Sem conexão com a quermesse. ${ADVICE}`;
export const RETRY_MS = 1000;
const NO_ANSWER = "Este pedido ficou sem resposta. Veja se valeu; se não, repita-o.";

/**
 * @typedef {{ page: Document, url: string, ok: boolean, status: number }} Reply
 * @typedef {"accepted" | "refused" | "lost" | "shown" | "asked"} Outcome
 * @typedef {{ outcome: Outcome, reason: string }} Result
 */

let begun = 0;
let onTheWay = 0;
/** Another page is loading, with a reply that a refresh would lose. */
let isLeaving = false;

/** @type {((form: HTMLFormElement, outcome: Outcome, sent: string) => void)[]} */
const listeners = [];

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/**
 * While a reply is late, knocks tell a busy server from a dead network.
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Reply | null>}
 */
export async function request(url, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const setAlarm = () => setTimeout(setOffline, ALARM_MS, CUT_OFF);
  let alarm = setAlarm();
  let mustRepeat = false;
  const stopKnocking = knock(DOUBT_MS, (wasCut) => {
    clearTimeout(alarm);
    alarm = setAlarm();
    setOffline(null);
    // What only reads is asked again, rather than wait for a connection that may be dead.
    mustRepeat = wasCut && options.method !== "POST";
    if (mustRepeat) abort.abort();
  });
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    setOffline(null);
    return { page, url: response.url, ok: response.ok, status: response.status };
  } catch {
    return mustRepeat ? request(url, options) : null;
  } finally {
    [timer, alarm].forEach(clearTimeout);
    stopKnocking();
  }
}

/**
 * @param {Reply} reply
 * @param {string[]} only
 * @param {boolean} isReply
 */
function show({ page, url }, only, isReply) {
  isLeaving = screenOf(page) !== screenOf();
  if (isLeaving) return location.assign(url);
  const news = update(page, only, isReply);
  if (news.length > 0) announce(news.join(" "));
  forgetReply(url);
  document.dispatchEvent(new Event("swapped"));
}

/**
 * Makes the address one that a reload can ask for again, without being told the same news.
 * @param {string} url
 */
export function forgetReply(url) {
  const address = new URL(document.getElementById("recado")?.dataset.address ?? url, location.href);
  address.searchParams.delete("recado");
  // That has escaped the slashes of the static site's path.
  address.search = address.search.replace(/%2F/g, "/");
  if (address.href !== location.href) history.replaceState(history.state, "", address.href);
}

/**
 * @param {Reply | null} reply
 * @returns {Result}
 */
export function resultOf(reply) {
  if (!reply) return { outcome: "lost", reason: NO_ANSWER };
  const told = /** @type {Outcome | undefined} */ (reply.page.getElementById("recado")?.dataset.outcome);
  const reason = all("#motivo, .problem", reply.page).map((problem) => problem.textContent).join("");
  if (!reply.ok) return { outcome: "refused", reason: reason || "Não deu certo; tente de novo." };
  return { outcome: told ?? "accepted", reason };
}

/**
 * A reply that changed nothing has no address to go to, so the browser itself asks for it again.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
function sendAndLeave({ action }, fields) {
  const plain = document.body.appendChild(Object.assign(document.createElement("form"), { method: "post", action }));
  fields.forEach((value, name) => plain.append(Object.assign(document.createElement("input"), { type: "hidden", name, value })));
  isLeaving = true;
  plain.submit();
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {string[]} [only]
 * @returns {Promise<Result>}
 */
export async function send(form, fields, only = []) {
  const typed = fieldsOf(form).toString();
  for (const old of all(".problem")) old.textContent = "";
  begun += 1;
  onTheWay += 1;
  form.setAttribute("aria-busy", "true");
  const reply = await (form.method === "post"
    ? request(form.action, { method: "POST", body: fields })
    : request(`${form.action}?${fields}`));
  onTheWay -= 1;
  if (!reply) setOffline(NO_WAY);
  const result = resultOf(reply);
  // The banner goes when the server is back; this stays, since nothing is sent again by itself.
  if (reply?.page.querySelector("#recado[data-address]") && screenOf(reply.page) !== screenOf()) sendAndLeave(form, fields);
  else if (reply?.ok) show(reply, only, true);
  else showProblem(form, result.reason);
  if (!isLeaving) form.removeAttribute("aria-busy");
  for (const handle of listeners) handle(form, result.outcome, typed);
  return result;
}

/**
 * Brings the panes up to date with the server, unless a form's reply will.
 * @param {string[]} [only]
 * @param {string} [url]
 * @returns {Promise<boolean>} Whether it did.
 */
export async function refresh(only = [], url = location.href) {
  if (onTheWay > 0 || isLeaving) return false;
  const before = begun;
  const reply = await request(url);
  if (begun !== before) return false;
  if (reply) show({ ...reply, url: url === location.href ? reply.url : location.href }, only, false);
  else setOffline(CUT_OFF);
  return reply !== null;
}

/**
 * After a request that may have reached the server, keeps asking what came of it.
 * @param {string} [url]
 */
export async function catchUp(url) {
  const before = begun;
  while (begun === before && !(await refresh([], url))) await sleep(RETRY_MS);
}

/**
 * Calls back each time a form has had its answer, or has given up waiting.
 * @param {(typeof listeners)[0]} handle Its last argument is the form's fields when it was sent.
 */
export function afterSending(handle) {
  listeners.push(handle);
}

/**
 * Safari before 15.4, and Chrome before 81, do not say which button sent a form.
 * @type {HTMLElement | null}
 */
let lastClicked = null;
onClick("button", (button) => (lastClicked = button));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.dataset.swap === undefined || event.defaultPrevented) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const [fields, button] = [fieldsOf(form), event.submitter ?? (form.contains(lastClicked) ? lastClicked : null)];
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  send(form, fields, (button?.dataset.swap ?? form.dataset.swap).split(" ").filter(Boolean));
});

// The back button may bring a page out of the browser's memory, as it was long ago.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
