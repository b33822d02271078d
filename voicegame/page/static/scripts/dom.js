// Text only ever enters the page through `textContent` and attributes, so it cannot be markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

export const field = /** @type {HTMLInputElement} */ (byId("command"));

/** @param {string} tag @param {string} [className] @param {string} [text] */
export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} symbol @param {string} className */
export function picture(symbol, className) {
  return shape("svg", { class: className }, shape("use", { href: `#${symbol}` }));
}

/** A screen reader may react to a change even when it changes nothing.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {string} label */
export function setLabel(element, label) {
  if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
}

/** Reuses the children, since TalkBack loses its place when they are rebuilt.
 * @template T
 * @param {HTMLElement} parent @param {T[]} items @param {() => HTMLElement} create
 * @param {(child: HTMLElement, item: T, place: number) => void} update */
export function keepChildren(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(create());
  items.forEach((item, place) => {
    update(/** @type {HTMLElement} */ (parent.children[place]), item, place);
  });
}

/** @param {Element | null} element @returns {element is HTMLElement} */
export function isShown(element) {
  return (
    element instanceof HTMLElement && element !== document.body && element.offsetParent !== null
  );
}

/** From outside the group, a step forward lands on its first button, and back on its last.
 * @param {Element} group @param {number} step */
export function focusNext(group, step) {
  const buttons = [...group.querySelectorAll("button")].filter(isShown);
  const place = buttons.findIndex((button) => button === document.activeElement);
  const next = buttons.at((place < 0 ? Math.min(step, 0) : place + step) % buttons.length);
  next?.focus();
  return next;
}

/** Resolves when the page is in view: at once, or when the phone is unlocked.
 * @returns {Promise<unknown>} */
export function inView() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve(null);
  });
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
