// One run of a program. Nothing leaves it before all that it has written is stored. When that
// cannot be, the run is thrown away, and the next begins from what is stored.

import { SITE, file, keep, kept, paths } from "./files.js";
import { Outdated, openStore } from "./store.js";

/** How long all answers may wait for a font or a picture, and then go without one. */
const PATIENCE_MS = 20000;

/** @type {Record<string, string>} */
const NO_PROGRAM = {
  CompileError: "Este navegador é antigo demais para o Quermesse. Atualize-o, ou abra o link no Chrome, no Safari ou no Firefox.",
  QuotaExceededError: "O aparelho está sem espaço para esta parte; libere um pouco e tente de novo.",
};

/** The run is over, and a new one can give the answer. */
export class Repeat extends Error {
  /** @param {string} [refusal] The browser's name for why it did not store. */
  constructor(refusal) {
    super();
    this.refusal = refusal;
  }
}

/** Nothing can run. The message is for the person. */
export class Stuck extends Error {}

const nameOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.name : "AbortError");

/** @param {string} name */
const compiled = (name) =>
  WebAssembly.compileStreaming(file(`${name}.bin`)).catch((error) => {
    const missing = "Esta parte ainda não foi baixada. Conecte-se à internet e tente de novo; se já está, feche todas as abas do Quermesse e abra-o outra vez.";
    throw new Stuck(NO_PROGRAM[nameOf(error)] ?? missing);
  });

/** @param {string} name */
const opened = (name) =>
  openStore(name).catch((error) => {
    throw new Stuck(`O navegador não deixou abrir os dados (${nameOf(error)}), e nada foi mudado. Veja se há espaço no aparelho, e se este site pode guardar dados.`);
  });

/** The fonts and pictures that have been fetched, since the program cannot wait for one. */
async function extras() {
  const read = async (/** @type {string} */ path) => /** @type {const} */ ([path, await (await kept(path))?.arrayBuffer()]);
  return new Map(await Promise.all(paths(/^arquivos\//).map(read)));
}

/**
 * @param {string} name
 * @param {() => void} onEnd
 */
export async function startRun(name, onEnd) {
  const [module, { read, store }, files] = await Promise.all([compiled(name), opened(name), name === "bingo" ? extras() : new Map()]);
  /** The kinds of file that the program has asked for in vain. @type {Set<string>} */
  const missed = new Set();
  /** @type {Set<(reason: unknown) => void>} */
  const waiting = new Set();
  /** @type {unknown} */
  let ending;
  let [settled, triesAgainAt] = [Promise.resolve(), 0];

  /** @param {unknown} reason */
  function end(reason) {
    if (ending) return;
    ending = reason;
    store.close();
    onEnd();
    waiting.forEach((reject) => reject(reason));
  }

  /** @param {unknown} cause */
  function crash(cause) {
    console.error(cause);
    end(new Stuck("O Quermesse parou no meio disto, talvez por falta de memória. O que já estava na tela continua guardado."));
  }

  /**
   * A run that has crashed keeps no promise.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  const whileAlive = (work) =>
    new Promise((resolve, reject) => {
      if (ending) return reject(ending);
      waiting.add(reject);
      work().then(resolve, reject).finally(() => waiting.delete(reject));
    });

  async function fetchMissed() {
    const kinds = [...missed].join("|");
    missed.clear();
    if (!kinds || Date.now() < triesAgainAt) return false;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
    const outcome = await Promise.race([keep(RegExp(`^arquivos/.*\\.(${kinds})$`)).catch(() => "failed"), late]);
    if (outcome === "late") triesAgainAt = Date.now() + PATIENCE_MS;
    return Array.isArray(outcome);
  }

  async function storeChanges() {
    if (await fetchMissed()) end(new Repeat());
    if (ending) throw ending;
    const changes = site.changes();
    if (!changes) return;
    await store.write(changes).catch((error) => end(new Repeat(error instanceof Outdated ? undefined : nameOf(error))));
    if (ending) throw ending;
    changes.free();
  }

  const glue = GLUES[name]();
  await glue({ module_or_path: module });
  const host = {
    sleep: (/** @type {number} */ ms) => new Promise((wake) => setTimeout(() => ending || wake(undefined), ms)),
    file(/** @type {string} */ wanted) {
      const bytes = files.get(`arquivos/${wanted}`);
      if (!bytes) missed.add(wanted.replace(/.*\./, ""));
      return bytes && new Uint8Array(bytes);
    },
    crash,
  };
  const site = new glue.Site(host, SITE, read.file, read.notes);
  read.file = new Uint8Array();

  /**
   * What the program gives, once all that it has written by then is stored.
   * @template T
   * @param {(site: Site) => Promise<T>} ask
   * @returns {Promise<T>}
   */
  const stored = (ask) =>
    whileAlive(async () => {
      const given = await ask(site);
      await (settled = settled.then(storeChanges));
      return given;
    });

  return { stored, crash, refuse: (/** @type {string | undefined} */ error) => ending || site.refuse(error) };
}
