// One run of a program. Nothing leaves it before all that it has written is stored. When that
// cannot be, the run is thrown away, and the next begins from what is stored.

import { lend } from "./extras.js";
import { SITE, file } from "./files.js";
import { Outdated, openStore } from "./store.js";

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

/**
 * @param {string} name
 * @param {() => void} onEnd
 */
export async function startRun(name, onEnd) {
  const [module, { read, store }] = await Promise.all([compiled(name), opened(name)]);
  /** @type {Set<(reason: unknown) => void>} */
  const waiting = new Set();
  /** @type {unknown} */
  let ending;
  let settled = Promise.resolve();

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
    if (!ending) console.error(cause);
    end(new Stuck("O Quermesse parou no meio disto, talvez por falta de memória. O que já estava na tela continua guardado."));
  }

  async function storeChanges() {
    const changes = ending ? undefined : site.changes();
    if (!changes) return;
    await store.write(changes).catch((error) => end(new Repeat(error instanceof Outdated ? undefined : nameOf(error))));
    changes.free();
  }

  const glue = GLUES[name]();
  await glue({ module_or_path: module });
  const sleep = (/** @type {number} */ ms) => new Promise((wake) => setTimeout(() => ending || wake(undefined), ms));
  const site = new glue.Site({ sleep, file: lend, crash }, SITE, read.file, read.notes);
  read.file = new Uint8Array();

  /**
   * What the program gives, once all that it has written by then is stored.
   * @template T
   * @param {(site: Site) => Promise<T>} ask
   * @returns {Promise<T>}
   */
  const stored = (ask) =>
    new Promise((resolve, reject) => {
      if (ending) return reject(ending);
      // A run that has crashed keeps no promise, so its end rejects them all.
      waiting.add(reject);
      const work = async () => {
        const given = await ask(site);
        await (settled = settled.then(storeChanges));
        resolve(given);
        waiting.delete(reject);
      };
      work().catch(crash);
    });

  return { stored, crash };
}
