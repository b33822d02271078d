// The player's folder. Python writes it in memory, and each commit copies what changed to
// IndexedDB in one transaction: a record for each file, with its content and date.

import { Fault } from "./packs.js";

export const HOME = "/player";

const DATABASE = `ninety-nine ${new URL("../../", import.meta.url).pathname}`;
const VERSION = 1;
const PASSING = /\.(lock|partial)$/;

/** @typedef {{ content: Uint8Array, modified: number }} Stored */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Folder {
  #disk;
  /** Only the tab that opened the folder last may write, however late the others learn of it. */
  #owner = crypto.randomUUID();
  /** @type {IDBDatabase | null} */
  #database = null;
  /** The version of each stored file. Null if they could not be read, and so must not be replaced.
   * @type {Map<string, string> | null} */
  #stored = null;

  /** @param {any} disk Emscripten's file system. */
  constructor(disk) {
    this.#disk = disk;
    disk.mkdirTree(HOME);
  }

  async load() {
    try {
      await this.#transact(async (files, owner) => {
        owner.put(this.#owner, "tab");
        const [names, stored] = await Promise.all([
          resultOf(files.getAllKeys()),
          resultOf(files.getAll()),
        ]);
        names.forEach((name, place) => this.#write(`${HOME}/${name}`, stored[place]));
      });
      this.#stored = this.#versions();
    } catch (error) {
      console.warn(error);
      // On a full disk even the owner may not fit. What was read can still be played.
    }
  }

  /** Takes the files as they are at the call. What cannot be stored is tried again next time.
   * @returns {Promise<"works" | "full" | "refused">} */
  async commit() {
    const [before, now] = [this.#stored, this.#versions()];
    if (!before) return "refused";
    const gone = [...before.keys()].filter((name) => !now.has(name));
    const changed = [...now.keys()].filter((name) => now.get(name) !== before.get(name));
    if (!gone.length && !changed.length) return "works";
    const records = changed.map((name) => this.#read(`${HOME}/${name}`));
    try {
      await this.#transact(async (files, owner) => {
        const tab = await resultOf(owner.get("tab"));
        if (tab && tab !== this.#owner) throw new Fault("elsewhere");
        if (!tab) throw new Fault("erased");
        for (const name of gone) files.delete(name);
        changed.forEach((name, place) => files.put(records[place], name));
      });
    } catch (error) {
      if (error instanceof Fault && error.message === "erased") return this.#storeAfresh();
      if (error instanceof Fault) throw error;
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    this.#stored = now;
    return "works";
  }

  /** The browser has thrown the site's data away in mid-game, and all of it is still in memory. */
  async #storeAfresh() {
    this.#stored = null;
    await this.load();
    this.#stored &&= new Map();
    return this.commit();
  }

  /** @param {(files: IDBObjectStore, owner: IDBObjectStore) => Promise<void>} work */
  async #transact(work) {
    let transaction;
    try {
      transaction = await this.#begin();
    } catch {
      this.#database = null; // Safari closes a database while the phone is locked.
      transaction = await this.#begin();
    }
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("Aborted"));
    });
    try {
      await work(transaction.objectStore("files"), transaction.objectStore("owner"));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    const failure = await ended;
    if (failure) throw failure;
  }

  async #begin() {
    if (!this.#database) {
      const opening = indexedDB.open(DATABASE, VERSION);
      opening.onupgradeneeded = () => {
        for (const name of ["files", "owner"]) opening.result.createObjectStore(name);
      };
      const database = (this.#database = await resultOf(opening));
      database.onversionchange = () => database.close();
    }
    return this.#database.transaction(["files", "owner"], "readwrite", { durability: "strict" });
  }

  /** Every write makes a new file, which has a new number. */
  #versions(folder = HOME, found = new Map()) {
    for (const name of this.#disk.readdir(folder)) {
      if (name === "." || name === ".." || PASSING.test(name)) continue;
      const path = `${folder}/${name}`;
      const { mode, ino, mtime, size } = this.#disk.stat(path);
      if (this.#disk.isDir(mode)) this.#versions(path, found);
      else found.set(path.slice(HOME.length + 1), `${ino} ${Number(mtime)} ${size}`);
    }
    return /** @type {Map<string, string>} */ (found);
  }

  /** @param {string} path @returns {Stored} */
  #read(path) {
    return { content: this.#disk.readFile(path), modified: Number(this.#disk.stat(path).mtime) };
  }

  /** @param {string} path @param {Stored} stored */
  #write(path, { content, modified }) {
    this.#disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#disk.writeFile(path, content);
    this.#disk.utime(path, modified, modified);
  }
}
