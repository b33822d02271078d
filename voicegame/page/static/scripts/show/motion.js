// Cards travel and tokens fall, unless the player has asked for less motion. Nothing waits for it.

/** @import { Table } from "../protocol.js" */
import { byId, isShown, picture } from "../dom.js";

const TRAVEL_MS = 380;
const TURN_MS = 220;
const FALL_MS = 900;
const MOST_FALLING = 3;

/** @param {Element} element @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing */
function animate(element, frames, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  return element.animate(frames, { easing: "ease-out", ...timing });
}

/** @param {HTMLElement} card */
export function turnOver(card) {
  animate(card, { transform: ["rotateY(75deg)", "none"] }, { duration: TURN_MS });
}

/** Where a newly played card lay: in the hand, or at its player's seat. Ask before drawing.
 * @param {Table | null} table @param {Table | null} before */
export function originOfPlay(table, before) {
  const last = table?.last;
  if (!last || !before || table.revision <= before.revision) return null;
  if (last.code === before.last?.code) return null;
  const held = before.hand.findIndex(({ code }) => code === last.code);
  const from = byId("cards").children[held] ?? byId("players").children[last.seat];
  return isShown(from) ? from.getBoundingClientRect() : null;
}

/** @param {DOMRect} from */
export function travelToPile(from) {
  const card = byId("last-card");
  const to = card.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const frames = {
    translate: [`${across}px ${down}px`, "0 0"],
    scale: [String(Math.min(from.height / to.height, 2)), "1"],
    rotate: ["-14deg", "4deg"],
  };
  if (to.height) animate(card, frames, { duration: TRAVEL_MS });
}

/** @param {Element} tokens @param {number} lost */
export function dropTokens(tokens, lost) {
  animate(tokens, { transform: ["none", "scale(1.4)", "none"] }, { duration: FALL_MS });
  for (let each = 0; each < Math.min(lost, MOST_FALLING); each += 1) {
    const token = picture("icon-token", "icon falling");
    const frames = {
      translate: ["0 0", `${each - 0.5}em 6em`],
      rotate: ["0deg", "300deg"],
      opacity: [1, 1, 0],
    };
    const fall = animate(token, frames, {
      duration: FALL_MS,
      delay: 120 * each,
      easing: "ease-in",
    });
    if (!fall) return;
    tokens.append(token);
    fall.onfinish = fall.oncancel = () => token.remove();
  }
}
