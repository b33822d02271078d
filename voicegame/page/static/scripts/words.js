// The page's few words come from the server's catalogue, in the player's language.

/** @import { Words } from "./protocol.js" */
import { byId, field, setLabel, setText } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @type {Words} */
let words = JSON.parse(byId("words").textContent ?? "{}");

/** @param {string} name */
export function word(name) {
  return words[name] ?? name;
}

export function howToAnswer() {
  return word(navigator.maxTouchPoints ? "how_to_swipe" : "how_to_press");
}

/** @param {string} text */
export function isPageWord(text) {
  return Object.values(words).includes(text);
}

export function showWords() {
  document.title = word("title");
  field.placeholder = word("placeholder");
  for (const element of document.querySelectorAll("[data-word]")) {
    setText(element, word(element.getAttribute("data-word") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    setLabel(element, word(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {string} language @param {Words} given */
export function changeLanguage(language, given) {
  words = given;
  document.documentElement.lang = language;
  // So that the Start screen is in this language next time.
  document.cookie = `language=${language}; max-age=${YEAR_SECONDS}; samesite=lax`;
  showWords();
}
