// Carries a request to its program, and the reply back.

import { bring, noting } from "./extras.js";
import { file, worker } from "./files.js";
import { Repeat, Stuck, startRun } from "./run.js";

/** More than the program takes, so that it refuses what is cut here. */
const LARGEST_BODY = 60e6;
const MOST_TRIES = 6;
const NO_FONTS = "Há um emoji ou símbolo cujo desenho ainda não foi baixado. Conecte-se à internet e repita.";
const NO_BALL = "O navegador não guardou a última bola, e o sorteio parou antes dela. Libere espaço no aparelho.";

/** @typedef {Awaited<ReturnType<typeof startRun>>} Run */

/** @type {Map<string, Promise<Run>>} */
const runs = new Map();

/** @param {string} name */
function runOf(name) {
  const forget = () => runs.get(name) === run && runs.delete(name);
  /** @type {Promise<Run>} */
  const run = runs.get(name) ?? startRun(name, forget);
  runs.set(name, run);
  run.catch(forget);
  return run;
}

/** Running out of memory or of stack ends a task with no word from the program. @param {unknown} cause */
export function crashAll(cause) {
  for (const run of runs.values()) run.then((own) => own.crash(cause), () => {});
}

/**
 * @param {Run} run
 * @param {Reply} reply
 * @param {string} pageId
 */
function events(run, reply, pageId) {
  /** @param {ReadableStreamDefaultController<Uint8Array>} stream */
  async function pull(stream) {
    // Not every browser cancels the stream of a page that has gone.
    const page = await worker.clients.get(pageId);
    const event = await run.stored(() => reply.next_event()).catch((error) => {
      // The automatic draw has no request to be refused in.
      if (error instanceof Repeat && error.refusal) page?.postMessage({ alert: NO_BALL });
    });
    if (event && (page || !pageId)) stream.enqueue(new TextEncoder().encode(event));
    else stream.close();
  }
  return new ReadableStream({ pull });
}

/** @param {unknown} error */
async function failure(error) {
  if (!(error instanceof Stuck)) console.error(error);
  const reason = error instanceof Stuck ? error.message : "Algo deu errado neste navegador; tente de novo.";
  const page = (await (await file("falha.html")).text()).replace("MOTIVO", reason);
  return new Response(page, { status: 500, headers: { "content-type": "text/html; charset=utf-8" } });
}

/**
 * @param {string} name Of the program.
 * @param {FetchEvent} event
 */
async function carry(name, { request, clientId }) {
  const [query, kind] = [new URL(request.url).search.slice(1), request.headers.get("content-type") ?? ""];
  const sent = request.method === "POST" ? await (await request.blob()).slice(0, LARGEST_BODY).arrayBuffer() : new ArrayBuffer(0);
  /** A run that is told of it answers with the page's own refusal. @type {string | undefined} */
  let refusal;
  let mustDoWithout = false;
  for (let tries = 1; ; tries += 1) {
    const run = await runOf(name);
    try {
      const ask = (/** @type {Site} */ site) => site.answer(request.method, query, kind, new Uint8Array(sent), refusal);
      const { result: reply, kinds } = await run.stored((site) => noting(() => ask(site), mustDoWithout));
      const { status, headers, body } = reply;
      if (body) reply.free();
      if (kinds.length === 0 || tries >= MOST_TRIES) {
        return new Response(body ? (body.length > 0 ? body : null) : events(run, reply, clientId), { status, headers });
      }
      mustDoWithout = !(await bring(kinds));
      if (mustDoWithout && kinds.includes("ttf")) (await worker.clients.get(clientId))?.postMessage({ alert: NO_FONTS });
    } catch (error) {
      if (!(error instanceof Repeat) || tries >= MOST_TRIES) throw error;
      refusal = error.refusal ?? refusal;
    }
  }
}

/** @type {typeof carry} */
export const answer = (name, event) => carry(name, event).catch(failure);
