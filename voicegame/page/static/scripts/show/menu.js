// What is on offer: the scene's own menu, a list or a question.

/** @import { Menu, Offer } from "../protocol.js" */
import { byId, field, keepChildren, make, setLabel, setText } from "../dom.js";
import { word } from "../words.js";

const MOST_BESIDE_CARDS = 4;
const LONGEST_IN_COLUMNS = 22;
// So many labels of a letter or a number are laid out as a keypad.
const KEYPAD = 6;
const SHORT_LABEL = 2;
const NUMBERED = /^(\d+), (.+)/s;

/** @param {Menu | null} menu */
export function drawMenu(menu) {
  const offers = menu?.offers ?? [];
  const question = menu?.kind === "question" ? menu.title : "";
  byId("question").hidden = !menu;
  byId("question").className = menu?.kind ?? "";
  const game = byId("game").classList;
  game.toggle("asking", menu !== null);
  game.toggle("listing", menu?.kind === "list");
  game.toggle("choosing", menu?.kind === "question" && offers.length > MOST_BESIDE_CARDS);
  setText(byId("prompt"), question);
  field.placeholder = word(menu?.free_text ? "answer" : "placeholder");
  setLabel(field, (menu?.free_text && question) || word("command"));
  // The focus goes to the heading, and a question that was its own heading would be heard twice.
  setText(byId("menu-title"), (!question && menu?.title) || word("choices"));
  byId("menu-title").className = menu?.kind === "list" ? "" : "unseen";
  const wordy = offers.some(({ label, value }) => value || label.length > LONGEST_IN_COLUMNS);
  const short = offers.filter(({ label }) => label.length <= SHORT_LABEL);
  byId("options").classList.toggle("rows", wordy && menu?.kind === "list");
  byId("options").classList.toggle("many", short.length >= KEYPAD);
  keepChildren(byId("options"), offers, makeOffer, drawOffer);
}

function makeOffer() {
  const button = make("button");
  button.append(make("span", "number"), make("span", "label"), make("span", "value"));
  return button;
}

/** @param {HTMLElement} button @param {Offer} offer */
function drawOffer(button, { label, value, leads_further, is_way_out }) {
  const [, number = "", words = label] = label.match(NUMBERED) ?? [];
  [number, words, value].forEach((text, place) => setText(button.children[place], text));
  setLabel(button, value ? `${label}: ${value}` : label);
  button.classList.toggle("further", leads_further);
  button.classList.toggle("way-out", is_way_out);
}
