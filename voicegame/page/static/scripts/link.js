// The connection to the server. It comes back by itself until the server dismisses it.

/** @import { LinkListener, Reply, Request } from "./protocol.js" */
import { arrival } from "./arrival.js";
import { identify } from "./memory.js";

const RETRY_MS = [0, 500, 1000, 2000, 3000, 5000];
const PING_MS = 15000;
// A socket that died with the phone's network gives no sign of it, so silence is the sign.
const PATIENCE_MS = 6000;
const FAILURES_BEFORE_TELLING = 2;
const MOST_UNSENT_BYTES = 64000;
const MOST_LETTERS = 2000;

/** The server would hang up on a whole paste. It says "too long" for far less than is left.
 * @param {string} text */
function sendable(text) {
  return text.slice(0, MOST_LETTERS).replace(/\p{Surrogate}/gu, "");
}

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #failures = 0;
  #deadline = 0;
  #retry = 0;
  #wanted = false;
  #answered = false;

  /** @param {LinkListener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    this.close();
    this.#wanted = true;
    const address = new URL("visit", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    const identifying = identify().catch(() => null);
    socket.onopen = async () => {
      const identity = await identifying;
      if (socket !== this.#socket) return;
      if (!identity) return this.#fail();
      const table = (new URLSearchParams(location.search).get("table") ?? "").slice(0, 100);
      socket.send(JSON.stringify({ type: "hello", ...identity, ...arrival(), table }));
    };
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => this.#fail();
    this.#expectAnswer();
  }

  close() {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#wanted = this.#answered = false;
  }

  /** Nothing is kept for later: a tap must not act on a position that the player has not heard.
   * @param {Request} request */
  send(request) {
    if (!this.#answered || this.#socket?.readyState !== WebSocket.OPEN) return false;
    if (request.type === "line") request = { ...request, text: sendable(request.text) };
    this.#socket.send(JSON.stringify(request));
    this.#expectAnswer();
    return true;
  }

  /** @param {ArrayBuffer} frame */
  sendAudio(frame) {
    const socket = this.#socket;
    if (this.#answered && socket && socket.bufferedAmount < MOST_UNSENT_BYTES) socket.send(frame);
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    this.#stopWaiting();
    if (typeof data !== "string") return this.#listener.clip(data);
    /** @type {Reply} */
    const reply = JSON.parse(data);
    if (reply.type === "dismissed") this.close();
    else if (!this.#answered) {
      this.#answered = true;
      this.#failures = 0;
      history.replaceState(history.state, "", location.pathname); // An invitation is taken up once.
      this.#listener.opened();
    }
    this.#listener.reply(reply);
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(
      () => {
        if (this.#answered) this.#probe();
        else this.#giveUp();
      },
      this.#answered ? PATIENCE_MS / 3 : PATIENCE_MS,
    );
  }

  /** Some requests have no answer, but a ping always has. */
  #probe() {
    this.#deadline = setTimeout(() => this.#giveUp(), (PATIENCE_MS * 2) / 3);
    this.send({ type: "ping" });
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #giveUp() {
    this.#failures = Math.max(this.#failures, FAILURES_BEFORE_TELLING);
    this.#fail();
  }

  #fail() {
    this.close();
    this.#wanted = true;
    const wait = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.open(), wait);
    if (++this.#failures > FAILURES_BEFORE_TELLING) this.#listener.lost();
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else if (this.#wanted) this.open();
  }
}
