// The phone's own storage: the data folder's files in IndexedDB, cut into blocks so that a move rewrites only a few.

const FORMAT = 1;
const BLOCK = 32 * 1024;

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files By path. */

/** Another tab has saved since this one loaded. */
export class Overtaken extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {string} path @param {number} first */
const blocksOf = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

/** @param {BlobPart[]} blocks */
const joined = async (blocks) => new Uint8Array(await new Blob(blocks).arrayBuffer());

/** Returns whether the bytes are equal. Each array must start at a multiple of four in its buffer. @param {Uint8Array} one @param {Uint8Array | undefined} other */
export function same(one, other) {
  if (one.length !== other?.length) return false;
  // Every move compares the whole database, so this goes four bytes at a time.
  const words = one.length >> 2;
  const [these, those] = [one, other].map(({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, words));
  for (let at = 0; at < words; at++) if (these[at] !== those[at]) return false;
  for (let at = 4 * words; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

export class StoredFiles {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @param {string} root Sites in different folders of one host keep their own games. */
  constructor(root) {
    this.name = `cardside ${new URL(root).pathname}`;
  }

  /** Resolves to how many times any tab has saved. @returns {Promise<number>} */
  async saves() {
    return (await resultOf((await this.#begin("readonly")).objectStore("counts").get("saves"))) ?? 0;
  }

  /** Resolves to the stored files' paths, each once for each of its blocks. */
  async paths() {
    const keys = await resultOf((await this.#begin("readonly")).objectStore("blocks").getAllKeys());
    return /** @type {[string, number][]} */ (keys).map(([path]) => path);
  }

  /** @param {string} path */
  async read(path) {
    const blocks = await resultOf((await this.#begin("readonly")).objectStore("blocks").getAll(blocksOf(path)));
    return blocks.length ? joined(blocks) : null;
  }

  /** @returns {Promise<{files: Files, saves: number}>} */
  async load() {
    const reading = await this.#begin("readonly");
    const store = reading.objectStore("blocks");
    const [keys, blocks, saves] = await Promise.all(
      [resultOf(store.getAllKeys()), resultOf(store.getAll()), resultOf(reading.objectStore("counts").get("saves"))]);
    /** @type {Map<string, BlobPart[]>} */
    const parts = new Map();
    /** @type {[string, number][]} */ (keys).forEach(([path], at) => parts.set(path, [...(parts.get(path) ?? []), blocks[at]]));
    const files = new Map();
    for (const [path, fileBlocks] of parts) files.set(path, await joined(fileBlocks));
    return { files, saves: saves ?? 0 };
  }

  /**
   * Resolves once all the changes are on the disk. If it rejects, none is.
   * @param {Files} before As stored, after that many `saves`. @param {Files} after @param {number} saves
   */
  async save(before, after, saves) {
    const writing = await this.#begin("readwrite");
    const counts = writing.objectStore("counts");
    const store = writing.objectStore("blocks");
    if (((await resultOf(counts.get("saves"))) ?? 0) !== saves) throw new Overtaken();
    try {
      counts.put(saves + 1, "saves");
      for (const path of before.keys()) if (!after.has(path)) store.delete(blocksOf(path));
      for (const [path, file] of after) if (file !== before.get(path)) putChanges(store, path, file, before.get(path));
    } catch (error) {
      writing.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
  }

  /** Begins a transaction. iOS closes a database behind a page that sleeps, so a failure opens it afresh. @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = async () => (await (this.#database ??= this.#open())).transaction(["blocks", "counts"], mode, { durability: "strict" });
    return begin().catch(() => {
      this.#database = null;
      return begin();
    });
  }

  async #open() {
    const opening = indexedDB.open(this.name, FORMAT);
    opening.onupgradeneeded = () => ["blocks", "counts"].forEach((store) => opening.result.createObjectStore(store));
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return database;
  }
}

/** @param {IDBObjectStore} store @param {string} path @param {Uint8Array} file @param {Uint8Array} [old] */
function putChanges(store, path, file, old) {
  const blocks = Math.ceil(file.length / BLOCK) || 1;
  for (let at = 0; at < blocks; at++) {
    const start = at * BLOCK;
    const end = start + BLOCK;
    if (!same(file.subarray(start, end), old?.subarray(start, end))) store.put(file.slice(start, end), [path, at]);
  }
  if (old && old.length > file.length) store.delete(blocksOf(path, blocks));
}
