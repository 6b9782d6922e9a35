// The site's own files, each fetched once and kept under its digest.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** It names the cache and the data too, since other sites may share the origin. */
export const SITE = worker.registration.scope;

/** A static host may not know them all. @type {Record<string, string>} */
const TYPES = {
  // A program is kept unpacked.
  bin: "application/wasm",
  css: "text/css; charset=utf-8",
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

const SILENCE_MS = 20000;

/** @type {Map<string, Promise<Blob>>} */
const onTheWay = new Map();

const cache = () => caches.open(`quermesse ${SITE}`);
const keyOf = (/** @type {string} */ path) => `${SITE}${path}?${FILES[path].slice(0, 16)}`;

/** @param {RegExp} pattern */
export const paths = (pattern) => Object.keys(FILES).filter((path) => pattern.test(path));

/** @param {string} path */
const kept = async (path) => (await cache()).match(keyOf(path));

/**
 * Gives up on a network that has gone silent, and not on a slow one.
 * @param {string} url
 */
async function fetched(url) {
  /** @type {BlobPart[]} */
  const parts = [];
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), SILENCE_MS);
  const reader = (await fetch(url, { signal: abort.signal, cache: "no-store" })).body?.getReader();
  for (let part; (part = (await reader?.read())?.value); parts.push(part)) {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), SILENCE_MS);
  }
  clearTimeout(timer);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * The bingo's program is packed as what it adds to the small one.
 * @param {string} path
 * @param {Uint8Array} packed
 */
async function unpacked(path, packed) {
  const [glue, unpacker] = [GLUES.unpack(), await file("unpack.wasm")];
  const known = path === "bingo.bin" ? new Uint8Array(await (await file("jogos.bin")).arrayBuffer()) : undefined;
  await glue({ module_or_path: await WebAssembly.compileStreaming(unpacker) });
  return glue.unpack(packed, known);
}

/**
 * @param {string} path
 * @returns {Promise<Blob>}
 */
async function download(path) {
  const bytes = await fetched(keyOf(path));
  const digest = Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)), (byte) => byte.toString(16).padStart(2, "0"));
  // A newer site, or a hotel's login page, is no file of this version.
  if (digest.join("") !== FILES[path]) throw new TypeError(`another ${path}`);
  const whole = new Blob([path.endsWith(".bin") ? await unpacked(path, bytes) : bytes], { type: TYPES[path.replace(/.*\./, "")] });
  await (await cache()).put(keyOf(path), new Response(whole));
  return whole;
}

/**
 * @param {string} path
 * @returns {Promise<Response>}
 */
export async function file(path) {
  const known = await kept(path);
  if (known) return known;
  const coming = onTheWay.get(path) ?? download(path).finally(() => onTheWay.delete(path));
  onTheWay.set(path, coming);
  return new Response(await coming);
}

/** @param {RegExp} pattern */
export const keep = (pattern) => Promise.all(paths(pattern).map(file));

/** What an earlier version had fetched is needed in this one too. */
export async function keepAsBefore() {
  const before = (await (await cache()).keys()).map(({ url }) => url.slice(SITE.length).split("?")[0]);
  await Promise.all(before.filter((path) => path in FILES).map(file));
}

export async function forgetOlder() {
  // A still newer version is filling the same cache, and will do this itself.
  if (worker.registration.installing) return;
  const [all, own] = [await cache(), Object.keys(FILES).map(keyOf)];
  for (const key of await all.keys()) if (!own.includes(key.url)) await all.delete(key);
}
