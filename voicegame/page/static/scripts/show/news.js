// What was said, for the eye: the caption on the table, and the transcript.

/** @import { Question, Told } from "../protocol.js" */
import { byId, make, setText } from "../dom.js";

const LINES_KEPT = 200;
const CAPTION_LINES = 6;

/** @type {string[]} */
let latest = [];
let stale = false;
let question = "";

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

/** A standing menu's text only lists its buttons, so it is not printed at all.
 * @param {Question | null} open */
export function showQuestion(open) {
  question = open?.options.length ? open.text : "";
  setText(byId("prompt"), open?.asked ? question : "");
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
    .filter((line) => line !== question)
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
