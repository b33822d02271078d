// Taps, clicks and the text field.

/** @import { Request, Screen } from "../protocol.js" */
import { byId, field } from "../dom.js";
import { showOwnLine } from "../show/news.js";

const CARD_GUARD_MS = 800;
const OPTION_GUARD_MS = 400;

/** @type {Map<HTMLElement, number>} */
const guards = new Map();

/** For a while after a tap, whatever has come to lie under the finger cannot be tapped. */
export function settle() {
  guard(byId("cards"), CARD_GUARD_MS);
  guard(byId("options"), OPTION_GUARD_MS);
}

/** @param {HTMLElement} group @param {number} milliseconds */
function guard(group, milliseconds) {
  clearTimeout(guards.get(group));
  group.classList.add("settling");
  guards.set(
    group,
    setTimeout(() => group.classList.remove("settling"), milliseconds),
  );
}

export function cardsAreSettling() {
  return byId("cards").classList.contains("settling");
}

/** @param {(request: Request) => boolean} act @param {() => Screen | null} shown */
export function watchButtons(act, shown) {
  onButton(byId("cards"), (place) => {
    const table = shown()?.table;
    // A screen reader or a key presses a button without a pointer, so the style does not stop it.
    if (!table || cardsAreSettling()) return;
    act({ type: "card", card: table.hand[place].code, revision: table.revision });
    settle();
  });
  onButton(byId("options"), (place) => {
    const menu = shown()?.menu;
    if (menu) act({ type: "choose", menu: menu.number, label: menu.offers[place].label });
    settle();
  });
  byId("options-button").addEventListener("click", () => act({ type: "button", name: "options" }));
  for (const name of /** @type {const} */ (["hint", "repeat", "menu", "talk"])) {
    byId(name).addEventListener("click", () => act({ type: "button", name }));
  }
  byId("line").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value;
    if (!text.trim() || !act({ type: "line", text })) return;
    showOwnLine(text);
    field.value = "";
  });
  // A mouse's double click must not take the focus away when its second half lands on nothing.
  byId("felt").addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && !event.target.closest("button, #news, #code")) {
      event.preventDefault();
    }
  });
  byId("felt").addEventListener("click", ({ target }) => {
    const onNothing = target instanceof Element && !target.closest("button");
    if (onNothing && !cardsAreSettling() && shown()?.voice.speaker !== "reader") {
      act({ type: "button", name: "stop" });
    }
  });
}

/** @param {HTMLElement} group @param {(place: number) => void} pressed */
function onButton(group, pressed) {
  group.addEventListener("click", ({ target }) => {
    const place = [...group.children].findIndex((each) =>
      each.contains(/** @type {Node} */ (target)),
    );
    if (place >= 0) pressed(place);
  });
}
