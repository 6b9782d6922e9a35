// Rare fonts and the demo's pictures. The program cannot wait for one, so a request that missed any
// is asked again once they are here. No other request waits meanwhile.

import { file, paths } from "./files.js";

const PATIENCE_MS = 20000;

/** @type {Map<string, Uint8Array>} */
const atHand = new Map();
/** The endings of the names that were asked for in vain. @type {Set<string>} */
const missed = new Set();
let goesWithout = false;

/** @param {string} name */
export function lend(name) {
  const bytes = atHand.get(`arquivos/${name}`) ?? (goesWithout ? new Uint8Array() : undefined);
  if (!bytes) missed.add(name.replace(/.*\./, ""));
  return bytes;
}

/**
 * The program works on one thread and to its end, so what it misses is this work's.
 * @template T
 * @param {() => Promise<T>} work
 * @param {boolean} mustDoWithout
 */
export async function noting(work, mustDoWithout) {
  missed.clear();
  goesWithout = mustDoWithout;
  const result = await work().finally(() => (goesWithout = false));
  return { result, kinds: [...missed] };
}

/**
 * @param {string[]} kinds
 * @returns {Promise<boolean>} Whether they came.
 */
export function bring(kinds) {
  const take = async (/** @type {string} */ path) => atHand.set(path, new Uint8Array(await (await file(path)).arrayBuffer()));
  const all = Promise.all(paths(RegExp(`^arquivos/.*\\.(${kinds.join("|")})$`)).map(take)).then(() => true, () => false);
  return Promise.race([all, new Promise((late) => setTimeout(late, PATIENCE_MS, false))]);
}
