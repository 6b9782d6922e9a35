// The static site's first page: it starts the worker, and then goes where the link or a tap leads.

import { all, onClick, one } from "./dom.js";
import "./share.js";

const INSIDE_AN_APP = /; wv\)|FBAN|FBAV|Instagram/;
const LAST_TRY = "quermesse:entrada";
/** Back here so soon, the worker is being passed by. */
const LOOP_MS = 3000;

/** @param {string} id */
function showOnly(id) {
  for (const part of all("main > section, .stalls")) part.hidden = part.id !== id;
  one("#link", HTMLInputElement).value = location.href;
  scrollTo(0, 0);
}

/** @returns {Promise<string | undefined>} The part of the page that says why it could not. */
async function install() {
  if (!navigator.serviceWorker || !self.WebAssembly || !self.indexedDB) return "impedido";
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active && known.scope === new URL("./", location.href).href) return;
  const { active, installing, waiting } = await navigator.serviceWorker.register("./worker.js");
  const coming = active ?? installing ?? waiting;
  while (coming?.state !== "activated") {
    if (!coming || coming.state === "redundant") return "sem-rede";
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
}

function isLooping() {
  const tries = (sessionStorage.getItem(LAST_TRY) ?? "").split(" ").filter((at) => Date.now() - Number(at) < LOOP_MS);
  sessionStorage.setItem(LAST_TRY, [...tries, Date.now()].join(" "));
  return tries.length > 3;
}

/** @returns {Promise<boolean>} Whether this page stays, with a worker behind it. */
export async function enter() {
  one("#aplicativo", HTMLElement).hidden = !INSIDE_AN_APP.test(navigator.userAgent);
  const isPassingThrough = /[^/]/.test(new URLSearchParams(location.search).get("ir") ?? "");
  if (isPassingThrough) showOnly("abrindo");
  // A script that does not arrive is a `TypeError`; a browser that refuses has other names for it.
  const obstacle = install().catch((error) => (error instanceof TypeError ? "sem-rede" : "impedido"));
  onClick(".stalls a", async (link, event) => {
    event.preventDefault();
    showOnly("abrindo");
    if (!(await obstacle)) location.assign(link.getAttribute("href") ?? "");
  });
  // Back finds this page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const found = (await obstacle) ?? (isPassingThrough && isLooping() ? "impedido" : undefined);
  if (found) showOnly(found);
  else if (isPassingThrough) location.replace(location.pathname + location.search);
  return !found && !isPassingThrough;
}
