// Play by gestures anywhere on the screen, for a player with no screen reader.

/** @import { Request } from "../protocol.js" */
import { byId, focusNext } from "../dom.js";
import { recall, remember } from "../memory.js";
import { closePanels, openPanel } from "../show/panels.js";
import { word } from "../words.js";
import { cardsAreSettling, settle } from "./buttons.js";

const SWIPE_PIXELS = 40;
const STILL_PIXELS = 12;
const DOUBLE_TAP_MS = 350;
const HOLD_MS = 700;

/** @typedef {"left" | "right" | "up" | "down" | "tap" | "double tap" | "hold" | "two fingers"} Gesture */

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

export class EyesFree {
  #act;
  #tell;
  #toggleMicrophone;
  #offered = false;
  #on = false;

  /** @param {(request: Request) => boolean} act @param {(text: string) => unknown} tell
   * @param {() => unknown} toggleMicrophone */
  constructor(act, tell, toggleMicrophone) {
    this.#act = act;
    this.#tell = tell;
    this.#toggleMicrophone = toggleMicrophone;
    byId("eyes-free-button").addEventListener("click", () => this.#choose(!this.#on));
    watchGestures((gesture, touch) => this.#obey(gesture, touch));
    // A player who has pinched to magnify swipes to move about.
    visualViewport?.addEventListener("resize", () => {
      byId("game").classList.toggle("magnified", (visualViewport?.scale ?? 1) > 1.05);
    });
  }

  /** With a screen reader on, the gestures are the reader's.
   * @param {boolean} offered */
  offer(offered) {
    this.#offered = offered;
    this.#show(offered && recall("eyes-free") === "on");
  }

  /** @param {Gesture} gesture @param {boolean} touch */
  #obey(gesture, touch) {
    const request = REQUESTS[gesture];
    const panel = openPanel()?.querySelector(".choices");
    if (!request) {
      if (this.#offered) this.#toggleMicrophone();
    } else if (!this.#on) {
      if (this.#offered && touch && (gesture === "left" || gesture === "right")) this.#choose(true);
    } else if (panel && (gesture === "left" || gesture === "right")) {
      this.#tell(focusNext(panel, gesture === "left" ? -1 : 1)?.textContent ?? "");
    } else if (panel && gesture === "double tap") {
      const focused = panel.querySelector(":focus");
      if (focused instanceof HTMLElement) focused.click();
      else this.#tell(word("how_to_answer"));
    } else if (gesture === "double tap" || gesture === "tap") {
      if (panel || (cardsAreSettling() && gesture === "tap")) return; // A third tap would silence the reply.
      this.#act(request);
      if (gesture === "double tap") settle();
    } else {
      this.#act(request);
    }
  }

  /** @param {boolean} on */
  #choose(on) {
    remember("eyes-free", on ? "on" : "off");
    this.#show(on);
    if (byId("asking").hidden) closePanels();
    this.#tell(word(on ? "eyes_free_on" : "eyes_free_off"));
  }

  /** @param {boolean} on */
  #show(on) {
    this.#on = on;
    byId("pad").hidden = !on;
    byId("game").classList.toggle("eyes-free", on);
    byId("eyes-free-button").setAttribute("aria-pressed", String(on));
  }
}

/** @param {(gesture: Gesture, touch: boolean) => void} made */
function watchGestures(made) {
  /** @type {PointerEvent | null} */
  let down = null;
  /** Where each finger came down.
   * @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let hold = 0;
  let tappedAt = -Infinity;
  const game = byId("game");
  const forget = () => {
    clearTimeout(hold);
    down = null;
  };

  game.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) {
      fingers.set(event.pointerId, event);
      return clearTimeout(hold);
    }
    forget();
    if (event.target instanceof Element && event.target.closest("#eyes-free-button, input")) return;
    fingers.clear();
    fingers.set(event.pointerId, (down = event));
    hold = setTimeout(() => {
      forget();
      made("hold", true);
    }, HOLD_MS);
  });
  game.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from || !swipeOf(from, event, STILL_PIXELS)) return;
    if (fingers.size > 1)
      forget(); // A pinch is no tap.
    else if (swipeOf(from, event)) clearTimeout(hold);
  });
  game.addEventListener("pointercancel", forget);
  game.addEventListener("pointerup", (event) => {
    if (!down || !event.isPrimary) return;
    const swipe = swipeOf(down, event);
    const again = down.timeStamp - tappedAt < DOUBLE_TAP_MS;
    const gesture = fingers.size > 1 ? "two fingers" : (swipe ?? (again ? "double tap" : "tap"));
    tappedAt = gesture === "tap" ? event.timeStamp : -Infinity;
    forget();
    made(gesture, event.pointerType === "touch");
  });
  // A tap on the pad would take the focus from the option that a swipe has reached.
  byId("pad").addEventListener("mousedown", (event) => event.preventDefault());
  game.addEventListener("contextmenu", (event) => {
    if (game.classList.contains("eyes-free")) event.preventDefault();
  });
}

/** @param {PointerEvent} from @param {PointerEvent} to @returns {Gesture | null} */
function swipeOf(from, to, least = SWIPE_PIXELS) {
  const [across, along] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(across, along) < least) return null;
  if (Math.abs(across) > Math.abs(along)) return across > 0 ? "right" : "left";
  return along > 0 ? "down" : "up";
}
