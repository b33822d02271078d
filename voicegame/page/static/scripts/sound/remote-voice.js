// A voice that is not local sends its words to its provider, so the player is asked first.

import { recall, remember } from "../memory.js";
import { ask } from "../show/asking.js";
import { word } from "../words.js";

/** A refusal lasts only for this visit, since it may leave the player with no voice at all.
 * @type {boolean | null} */
let allowed = recall("remote-voice") === "yes" || null;
/** @type {Promise<boolean> | null} */
let asking = null;

/** Null until the player has answered. */
export function remoteAllowed() {
  return allowed;
}

export function askingAboutRemote() {
  return asking !== null;
}

/** Leaving the question is a no.
 * @returns {Promise<boolean>} */
export function askAboutRemote() {
  return (asking ??= new Promise((resolve) => {
    ask(word("remote_question"), word("remote_yes"), word("remote_no"), (yes) => {
      [allowed, asking] = [yes, null];
      remember("remote-voice", yes ? "yes" : "");
      resolve(yes);
    });
  }));
}
