// A data file in IndexedDB: its blocks by their place, and a record of the notes and the version.

import { SITE } from "./files.js";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** What was stored is not what this worker read. */
export class Outdated extends Error {}

/** @param {string} name */
export async function openStore(name) {
  const opening = indexedDB.open(`quermesse ${name} ${SITE}`, 1);
  opening.onupgradeneeded = () => ["blocks", "about"].forEach((store) => opening.result.createObjectStore(store));
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();

  const reading = database.transaction(["blocks", "about"]);
  /** @type {[Uint8Array[], { version: number, notes: string } | undefined]} */
  const [blocks, about] = await Promise.all([
    resultOf(reading.objectStore("blocks").getAll()),
    resultOf(reading.objectStore("about").get("file")),
  ]);
  const file = new Uint8Array(blocks.reduce((length, block) => length + block.length, 0));
  blocks.reduce((at, block) => (file.set(block, at), at + block.length), 0);
  let version = about?.version ?? 0;

  /**
   * Resolves once all of it is on the disk, and otherwise stores none of it.
   * @param {Omit<Changes, "free">} changes
   * @returns {Promise<void>}
   */
  const write = ({ count, blocks, notes }) =>
    new Promise((resolve, reject) => {
      const writing = database.transaction(["blocks", "about"], "readwrite", { durability: "strict" });
      const [blockStore, aboutStore] = [writing.objectStore("blocks"), writing.objectStore("about")];
      const giveUp = (/** @type {unknown} */ error) => (reject(error), writing.abort());
      writing.oncomplete = () => resolve(void (version += 1));
      writing.onabort = () => reject(writing.error);
      const stored = aboutStore.get("file");
      stored.onsuccess = () => (stored.result?.version ?? 0) === version || giveUp(new Outdated());
      try {
        blocks.forEach((block, place) => blockStore.put(block, place));
        blockStore.delete(IDBKeyRange.lowerBound(count));
        aboutStore.put({ version: version + 1, notes }, "file");
      } catch (error) {
        giveUp(error);
      }
    });

  return { read: { file, notes: about?.notes ?? "" }, store: { write, close: () => database.close() } };
}
