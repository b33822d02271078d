// The device's own voice, and the ways in which browsers lose what it is given to say.

/** @import { Voice } from "../protocol.js" */
/** @import { Choice } from "./voice-choice.js" */
import { pause } from "../dom.js";

const USUAL_WORDS_A_MINUTE = 190;
// Some voices stop without a sign after 14 seconds. This is about 10, at the usual rate.
const LONGEST_PIECE = 160;
// Safari's `cancel` also clears what is queued just after it.
const AFTER_CANCEL_MS = 250;
const START_MS = 3000;
const ATTEMPTS = 3;
const WATCH_MS = 250;
const QUIET_WATCHES = 6;
const LONGEST_MS_A_LETTER = 250;

const synthesizer = "speechSynthesis" in globalThis ? speechSynthesis : null;
let cancelledAt = -Infinity;
let silences = 0;
let jammed = false;

/** iOS lets a page speak only after it has spoken inside a tap. Elsewhere it would only keep a
 * screen reader waiting while the voices load. */
export function unlockVoice() {
  if (navigator.maxTouchPoints) synthesizer?.speak(new SpeechSynthesisUtterance(""));
}

export function isSpeaking() {
  return Boolean(synthesizer?.speaking);
}

export function silenceVoice() {
  silences += 1;
  cancel();
}

function cancel() {
  if (!synthesizer?.speaking && !synthesizer?.pending) return;
  synthesizer.cancel();
  cancelledAt = performance.now();
}

/** Resolves at the end of the speech, with whether all of it was spoken.
 * @param {string} text @param {Choice} choice @param {Voice} settings
 * @param {number} semitones From the narrator's own pitch. */
export async function speak(text, { voice, tag, named }, settings, semitones = 0) {
  const [begun, rate] = [silences, settings.rate / USUAL_WORDS_A_MINUTE];
  for (const piece of piecesOf(text, Math.floor(LONGEST_PIECE * Math.min(rate, 1)))) {
    for (let left = jammed ? 1 : ATTEMPTS; ; left -= 1) {
      jammed ||= !left;
      const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
      if (wait > 0) await pause(wait);
      if (!left || begun !== silences) return false;
      const utterance = new SpeechSynthesisUtterance(piece);
      Object.assign(utterance, { lang: tag, rate, volume: settings.volume / 100 });
      utterance.pitch = 1 + semitones / 12; // Its scale runs from 0 to 2.
      if (named) utterance.voice = voice;
      if (await utter(utterance, () => begun === silences)) break;
    }
    jammed = false;
  }
  return true;
}

/** Cut at the end of a sentence if that can be done, or else at a comma, or else at a space.
 * @param {string} text @param {number} longest */
function piecesOf(text, longest) {
  const most = `.{1,${longest}}`;
  const cuts = [`${most}$`, `${most}[.!?।](?=\\s)`, `${most}[,;:](?=\\s)`, `${most}(?=\\s)`, most];
  return text.trim().match(new RegExp(`(?=\\S)(?:${cuts.join("|")})`, "gsu")) ?? [];
}

/** A browser may never report a start or an end, and the game would wait for ever.
 * @param {SpeechSynthesisUtterance} utterance @param {() => boolean} wanted
 * @returns {Promise<boolean>} */
function utter(utterance, wanted) {
  return new Promise((resolve) => {
    let deadline = performance.now() + START_MS;
    let [started, quiet] = [false, 0];
    const end = (/** @type {boolean} */ spoke) => {
      clearInterval(watch);
      resolve(spoke);
    };
    const watch = setInterval(() => {
      quiet = speechSynthesis.speaking || speechSynthesis.pending ? 0 : quiet + 1;
      if (!wanted()) return end(false);
      if (quiet < QUIET_WATCHES && performance.now() < deadline) return;
      end(started);
      cancel();
    }, WATCH_MS);
    utterance.onstart = () => {
      started = true;
      deadline += (LONGEST_MS_A_LETTER * utterance.text.length) / utterance.rate;
    };
    utterance.onend = () => end(started);
    utterance.onerror = () => end(false);
    speechSynthesis.speak(utterance);
  });
}
