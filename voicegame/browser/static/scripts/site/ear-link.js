// The worker that listens, and the download that it needs. The game decides and speaks for it.

import { PACKS } from "../../release.js";
import { bytesToFetch } from "../../workers/site/packs.js";
import { recall, remember } from "../memory.js";

// Set while the ear loads. A phone that runs out of memory kills the page, which cannot unset it.
const LOADING = "ear-loading";
const PROGRESS_MS = 12000;

export class EarLink {
  #tell;
  /** @type {Worker | null} */
  #worker = null;
  #wanted = false;
  #ready = false;
  #fetchingOnly = false;
  #toldAt = 0;

  /** @param {(news: object) => void} tell The game. */
  constructor(tell) {
    this.#tell = tell;
    addEventListener("pagehide", () => this.#worker && remember(LOADING, ""));
  }

  /** Before the microphone is resumed, or the same crash would come at every visit. */
  checkLastVisit() {
    if (!recall(LOADING)) return;
    remember(LOADING, "");
    this.#fail("memory");
  }

  /** @param {boolean} on */
  async turn(on) {
    this.#wanted = on;
    this.#ready = false;
    const bytes = on && !this.#worker ? await bytesToFetch(PACKS.ear) : 0;
    if (on !== this.#wanted) return;
    this.#tell({ type: "ear-switch", on, megabytes: Math.ceil(bytes / 1e6) });
  }

  /** @param {{ order: "fetch" | "open" | "expect" | "refuse", context?: string,
   *   language?: string }} message */
  obey({ order, context, language }) {
    if (order === "refuse") return remember("microphone", "off");
    if (order === "expect") return this.#worker?.postMessage({ type: order, context });
    this.#fetchingOnly = order === "fetch";
    this.#ready = false;
    this.#worker ??= this.#start();
    if (order === "open") this.#worker.postMessage({ type: order, language });
  }

  /** @param {ArrayBuffer} frame */
  feed(frame) {
    if (this.#ready) this.#worker?.postMessage({ type: "frame", frame, at: Date.now() }, [frame]);
  }

  close() {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      remember(LOADING, "");
    }
    this.#worker = null;
    this.#wanted = this.#ready = false;
  }

  #start() {
    const worker = new Worker("workers/site/ear.js", { type: "module" });
    this.#toldAt = Date.now();
    worker.onerror = () => this.#fail("crash");
    worker.onmessage = ({ data }) => {
      if (data.type === "heard") this.#tell(data);
      else if (data.type === "fault") this.#fail(data.fault);
      else if (data.type === "progress") this.#progressed(data.percent);
      else if (data.type === "fetched") this.#fetched(data.lasting);
      else if (data.type === "ready") {
        remember(LOADING, "");
        this.#ready = this.#wanted;
        this.#tell({ type: "ear-ready" });
      }
    };
    return worker;
  }

  /** @param {boolean} lasting */
  #fetched(lasting) {
    remember(LOADING, "yes");
    if (this.#fetchingOnly) this.#tell({ type: "ear-fetched", lasting });
  }

  /** @param {number} percent */
  #progressed(percent) {
    if (Date.now() - this.#toldAt < PROGRESS_MS) return;
    this.#toldAt = Date.now();
    this.#tell({ type: "ear-progress", percent });
  }

  /** @param {string} fault */
  #fail(fault) {
    this.close();
    remember("microphone", "off");
    this.#tell({ type: "ear-fault", fault });
  }
}
