// The one live region, through which a screen reader gets the news.

import { byId, make } from "../dom.js";

// Readers skip a message that comes hard on another, or on a move of the focus.
const SPACING_MS = 150;
// A line that has been followed stays this long. The latest stays, as a reader may be far behind.
const KEPT_MS = 7000;

const region = byId("announcer");
/** @type {{ text: string, given: () => void }[]} */
const waiting = [];
let notBefore = 0;
let timer = 0;

/** `given` is called once the text is in the region.
 * @param {string} text @param {() => void} given */
export function announce(text, given) {
  waiting.push({ text, given });
  timer ||= setTimeout(flush, notBefore - performance.now());
}

/** What is waiting goes after the name of the newly focused control, which would cut it off. */
export function holdAnnouncements() {
  notBefore = performance.now() + SPACING_MS;
}

function flush() {
  const text = waiting.map((line) => line.text).join("\n");
  if (region.lastElementChild?.textContent === text) {
    region.replaceChildren(); // The same words are read again only after they have been away.
    holdAnnouncements();
  }
  const wait = notBefore - performance.now();
  timer = wait > 0 ? setTimeout(flush, wait) : 0;
  if (timer) return;
  for (const { given } of waiting.splice(0)) if (!document.hidden) given();
  const before = region.lastElementChild;
  setTimeout(() => before?.remove(), KEPT_MS);
  region.append(make("p", "", text));
  holdAnnouncements();
}
