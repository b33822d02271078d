// Draws what the server sent, and keeps the focus somewhere useful.

/** @import { Question, Screen } from "../protocol.js" */
import { byId, field, isShown, keepChildren, make, setText } from "../dom.js";
import { drawHand } from "./cards.js";
import { closePanels, drawActions, drawInvitation } from "./panels.js";
import { drawCentre, drawSeats } from "./table.js";

const MOST_BESIDE_TABLE = 4;

const options = byId("options");
/** Where the focus was before a question took it.
 * @type {Element | null} */
let origin = null;

/** Returns whether the focus moved.
 * @param {Screen} screen @param {Screen | null} before */
export function drawScreen(screen, before) {
  const focused = document.activeElement;
  const { table, question, seats } = screen;
  const asked = question !== null && isNew(question, before?.question ?? null);
  const label = options.contains(focused) ? focused?.textContent : null;
  if (asked && question.options.length && byId("remote").hidden) closePanels();
  if (asked && focused?.parentElement === options && question.options.length > 1) {
    makeSecond(focused);
  }
  setText(byId("heading"), screen.heading);
  byId("game").classList.toggle("playing", table !== null);
  byId("game").classList.toggle("seated", seats.length > 0);
  byId("eyes-free-button").hidden = screen.voice.speaker === "reader";
  drawSeats(seats);
  drawCentre(table);
  drawHand(table);
  drawQuestion(question);
  drawActions(screen.actions);
  drawInvitation(screen.invitation, table === null);

  const typing = focused === field && field.value !== "";
  if (asked && !typing) {
    if (!options.contains(focused) && focused?.isConnected) origin = focused;
    firstChoice().focus();
  } else if (label && question?.options.includes(label)) {
    options.querySelectorAll("button")[question.options.indexOf(label)].focus();
  } else if (!isShown(focused)) {
    restingPlace().focus();
  }
  const selected = document.querySelector(".selected");
  if (isShown(selected) && focused !== field && moved(screen, before)) selected.focus();
  return document.activeElement !== focused;
}

/** Orca names the first option only if the focus comes to it from a button that still exists.
 * @param {Element} focused */
function makeSecond(focused) {
  while (focused.previousElementSibling) focused.previousElementSibling.remove();
  focused.before(make("button"));
}

/** A table's menu changes as people come and go, and that must not move the focus to Start.
 * @param {Question} question @param {Question | null} before */
function isNew({ text, options, asked }, before) {
  if (text !== before?.text) return true;
  if (asked) return options.join() !== before.options.join();
  return !options.some((label) => before.options.includes(label));
}

/** @param {Screen} screen @param {Screen | null} before */
function moved({ table, question }, before) {
  return (
    table?.selected !== before?.table?.selected || question?.selected !== before?.question?.selected
  );
}

/** @param {Question | null} question */
function drawQuestion(question) {
  byId("question").hidden = !question?.options.length;
  options.classList.toggle("standing", question?.asked === false);
  byId("game").classList.toggle("asking", !byId("question").hidden);
  byId("game").classList.toggle("listing", (question?.options.length ?? 0) > MOST_BESIDE_TABLE);
  keepChildren(
    options,
    question?.options ?? [],
    () => make("button"),
    (button, label, place) => {
      setText(button, label);
      button.classList.toggle("selected", place === question?.selected);
    },
  );
}

function firstChoice() {
  return isShown(options.firstElementChild) ? options.firstElementChild : field;
}

/** Never a card that the player did not go to: one more Enter would play it. */
function restingPlace() {
  const cameFrom = origin === field || byId("cards").contains(origin) ? origin : null;
  const places = [options.firstElementChild, cameFrom, byId("hand-heading")];
  return places.find(isShown) ?? byId("heading");
}
