/** @import { Face, Table } from "../protocol.js" */
import { byId, keepChildren, make, picture, setLabel } from "../dom.js";
import { turnOver } from "./motion.js";

const USUAL_HAND = 3;

/** @param {HTMLElement} card @param {Face | null} face @param {string} [effect] */
export function drawFace(card, face, effect = "") {
  const drawn = face ? face.rank + face.suit + effect : "";
  if ((card.dataset.drawn ?? "") === drawn) return;
  card.dataset.drawn = drawn;
  if (!face) {
    delete card.dataset.suit;
    card.replaceChildren();
    return;
  }
  const corner = make("span", "corner", face.rank);
  corner.append(picture(`suit-${face.suit}`, ""));
  const parts = [make("span", "face")];
  parts[0].append(corner, picture(`suit-${face.suit}`, "pip"));
  if (effect) parts.push(make("span", "effect", effect));
  for (const part of parts) part.setAttribute("aria-hidden", "true");
  card.dataset.suit = face.suit;
  card.replaceChildren(...parts);
}

/** @param {Table | null} table */
export function drawHand(table) {
  const hand = table?.hand ?? [];
  byId("hand").hidden = !hand.length;
  byId("cards").classList.toggle("to-move", Boolean(table?.to_move));
  byId("cards").classList.toggle("crowded", hand.length > USUAL_HAND);
  keepChildren(
    byId("cards"),
    hand,
    () => make("button", "card"),
    (button, card) => {
      setLabel(button, card.label);
      if (button.dataset.code !== card.code) turnOver(button);
      button.dataset.code = card.code;
      drawFace(button, card, card.effect);
    },
  );
}
