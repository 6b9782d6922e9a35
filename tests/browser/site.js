// The other host that the specs run against: the static site, under a prefix, and with no network
// once a browser has had its first visit.

import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { Commands, ROOT } from "./server.js";

export const BUILT = process.env.SITE_TO_TEST ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "site-for-tests");
const PREFIX = "/alguem/quermesse/";
const BLOCK = 16 * 1024;
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** A plain static host: it has no page for a missing file, and sets no header but the type. */
export class StaticHost {
  isOnline = true;
  /** What reached it: the method, the path and the bytes of the answer. */
  log = [];
  /** Files that take the place of the built ones, by their path. */
  replaced = {};
  #packed = new Map();
  #listener = createServer((request, response) => this.#answer(request, response));

  constructor({ gzips = false } = {}) {
    this.gzips = gzips;
  }

  async open(port = 0) {
    await once(this.#listener.listen(port, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}${PREFIX}`;
    return this;
  }

  #answer(request, response) {
    if (!this.isOnline) return request.socket.destroy();
    const path = request.url.split("?")[0].replace(PREFIX, "") || "index.html";
    try {
      const bytes = this.replaced[path] ?? (this.gzips ? this.#gzipped(path) : readFileSync(join(BUILT, path)));
      response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
      if (this.gzips) response.setHeader("content-encoding", "gzip");
      this.log.push({ method: request.method, path, bytes: bytes.length });
      response.end(bytes);
    } catch {
      this.log.push({ method: request.method, path: `missing ${path}`, bytes: 0 });
      response.writeHead(404).end();
    }
  }

  #gzipped(path) {
    if (!this.#packed.has(path)) this.#packed.set(path, gzipSync(readFileSync(join(BUILT, path))));
    return this.#packed.get(path);
  }

  close() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }
}

export const addressOf = (site, path) => (path.startsWith("/") ? site + (path === "/" ? "" : `?ir=${path.replace("?", "&")}`) : path);

/** The first visit, to its end. */
export async function install(page, site) {
  await page.goto(site);
  await page.locator("#pronto").waitFor({ timeout: 60_000 });
}

/** As a browser does at will, with no warning. */
export async function stopWorker(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.stopAllWorkers");
  await devTools.detach();
}

/** Runs in a page of the site. Gives the stored data file, or stores another; both in Base64. */
async function exchange({ name, replacement, size }) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => ["blocks", "about"].forEach((store) => opening.result.createObjectStore(store));
  const database = await done(opening);
  const transaction = database.transaction(["blocks", "about"], "readwrite");
  const [blocks, about] = [transaction.objectStore("blocks"), transaction.objectStore("about")];
  const [old, { version = 0, notes = "" } = {}] = await Promise.all([done(blocks.getAll()), done(about.get("file"))]);
  if (replacement) {
    const file = Uint8Array.fromBase64(replacement);
    blocks.clear();
    for (let at = 0; at < file.length; at += size) blocks.put(file.slice(at, at + size), at / size);
    about.put({ version: version + 1, notes }, "file");
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
  return new Uint8Array(await new Blob(old).arrayBuffer()).toBase64();
}

/** The bingo's data file in a page's browser, read or replaced behind the worker's back. */
export async function storedFile(page, site, replacement) {
  const asked = { name: `quermesse bingo ${site}`, replacement: replacement?.toString("base64"), size: BLOCK };
  return Buffer.from(await page.evaluate(exchange, asked), "base64");
}

/** A command runs in the program, on a copy of the organiser's data that is then put back. */
export class Site extends Commands {
  isSite = true;
  entrance = "/organizador";
  /** A browser keeps its worker and its files from test to test. */
  wiped = "indexeddb,local_storage";
  /** A page of the organiser's browser, which tests leave alone. */
  #keeper;
  #visitors = [];
  #file = join(this.folder, "dados/quermesse.sqlite");

  constructor(host) {
    super();
    [this.host, this.url, this.published, this.data] = [host, host.url, host.url, join(this.folder, "dados")];
    Object.assign(host, { isOnline: false, log: [], replaced: {} });
  }

  /** Before the organiser's first visit it has its result at once, and after it a promise. */
  onData(work) {
    if (!this.#keeper) return work();
    return storedFile(this.#keeper, this.url).then(async (before) => {
      rmSync(this.data, { recursive: true, force: true });
      mkdirSync(this.data);
      if (before.length > 0) writeFileSync(this.#file, before);
      const result = work();
      // A command that only reads changes the header alone.
      if (!readFileSync(this.#file).subarray(100).equals(before.subarray(100))) await this.#putBack();
      return result;
    });
  }

  async #putBack() {
    await storedFile(this.#keeper, this.url, readFileSync(this.#file));
    await stopWorker(this.#keeper);
  }

  /** All of a bingo's pages are windows of one browser. Any other is another person's. */
  async open(browsers, path, { viewport, prepare, isOrganiser, ...options }) {
    const isBingo = isOrganiser || /^\/(organizador|bingo)/.test(path);
    const page = await (isBingo && this.#keeper ? this.#keeper.context().newPage() : browsers.lend({ viewport, prepare: prepare && (() => {}), ...options }));
    await page.setViewportSize(viewport);
    await this.#prepare(page);
    if (isBingo && !this.#keeper) {
      this.#keeper = await page.context().newPage();
      await this.#keeper.goto(`${this.url}cartela.html`);
      if (this.hasData()) await this.#putBack();
    }
    this.#visitors.push(page);
    await prepare?.(page);
    await page.goto(path);
    return page;
  }

  async #prepare(page) {
    const [context, site] = [page.context(), this.url];
    const takePaths = (own) => {
      const go = own.goto.bind(own);
      own.goto = (path, options) => go(addressOf(site, path), options);
    };
    if (context.isPrepared) return;
    this.host.isOnline = true;
    await install(page, site);
    this.host.isOnline = false;
    takePaths(page);
    Object.assign(context.on("page", takePaths), { isPrepared: true });
  }

  goOnline() {
    this.host.isOnline = true;
  }

  async kill() {
    for (const page of this.#visitors.filter((own) => !own.isClosed())) await stopWorker(page);
  }

  /** A request starts the worker. */
  async start() {}

  /** Before its storage is wiped, which a running worker would still have in memory. */
  leave(page) {
    return stopWorker(page);
  }
}
