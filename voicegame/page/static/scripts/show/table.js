// The players, and the middle of the table.

/** @import { Seat, Table } from "../protocol.js" */
import { byId, keepChildren, make, picture, setText, shape } from "../dom.js";
import { drawFace } from "./cards.js";
import { dropTokens } from "./motion.js";

// The dial's arc, as in index.html.
const CENTRE = 100;
const RADIUS = 82;
const SWEEP = 1.5 * Math.PI;
const MARK_RADIUS = 16;
const WAY_LETTERS = 9;
const WAY_WIDTH = 84;

/** @param {Seat[]} seats @param {boolean} sameGame Whether fewer tokens are a loss. */
export function drawSeats(seats, sameGame) {
  byId("seats").hidden = !seats.length;
  byId("players").classList.toggle("crowded", seats.length > 2);
  keepChildren(byId("players"), seats, makeSeat, (item, seat) => {
    const [label, name, note, tokens] = item.children;
    item.className = seat.marks.join(" ");
    setText(label, seat.label);
    setText(name, seat.name);
    setText(note, seat.note);
    const lost = Number(tokens.textContent) - (seat.tokens ?? Infinity);
    if (lost > 0 && sameGame) dropTokens(tokens, lost);
    setText(tokens.children[1], String(seat.tokens ?? ""));
    tokens.toggleAttribute("hidden", seat.tokens === null);
  });
}

function makeSeat() {
  const tokens = make("span", "tokens");
  tokens.append(picture("icon-token", "icon"), make("span"));
  const drawn = [make("bdi", "name"), make("span", "note"), tokens];
  for (const part of drawn) part.setAttribute("aria-hidden", "true");
  const item = make("li");
  item.append(make("span", "overlaid"), ...drawn);
  return item;
}

/** @param {Table | null} table */
export function drawCentre(table) {
  byId("centre").hidden = !table;
  if (!table) return;
  drawDial(table);
  setText(byId("last-label"), table.last_label);
  drawFace(byId("last-card"), table.last);
  setText(byId("direction-label"), table.direction_label);
  setText(byId("round"), table.round);
  byId("direction").classList.toggle("reversed", table.reversed);
}

/** @param {Table} table */
function drawDial({ total, total_label, way, milestones }) {
  const end = Math.max(...milestones);
  setText(byId("total-label"), total_label);
  setText(byId("total"), String(total));
  byId("total").classList.toggle("long", String(total).length > 2);
  setText(byId("way"), way);
  if (way.length > WAY_LETTERS) byId("way").setAttribute("textLength", String(WAY_WIDTH));
  else byId("way").removeAttribute("textLength");
  byId("progress").style.strokeDasharray = `${Math.max(total / end, 0)} 2`;
  byId("milestones").replaceChildren(
    ...milestones.map((milestone) => {
      const angle = SWEEP * (milestone / end - 0.5);
      const [x, y] = [CENTRE + RADIUS * Math.sin(angle), CENTRE - RADIUS * Math.cos(angle)];
      return shape(
        "g",
        { class: total >= milestone ? "passed" : "", transform: `translate(${x} ${y})` },
        shape("circle", { r: MARK_RADIUS }),
        shape("text", { y: 6.5 }, String(milestone)),
      );
    }),
  );
}
