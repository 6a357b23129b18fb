// Python's data folder lives in memory. This keeps it the same as what IndexedDB holds.

import { same } from "./indexeddb.js";

/** @import {Files, StoredFiles} from "./indexeddb.js" */

export const DATA = "/data";

export class Folder {
  /** What IndexedDB holds, after `#saves` saves. @type {Files} */
  #stored = new Map();
  #saves = 0;
  /** What the folder held when it was last looked at. @type {Files} */
  #seen = new Map();
  /** When each of those files had been written. @type {Map<string, number>} */
  #times = new Map();

  /** @param {any} fs Emscripten's file system. @param {StoredFiles} storage */
  constructor(fs, storage) {
    this.fs = fs;
    this.storage = storage;
    fs.mkdirTree(DATA);
  }

  /** Takes in what another tab has saved, and resolves to whether there was any. Blocked storage holds nothing. */
  async catchUp() {
    if ((await this.storage.saves().catch(() => this.#saves)) === this.#saves) return false;
    ({ files: this.#stored, saves: this.#saves } = await this.storage.load());
    this.restore();
    return true;
  }

  /** Returns whether any file has changed since the last look. */
  look() {
    const before = this.#seen;
    this.#seen = new Map(this.#paths().map((path) => [path, this.#read(path, before.get(path))]));
    return before.size !== this.#seen.size || [...this.#seen].some(([path, file]) => file !== before.get(path));
  }

  /** Stores the folder as it was last looked at. */
  async save() {
    await this.storage.save(this.#stored, this.#seen, this.#saves);
    this.#stored = this.#seen;
    this.#saves++;
  }

  /** Puts the folder back to what is stored. */
  restore() {
    this.#clear(DATA);
    for (const [path, file] of this.#stored) {
      this.fs.mkdirTree(`${DATA}/${path}`.replace(/\/[^/]*$/, ""));
      this.fs.writeFile(`${DATA}/${path}`, file);
    }
    this.#seen = this.#stored;
    this.#times.clear();
  }

  /** Returns a file's bytes, which are `old` itself if they are the same. @param {string} path @param {Uint8Array<ArrayBuffer>} [old] */
  #read(path, old) {
    const written = Number(this.fs.stat(`${DATA}/${path}`).mtime);
    if (old && written === this.#times.get(path)) return old;
    // A file that was written in this very millisecond could be written again with no change of time.
    if (written < Date.now()) this.#times.set(path, written);
    const file = this.fs.readFile(`${DATA}/${path}`);
    return same(file, old) ? old : file;
  }

  /** @param {string} folder @returns {[path: string, isFolder: boolean][]} */
  #inside(folder) {
    const names = /** @type {string[]} */ (this.fs.readdir(folder)).filter((name) => !/^\.\.?$/.test(name));
    return names.map((name) => [`${folder}/${name}`, this.fs.isDir(this.fs.stat(`${folder}/${name}`).mode)]);
  }

  /** @returns {string[]} */
  #paths(folder = DATA) {
    return this.#inside(folder).flatMap(([path, isFolder]) => (isFolder ? this.#paths(path) : path.slice(DATA.length + 1)));
  }

  /** @param {string} folder */
  #clear(folder) {
    for (const [path, isFolder] of this.#inside(folder)) {
      if (isFolder) this.#clear(path);
      this.fs[isFolder ? "rmdir" : "unlink"](path);
    }
  }
}
