// A question of the page's own, about something that only the browser knows.

import { byId, make, setText } from "../dom.js";
import { showPanel, closePanels } from "./panels.js";

/** `answered` runs inside the tap, where a browser allows more. Leaving the question is a no.
 * @param {string} text @param {string} yes @param {string} no
 * @param {(agreed: boolean) => void} answered
 * @returns {HTMLElement} The button that agrees. */
export function ask(text, yes, no, answered) {
  closePanels();
  let agreed = false;
  const buttons = [yes, no].map((label) => make("button", "", label));
  for (const button of buttons) {
    button.onclick = () => {
      agreed = button === buttons[0];
      closePanels();
    };
  }
  setText(byId("asking-heading"), text);
  byId("answers").replaceChildren(...buttons);
  showPanel("asking", () => answered(agreed));
  return buttons[0];
}
