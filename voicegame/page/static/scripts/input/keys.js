// The terminal's keys. The server says which of them act at once; the rest type.

/** @import { Request, Screen } from "../protocol.js" */
import { byId, field, focusNext } from "../dom.js";
import { spotOf } from "../show/focus.js";
import { closePanels, openPanel } from "../show/panels.js";

/** @type {Record<string, number>} */
const STEPS = { left: -1, up: -1, right: 1, down: 1 };
const MODIFIERS = [
  "shift",
  "control",
  "alt",
  "meta",
  "altgraph",
  "capslock",
  "dead",
  "unidentified",
];
const EDITING = ["ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "ctrl+y", "ctrl+z"];
const SCROLLING = ["up", "down", "pageup", "pagedown"];
const LINES_RECALLED = 50;

/** @type {string[]} */
const typed = [];
let recalled = 0;

/** @param {(request: Request) => boolean} act @param {() => Screen | null} shown
 * @param {{ on: boolean, toggle: () => unknown }} microphone @param {() => void} nameFocus */
export function watchKeys(act, shown, microphone, nameFocus) {
  byId("line").addEventListener("submit", rememberLine, { capture: true });
  document.addEventListener("keydown", (event) => {
    const screen = shown();
    const name = nameOf(event);
    if (!screen || !name || event.isComposing) return;
    const focused = document.activeElement;
    if (name === "escape" && (closePanels() || clearLine())) return;
    const choices = openPanel()?.querySelector(".choices");
    if (choices && name in STEPS && focused !== field) {
      event.preventDefault();
      focusNext(choices, STEPS[name]);
      return nameFocus();
    }
    if (!screen.keys.all && belongsToBrowser(name, focused)) {
      // A held Enter would go on pressing whichever button came next.
      if (event.repeat && name === "enter") event.preventDefault();
      return;
    }
    if (
      screen.voice.speaker === "reader" &&
      !screen.keys.all &&
      name in STEPS &&
      focused !== field
    ) {
      event.preventDefault();
      // A screen reader names the focused button itself, so the game must not name it too.
      act({ type: "navigate", move: STEPS[name] > 0 ? "next" : "previous", aloud: false });
    } else if (name === " " && isCard(focused)) {
      event.preventDefault();
      if (!event.repeat) act({ type: "key", name: "enter" });
    } else if (actsAtOnce(name, screen)) {
      event.preventDefault();
      if (event.repeat && !(name in STEPS)) return;
      if (screen.keys.talk.includes(name) && !screen.keys.all && !microphone.on)
        microphone.toggle();
      else act({ type: "key", name });
    } else if (focused === field && (name === "up" || name === "down")) {
      event.preventDefault();
      recall(STEPS[name]);
    } else if ([...name].length === 1) {
      if (name === "/" && !field.value) event.preventDefault();
      field.focus();
    }
  });
}

/** As the terminal names it. Digits and Control's letters go by their place on the keyboard where
 * the layout has something else there, as on AZERTY and Cyrillic ones.
 * @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey, altKey, metaKey, shiftKey }) {
  const name = (key ?? "").toLowerCase().replace(/^arrow/, "");
  if (altKey || metaKey || MODIFIERS.includes(name)) return "";
  if (shiftKey && (ctrlKey || name.length > 1)) return "";
  if (!ctrlKey) return name;
  return `ctrl+${/^[a-z]$/.test(name) ? name : code.replace(/^Key/, "").toLowerCase()}`;
}

/** @param {string} name @param {Element | null} focused */
function belongsToBrowser(name, focused) {
  if (name === "tab") return true;
  if (focused instanceof HTMLButtonElement && (name === "enter" || name === " "))
    return !isCard(focused);
  if (name in STEPS && focused !== field && openPanel()) return true;
  if (focused === field && field.value && EDITING.includes(name)) return true;
  return SCROLLING.includes(name) && Boolean(focused?.closest(".panel, #news"));
}

/** @param {string} name @param {Screen} screen */
function actsAtOnce(name, { keys }) {
  return (
    keys.all || keys.always.includes(name) || (!field.value && keys.on_empty_line.includes(name))
  );
}

/** Only the game knows whether the card under the focus was chosen on this turn.
 * @param {Element | null} focused */
function isCard(focused) {
  return spotOf(focused)?.kind === "card";
}

function clearLine() {
  const held = field.value;
  field.value = "";
  return held !== "";
}

function rememberLine() {
  if (field.value.trim() && field.value !== typed.at(-1)) typed.push(field.value);
  typed.splice(0, typed.length - LINES_RECALLED);
  recalled = typed.length;
}

/** @param {number} step */
function recall(step) {
  recalled = Math.max(0, Math.min(typed.length, recalled + step));
  field.value = typed[recalled] ?? "";
}
