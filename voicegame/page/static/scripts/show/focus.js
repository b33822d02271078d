// The game holds the one focus. The browser's follows it, and tells it where Tab has gone.

/** @import { Request, Screen, Spot } from "../protocol.js" */
import { byId, field, isShown } from "../dom.js";
import { openPanel } from "./panels.js";

/** @type {Record<Spot["kind"], () => Element[]>} */
const ELEMENTS = {
  card: () => [...byId("cards").children],
  offer: () => [...byId("options").children],
  options: () => [byId("options-button")],
};

let following = false;

/** @param {Element | null} element @returns {Spot | null} */
export function spotOf(element) {
  for (const kind of /** @type {Spot["kind"][]} */ (Object.keys(ELEMENTS))) {
    const place = ELEMENTS[kind]().findIndex((each) => each === element);
    if (place >= 0) return { kind, place };
  }
  return null;
}

/** @param {(request: Request) => unknown} send */
export function watchFocus(send) {
  byId("game").addEventListener("focusin", () => {
    if (!following) send({ type: "focus", spot: spotOf(document.activeElement) });
  });
}

/** @param {Screen} screen @param {Screen | null} before
 * @param {Element | null} focused As it was before the screen was drawn.
 * @param {Spot | null} spot Where that was. */
export function followFocus(screen, before, focused, spot) {
  const reached = screen.focus && ELEMENTS[screen.focus.kind]()[screen.focus.place];
  for (const element of document.querySelectorAll(".selected"))
    element.classList.remove("selected");
  reached?.classList.add("selected");

  const opened = screen.menu?.number !== before?.menu?.number;
  const moved = opened || JSON.stringify(screen.focus) !== JSON.stringify(before?.focus);
  // One more Enter or double tap would take whatever has come to lie there.
  const replaced =
    spot && (nameAt(spot, screen) !== nameAt(spot, before) || (opened && spot.kind === "offer"));
  const lost = replaced || !isShown(focused);
  const spelling = screen.menu?.free_text && screen.menu.offers.length === 1;

  if (moved) reached?.scrollIntoView({ block: "nearest" });
  /** @type {Element | undefined} */
  let next;
  if (openPanel()?.contains(focused) || (focused === field && (field.value || !opened))) return;
  if (reached && (moved || lost)) next = reached;
  else if (opened && spelling) next = field;
  else if (lost || (opened && screen.menu)) {
    next = ["menu-title", "hand-heading", "heading"].map(byId).find(isShown);
  }
  following = true;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  following = false;
}

/** @param {Spot} spot @param {Screen | null} screen */
function nameAt({ kind, place }, screen) {
  if (kind === "card") return screen?.table?.hand[place]?.code;
  return kind === "offer" ? screen?.menu?.offers[place]?.label : kind;
}
