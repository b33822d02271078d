// Which of the device's voices speaks a language.

const LISTING_MS = 2000;

/** `named` is false where the device should be left to pick among its voices for `tag`.
 * @typedef {{ voice: SpeechSynthesisVoice | null, tag: string, named: boolean }} Choice */

/** Linux can list 13,000 voices, which is too many to go through for each line.
 * @type {Map<string, Choice | null>} */
const choices = new Map();
/** @type {Promise<unknown> | undefined} */
let listed;

/** Null if the device cannot speak the language.
 * @param {string} language @returns {Promise<Choice | null>} */
export async function chooseVoice(language) {
  if (!("speechSynthesis" in globalThis)) return null;
  await (listed ??= voicesListed());
  if (!choices.has(language)) choices.set(language, choose(language));
  return choices.get(language) ?? null;
}

/** A line that is spoken before the list has loaded gets any voice, even a remote one. */
function voicesListed() {
  return new Promise((resolve) => {
    speechSynthesis.onvoiceschanged = () => resolve(choices.clear());
    setTimeout(resolve, speechSynthesis.getVoices().length ? 0 : LISTING_MS);
  });
}

/** @param {string} language @returns {Choice | null} */
function choose(language) {
  const voices = speechSynthesis.getVoices();
  // A device that lists no voices may still have one.
  if (!voices.length) return { voice: null, tag: language, named: false };
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) +
    2 * Number(voice.default) +
    Number(navigator.languages.includes(tagOf(voice)));
  const fitting = voices.filter((voice) => tagOf(voice).split("-")[0] === language);
  const [voice] = fitting.sort((one, other) => merit(other) - merit(one));
  if (!voice) return null;
  // Apple marks every voice as the default, novelties included. Given a language, it chooses well.
  const choosesWell = voices.filter((each) => each.default).length > 1;
  const allLocal = fitting.every((each) => each.localService);
  return { voice, tag: tagOf(voice), named: !(choosesWell && allLocal) };
}

/** Firefox on Android has `eng-US-f000`, and Chrome there has `en_US`. Both become `en-US`.
 * @param {SpeechSynthesisVoice} voice */
function tagOf({ lang }) {
  const [tag] = lang.replace("_", "-").match(/^[a-z]{2,3}(-[a-z]{2})?(?![a-z])/i) ?? [];
  return tag ? Intl.getCanonicalLocales(tag)[0] : "";
}
