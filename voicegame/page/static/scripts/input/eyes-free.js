// Play by gestures anywhere on the screen, for a player with no screen reader.

/** @import { Request, Screen, Voice } from "../protocol.js" */
/** @import { Gesture } from "./gestures.js" */
import { byId, focusNext } from "../dom.js";
import { recall, remember } from "../memory.js";
import { closePanels, openPanel } from "../show/panels.js";
import { howToAnswer, word } from "../words.js";
import { cardsAreSettling, settle } from "./buttons.js";
import { watchGestures } from "./gestures.js";

const BUTTON_GUARD_MS = 600;
const SECOND_SWIPE_MS = 10_000;

/** @type {Partial<Record<Gesture, Request>>} */
const REQUESTS = {
  left: { type: "navigate", move: "previous" },
  right: { type: "navigate", move: "next" },
  up: { type: "button", name: "hint" },
  down: { type: "button", name: "hello" },
  tap: { type: "button", name: "stop" },
  "double tap": { type: "navigate", move: "take" },
  hold: { type: "button", name: "options" },
};

/** @typedef {object} Page
 * @property {(request: Request) => boolean} act
 * @property {() => Screen | null} shown
 * @property {(text: string) => unknown} tell After what is being said.
 * @property {(text: string) => unknown} interrupt
 * @property {(text: string) => unknown} sayAloud Even where a screen reader is meant to speak.
 * @property {() => unknown} toggleMicrophone */

export class EyesFree {
  #page;
  #on = false;
  #offeredVoiceAt = -Infinity;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    let pressedAt = -Infinity;
    byId("eyes-free-button").addEventListener("click", ({ timeStamp }) => {
      if (timeStamp - pressedAt > BUTTON_GUARD_MS) this.turn(!this.#on);
      pressedAt = timeStamp;
    });
    watchGestures((gesture, touch) => this.#obey(gesture, touch));
    // A tap on the pad would take the focus from the choice that a swipe has reached.
    byId("pad").addEventListener("mousedown", (event) => event.preventDefault());
    byId("game").addEventListener("contextmenu", (event) => this.#on && event.preventDefault());
    // A player who has pinched to magnify swipes to move about.
    visualViewport?.addEventListener("resize", () => {
      byId("game").classList.toggle("magnified", (visualViewport?.scale ?? 1) > 1.05);
    });
  }

  /** With a screen reader on, the gestures are the reader's.
   * @param {Voice} voice @param {Voice | undefined} before */
  follow({ speaker, chosen }, before) {
    const speaks = speaker !== "reader";
    this.#show(speaks && recall("eyes-free") === "on");
    if (!speaks) return;
    if (!chosen && !before) this.#page.tell(howToAnswer());
    else if (chosen && before && !before.chosen && this.#on) this.#page.tell(word("eyes_free_on"));
    else if (chosen && before && navigator.maxTouchPoints && !recall("eyes-free")) {
      remember("eyes-free", "off");
      this.#page.tell(word("eyes_free_offer"));
    }
  }

  /** @param {boolean} on */
  turn(on) {
    this.#choose(on);
    this.#page.interrupt(word(on ? "eyes_free_on" : "eyes_free_off"));
  }

  /** @param {Gesture} gesture @param {boolean} touch */
  #obey(gesture, touch) {
    const screen = this.#page.shown();
    const sideways = gesture === "left" || gesture === "right";
    if (!screen) return;
    if (screen.voice.speaker === "reader") {
      if (touch && sideways) this.#offerVoice();
    } else if (gesture === "two-finger tap") {
      this.#page.toggleMicrophone();
    } else if (this.#on) {
      this.#play(gesture, screen);
    } else if (touch && sideways) {
      if (screen.voice.chosen && byId("asking").hidden) return this.turn(true);
      // The question said that a swipe would go through its answers. The rest can wait.
      this.#choose(true);
      this.#play(gesture, screen);
    }
  }

  /** @param {Gesture} gesture @param {Screen} screen */
  #play(gesture, { menu }) {
    const { act, interrupt } = this.#page;
    const [panel, request] = [openPanel(), REQUESTS[gesture]];
    if (!request) {
      this.turn(false);
    } else if (panel && (gesture === "left" || gesture === "right")) {
      const reached = focusNext(panel, gesture === "left" ? -1 : 1);
      if (reached) interrupt(reached.textContent ?? "");
      else if (closePanels()) act(request);
    } else if (panel && gesture === "double tap") {
      const focused = panel.querySelector("button:focus");
      if (focused instanceof HTMLElement) focused.click();
      else interrupt(howToAnswer());
    } else if (gesture === "hold" && closePanels()) {
      act({ type: "button", name: "hello" });
    } else if (gesture === "hold" && menu && menu.kind !== "standing") {
      act({ type: "navigate", move: "back" });
    } else if (gesture !== "tap" || !(panel || cardsAreSettling())) {
      // Otherwise the third of three taps would silence the reply.
      act(request);
      if (gesture === "double tap") settle();
    }
  }

  /** A screen reader keeps swipes to itself, so this one comes from somebody who has none. */
  #offerVoice() {
    if (performance.now() - this.#offeredVoiceAt < SECOND_SWIPE_MS) {
      this.#offeredVoiceAt = -Infinity;
      remember("eyes-free", "on");
      this.#page.act({ type: "button", name: "speak" });
    } else {
      this.#offeredVoiceAt = performance.now();
      this.#page.sayAloud(word("swipe_again"));
    }
  }

  /** @param {boolean} on */
  #choose(on) {
    remember("eyes-free", on ? "on" : "off");
    this.#show(on);
    if (byId("asking").hidden) closePanels();
  }

  /** @param {boolean} on */
  #show(on) {
    this.#on = on;
    byId("pad").hidden = !on;
    byId("game").classList.toggle("eyes-free", on);
    byId("eyes-free-button").setAttribute("aria-pressed", String(on));
  }
}
