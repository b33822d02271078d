// How the player is playing just now, so that the game can word its prompts for it.

/** @import { Manner } from "../protocol.js" */
import { recall } from "../memory.js";

let byKeys = false;

addEventListener("keydown", ({ target }) => (byKeys ||= !isOnScreenKeyboard(target)), true);
addEventListener("pointerdown", () => (byKeys = false), true);

/** @param {EventTarget | null} target */
function isOnScreenKeyboard(target) {
  return target instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches;
}

/** @returns {Manner} */
export function manner() {
  if (byKeys) return "keys";
  return recall("eyes-free") === "on" && recall("speaker") !== "reader" ? "swipe" : "tap";
}
