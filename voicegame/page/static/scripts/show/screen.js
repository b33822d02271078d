// Draws what the game sent.

/** @import { Screen } from "../protocol.js" */
import { byId, setText } from "../dom.js";
import { drawHand } from "./cards.js";
import { followFocus, spotOf } from "./focus.js";
import { drawMenu } from "./menu.js";
import { originOfPlay, travelToPile } from "./motion.js";
import { closePanels, drawInvitation } from "./panels.js";
import { drawCentre, drawSeats } from "./table.js";

/** Returns whether the focus moved.
 * @param {Screen} screen @param {Screen | null} before */
export function drawScreen(screen, before) {
  const { table, menu, seats } = screen;
  const asked = menu !== null && menu.number !== before?.menu?.number;
  const dealt = table !== null && !before?.table;
  if ((asked || dealt) && byId("asking").hidden) closePanels();
  const focused = document.activeElement;
  const spot = spotOf(focused);
  const origin = originOfPlay(table, before?.table ?? null);
  setText(byId("heading"), screen.heading);
  byId("game").classList.toggle("playing", table !== null);
  byId("game").classList.toggle("seated", seats.length > 0);
  byId("eyes-free-button").hidden = screen.voice.speaker === "reader";
  byId("options-button").hidden = !screen.has_options;
  drawSeats(seats, (table?.revision ?? 0) > (before?.table?.revision ?? Infinity));
  drawCentre(table);
  drawHand(table);
  drawMenu(menu);
  drawInvitation(screen.invitation, table === null && seats.length > 0);
  if (asked) byId("felt").scrollTop = 0;
  if (origin) travelToPile(origin);
  followFocus(screen, before, focused, spot);
  return document.activeElement !== focused;
}
