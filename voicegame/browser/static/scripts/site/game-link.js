// The page's link to the game in a worker. It carries the same messages as the link to a server,
// and those of voicegame/browser/news.py.

/** @import { LinkListener, Request } from "../protocol.js" */
import { SERVER } from "../../release.js";
import { arrival } from "../arrival.js";
import { remember } from "../memory.js";
import { word } from "../words.js";
import { EarLink } from "./ear-link.js";
import { install, noteOffered, watchKeeping } from "./home-screen.js";
import { keepForOffline, takeUpUpdate } from "./updates.js";

const SILENT_MS = 300;
const PROGRESS_MS = 8000;
const LONG_AWAY_MS = 30000;

export class GameLink {
  /** @type {LinkListener | null} */
  #listener = null;
  /** @type {Worker | null} */
  #worker = null;
  #ear = new EarLink((news) => this.#post(news));
  #tabs = new BroadcastChannel(new URL("./", location.href).href);
  /** @type {"idle" | "opening" | "playing"} */
  #state = "idle";
  #running = false;
  #loaded = false;
  #percent = 100;
  #progress = 0;
  #hiddenAt = 0;
  #updated = takeUpUpdate(() => this.#state === "idle");

  /** The game loads while the player is still finding Start. It opens their games only then. */
  constructor() {
    this.#updated.then(() => this.#load());
    this.#tabs.onmessage = () => this.#state === "idle" || this.#stop("elsewhere");
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hiddenAt = Date.now();
      else if (this.#state === "playing" && Date.now() - this.#hiddenAt > LONG_AWAY_MS) this.#greet();
    });
  }

  /** @param {LinkListener} listener */
  connect(listener) {
    this.#listener = listener;
    return this;
  }

  open() {
    if (this.#state !== "idle") return this.#notify(word("site_loading"));
    const lack = !isSecureContext ? "insecure" : canRun() ? "" : "browser";
    if (lack) return this.#stop(lack);
    this.#state = "opening";
    this.#tabs.postMessage("opened");
    this.#load();
    this.#greet();
    this.#progress = setTimeout(() => this.#sayProgress(true), this.#loaded ? SILENT_MS : 0);
  }

  /** @param {Request} request */
  send(request) {
    if (this.#state !== "playing") return false;
    if (request.type === "microphone") this.#ear.turn(request.on);
    else this.#post(request);
    return true;
  }

  /** @param {ArrayBuffer} frame */
  sendAudio(frame) {
    this.#ear.feed(frame);
  }

  #load() {
    if (this.#worker || !isSecureContext || !canRun()) return;
    this.#running = this.#loaded = false;
    const script = "workers/site/game.js";
    const worker = (this.#worker = new Worker(script, { type: "module" }));
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = async () => {
      const arrives = () => fetch(script).then(({ ok }) => ok, Boolean.bind(null, false));
      const fault = this.#running ? "crash" : (await arrives()) ? "browser" : "download";
      if (worker === this.#worker) this.#receive({ type: "fault", fault });
    };
    this.#post({ type: "prepare", language: document.documentElement.lang });
  }

  #greet() {
    const invited = new URLSearchParams(location.search).has("table");
    this.#post({
      type: "open",
      ...arrival(),
      address: new URL("./", location.href).href,
      table: invited ? location.href.slice(0, 500) : "",
      server: SERVER,
    });
  }

  /** @param {object} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "running") this.#running = true;
    else if (message.type === "progress") this.#percent = message.percent;
    else if (message.type === "loaded") this.#loaded = true;
    else if (message.type === "fault") this.#stop(message.fault, this.#state !== "idle");
    else if (message.type === "ear") this.#ear.obey(message);
    else if (message.type === "offered") noteOffered();
    else if (message.type === "install") install((news) => this.#post(news));
    else {
      if (message.type === "words") remember("language", message.language);
      if (this.#state === "opening") this.#opened();
      this.#listener?.reply(message);
    }
  }

  #opened() {
    clearTimeout(this.#progress);
    this.#state = "playing";
    history.replaceState(history.state, "", location.pathname); // An invitation is taken up once.
    this.#ear.checkLastVisit();
    this.#listener?.opened();
    keepForOffline().then((fault) => {
      if (fault) this.#post({ type: "not-offline", cause: fault });
      else watchKeeping((news) => this.#post(news));
    });
  }

  #sayProgress(first = false) {
    const percent = word("site_progress").replace("PERCENT", String(this.#percent));
    const later = this.#percent < 100 ? percent : word("site_nearly");
    this.#notify(first ? word("site_loading") : later);
    this.#progress = setTimeout(() => this.#sayProgress(), PROGRESS_MS);
  }

  /** @param {string} text */
  #notify(text) {
    this.#listener?.reply({ type: "notice", text });
  }

  /** Start begins again, with a new worker. A fault before Start waits to come again then.
   * @param {string} fault */
  #stop(fault, aloud = true) {
    clearTimeout(this.#progress);
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#state = "idle";
    this.#ear.close();
    if (aloud) this.#listener?.reply({ type: "dismissed", text: word(`site_${fault}`) });
  }
}

function canRun() {
  return ["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in globalThis);
}
