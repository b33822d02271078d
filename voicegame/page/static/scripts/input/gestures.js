// Tells what fingers did on the screen.

import { byId } from "../dom.js";

const SWIPE_PIXELS = 40;
const STILL_PIXELS = 12;
const DOUBLE_TAP_MS = 350;
const HOLD_MS = 700;

/** @typedef {"left" | "right" | "up" | "down" | "tap" | "double tap" | "hold" | "two-finger tap"
 *   | "two-finger hold"} Gesture */

/** @param {(gesture: Gesture, touch: boolean) => void} made */
export function watchGestures(made) {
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
    if (!event.isPrimary) return void fingers.set(event.pointerId, event);
    forget();
    if (event.target instanceof Element && event.target.closest("#eyes-free-button, input")) return;
    fingers.clear();
    fingers.set(event.pointerId, (down = event));
    hold = setTimeout(() => {
      forget();
      made(fingers.size > 1 ? "two-finger hold" : "hold", event.pointerType === "touch");
    }, HOLD_MS);
  });
  game.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from || !swipeOf(from, event, STILL_PIXELS)) return;
    const pinching = fingers.size > 1;
    if (pinching) forget();
    else if (swipeOf(from, event)) clearTimeout(hold);
  });
  game.addEventListener("pointercancel", forget);
  game.addEventListener("pointerup", (event) => {
    if (!down || !event.isPrimary) return;
    const again = down.timeStamp - tappedAt < DOUBLE_TAP_MS;
    const alone = swipeOf(down, event) ?? (again ? "double tap" : "tap");
    const gesture = fingers.size > 1 ? "two-finger tap" : alone;
    tappedAt = gesture === "tap" ? event.timeStamp : -Infinity;
    forget();
    made(gesture, event.pointerType === "touch");
  });
}

/** @param {PointerEvent} from @param {PointerEvent} to @returns {Gesture | null} */
function swipeOf(from, to, least = SWIPE_PIXELS) {
  const [across, along] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(across, along) < least) return null;
  if (Math.abs(across) > Math.abs(along)) return across > 0 ? "right" : "left";
  return along > 0 ? "down" : "up";
}
