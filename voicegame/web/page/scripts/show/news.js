// What was said, for the eye: the caption on the table, and the transcript.

/** @import { Question } from "../protocol.js" */
import { byId, make, setText } from "../dom.js";

const LINES_KEPT = 200;
const CAPTION_LINES = 6;

/** @type {string[]} */
let latest = [];
let stale = false;
let question = "";

/** The caption holds all that was said since the player last acted.
 * @param {string[]} lines */
export function showNews(lines) {
  if (!lines.length) return;
  latest = [...(stale ? [] : latest.slice(-CAPTION_LINES)), ...lines];
  const replaced = stale;
  stale = false;
  for (const line of lines) log(line, "");
  drawCaption();
  byId("news").scrollTop = replaced ? 0 : byId("news").scrollHeight;
}

/** A standing menu's text only lists its buttons, so it is not printed at all.
 * @param {Question | null} open */
export function showQuestion(open) {
  question = open?.options.length ? open.text : "";
  setText(byId("prompt"), open?.asked ? question : "");
  drawCaption();
}

export function startAfresh() {
  stale = true;
}

/** @param {string} text */
export function showOwnLine(text) {
  log(text, "own");
}

function drawCaption() {
  setText(byId("caption"), latest.filter((line) => line !== question).join(" "));
}

/** @param {string} text @param {string} className */
function log(text, className) {
  const lines = byId("log");
  const atEnd = lines.scrollHeight - lines.scrollTop < lines.clientHeight + 40;
  lines.append(make("p", className, text));
  if (lines.children.length > LINES_KEPT) lines.firstElementChild?.remove();
  if (atEnd) lines.scrollTop = lines.scrollHeight;
}
