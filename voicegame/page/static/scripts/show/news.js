// What was said, for the eye: the caption on the table, and the transcript.

/** @import { Menu, Told } from "../protocol.js" */
import { byId, make } from "../dom.js";

const LINES_KEPT = 200;
const CAPTION_LINES = 6;

/** @type {string[]} */
let latest = [];
let stale = false;
/** @type {Menu | null} */
let drawn = null;

/** The caption holds what was said since the player last acted, but for the readout of their
 * turn, which is on the table already.
 * @param {Told[]} told */
export function showNews(told) {
  for (const item of told) {
    if (item.type === "hush") startAfresh();
    if (item.type !== "say" && item.type !== "show") continue;
    if (item.type === "say" && !item.printed) continue;
    log(item.text, "");
    latest = stale ? [] : latest.slice(-CAPTION_LINES);
    stale = false;
    const readout = item.type === "say" && item.sounds.some(({ earcon }) => earcon === "your turn");
    if (!readout || !latest.length) latest.push(item.text);
  }
  drawCaption();
}

/** What is said of a question or a menu is on the screen already, so the caption leaves it out.
 * @param {Menu | null} menu */
export function noteMenu(menu) {
  drawn = menu;
}

/** @param {string} line */
function isDrawn(line) {
  if (!drawn?.title || !line.startsWith(drawn.title)) return false;
  const named = drawn.offers.filter((offer) => !offer.is_way_out).map((offer) => offer.label);
  const rest = line.slice(drawn.title.length).toLowerCase();
  return rest.length < 2 || named.every((label) => rest.includes(label.toLowerCase()));
}

export function startAfresh() {
  stale = true;
}

/** @param {string} text */
export function showOwnLine(text) {
  log(text, "own");
}

/** Where not all of it fits in a game, the start of the latest line is in view. */
function drawCaption() {
  const lines = latest
    .filter((line) => !isDrawn(line))
    .map((line) => make("span", /\p{P}$/u.test(line) ? "" : "unfinished", `${line} `));
  if (lines.map((line) => line.textContent).join("") === byId("caption").textContent) return;
  byId("caption").replaceChildren(...lines);
  byId("news").scrollTop = byId("centre").hidden ? 0 : (lines.at(-1)?.offsetTop ?? 0);
}

/** @param {string} text @param {string} className */
function log(text, className) {
  const lines = byId("log");
  const atEnd = lines.scrollHeight - lines.scrollTop < lines.clientHeight + 40;
  lines.append(make("p", className, text));
  if (lines.children.length > LINES_KEPT) lines.firstElementChild?.remove();
  if (atEnd) lines.scrollTop = lines.scrollHeight;
}
