// What was said, for the eye: the caption on the table, and the transcript.

/** @import { Say, Screen, Told } from "../protocol.js" */
import { byId, make } from "../dom.js";

const LINES_KEPT = 200;
const LINES_OF_PLAY = 6;
const PASSAGE_LETTERS = 160;

/** @type {HTMLElement[]} */
let latest = [];
let stale = false;
/** @type {Screen | null} */
let drawn = null;

/** The caption holds what was said since the player last acted, but for the readout of their
 * turn, which is on the table already. A passage is in view from its start, and play from its end.
 * @param {Told[]} told */
export function showNews(told) {
  /** @type {HTMLElement | undefined} */
  let inView;
  for (const item of told) {
    if (item.type === "hush") startAfresh();
    if (item.type !== "say" && item.type !== "show") continue;
    if (item.type === "say" && !item.printed) continue;
    log(item.text, "");
    latest = stale ? [] : latest.slice(inView ? -LINES_KEPT : -LINES_OF_PLAY);
    stale = false;
    if (item.type === "say" && sounds(item, "your turn") && latest.length) continue;
    const line = tagged("span", /\p{P}$/u.test(item.text) ? "" : "unfinished", `${item.text} `);
    latest.push(line);
    if (!inView || (item.type === "say" && sounds(item, "card played"))) inView = line;
  }
  const lines = latest.filter((line) => !isDrawn(line));
  if (inView || lines.length !== byId("caption").children.length) drawCaption(lines, inView);
}

/** What is said of a question or a menu is on the screen already, so the caption leaves it out.
 * @param {Screen} screen */
export function noteScreen(screen) {
  if (screen.menu?.number !== drawn?.menu?.number) latest = latest.filter((line) => !isDrawn(line));
  if (screen.invitation && !drawn?.invitation) startAfresh(); // It is no longer connecting.
  drawn = screen;
}

export function startAfresh() {
  stale = true;
}

/** @param {string} text */
export function showOwnLine(text) {
  log(text, "own");
}

/** @param {Say} line @param {string} wanted */
function sounds(line, wanted) {
  return line.sounds.some(({ earcon }) => earcon === wanted);
}

/** @param {HTMLElement} line */
function isDrawn(line) {
  if (!drawn) return false;
  const { menu, seats, table, invitation } = drawn;
  const said = letters(line.textContent ?? "");
  const offers = menu?.offers.map(({ label, value }) => label + value) ?? [];
  const showsCode = invitation && seats.length && !table;
  if (showsCode && said.endsWith(letters(invitation.code))) return true;
  return [menu?.title, menu?.read_out, ...offers].some((text) => text && letters(text) === said);
}

/** @param {string} text */
function letters(text) {
  return text.toLowerCase().replace(/[\p{P}\s]/gu, "");
}

/** @param {HTMLElement[]} lines @param {HTMLElement | undefined} inView */
function drawCaption(lines, inView) {
  const [news, caption] = [byId("news"), byId("caption")];
  caption.replaceChildren(...lines);
  const passage = (caption.textContent ?? "").length > PASSAGE_LETTERS;
  caption.classList.toggle("passage", passage);
  news.scrollTop = inView?.isConnected ? inView.offsetTop : 0;
  if (passage) byId("felt").scrollTop = 0;
}

/** A screen reader pronounces a line by its language, which may have changed since.
 * @param {string} tag @param {string} className @param {string} text */
function tagged(tag, className, text) {
  return Object.assign(make(tag, className, text), { lang: document.documentElement.lang });
}

/** @param {string} text @param {string} className */
function log(text, className) {
  const lines = byId("log");
  const atEnd = lines.scrollHeight - lines.scrollTop < lines.clientHeight + 40;
  lines.append(tagged("p", className, text));
  if (lines.children.length > LINES_KEPT) lines.firstElementChild?.remove();
  if (atEnd) lines.scrollTop = lines.scrollHeight;
}
