// The device's own voice.

/** @import { Voice } from "../protocol.js" */

const USUAL_WORDS_A_MINUTE = 190;
const WATCH_MS = 250;
const QUIET_WATCHES = 6;
const LONGEST_MS_A_LETTER = 250;

const synthesizer = "speechSynthesis" in globalThis ? speechSynthesis : null;

/** Linux can list 13,000 voices, which is too many to go through for each line.
 * @type {Map<string, { voice: SpeechSynthesisVoice | null, named: boolean }>} */
const choices = new Map();

/** iOS lets a page speak only after it has spoken inside a tap. Elsewhere it would only keep a
 * screen reader waiting while the voices load. */
export function unlockVoice() {
  if (navigator.maxTouchPoints) synthesizer?.speak(new SpeechSynthesisUtterance(""));
}

export function isSpeaking() {
  return Boolean(synthesizer?.speaking);
}

export function silenceVoice() {
  if (synthesizer?.speaking || synthesizer?.pending) synthesizer.cancel();
}

/** A device that lists no voices may still have one.
 * @param {string} language */
export function lacksVoice(language) {
  return choiceFor(language)?.voice === null;
}

/** The player's own region first. A voice that is not local would send the words elsewhere.
 * @param {string} language */
function choiceFor(language) {
  if (choices.has(language)) return choices.get(language);
  const voices = synthesizer?.getVoices() ?? [];
  if (!synthesizer || !voices.length) return undefined;
  synthesizer.onvoiceschanged = () => choices.clear();
  const regions = navigator.languages;
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) +
    2 * Number(voice.default) +
    Number(regions.includes(tagOf(voice)));
  const fitting = voices.filter((voice) => tagOf(voice).split("-")[0] === language);
  const voice = fitting.sort((one, other) => merit(other) - merit(one))[0] ?? null;
  // Apple marks every voice as the default, novelties included. Given a language, it chooses well.
  choices.set(language, { voice, named: voices.filter((each) => each.default).length < 2 });
  return choices.get(language);
}

/** @param {SpeechSynthesisVoice} voice */
function tagOf(voice) {
  return voice.lang.replace("_", "-");
}

/** Resolves at the end of the speech, with whether the device could speak.
 * @param {string} text @param {Voice} settings @returns {Promise<boolean>} */
export function speak(text, { language, rate, volume }) {
  if (!synthesizer) return Promise.resolve(false);
  const utterance = new SpeechSynthesisUtterance(text);
  const { voice, named } = choiceFor(language) ?? {};
  if (voice && named) utterance.voice = voice;
  utterance.lang = voice ? tagOf(voice) : language;
  utterance.rate = rate / USUAL_WORDS_A_MINUTE;
  utterance.volume = volume / 100;
  return new Promise((resolve) => {
    const deadline =
      performance.now() + 5000 + (LONGEST_MS_A_LETTER * text.length) / utterance.rate;
    let quiet = 0;
    let started = false;
    // Browsers sometimes never report the end, and the game would wait for ever.
    const watch = setInterval(() => {
      quiet = synthesizer.speaking || synthesizer.pending ? 0 : quiet + 1;
      if (performance.now() > deadline) synthesizer.cancel();
      if (quiet >= QUIET_WATCHES) end(started);
    }, WATCH_MS);
    const end = (/** @type {boolean} */ spoke) => {
      clearInterval(watch);
      resolve(spoke);
    };
    utterance.onstart = () => (started = true);
    utterance.onend = () => end(true);
    utterance.onerror = ({ error }) => end(error === "interrupted" || error === "canceled");
    synthesizer.speak(utterance);
  });
}
