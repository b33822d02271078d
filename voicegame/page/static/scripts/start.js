// The first screen.

/** @import { Link, LinkListener } from "./protocol.js" */
import { byId } from "./dom.js";
import { unlockVoice } from "./sound/device-voice.js";
import { Visit } from "./visit.js";
import { showWords } from "./words.js";

/** @param {(listener: LinkListener) => Link} connect */
export function offerStart(connect) {
  /** @type {Visit | undefined} */
  let visit;

  showWords();
  byId("emblem").append(
    ...[...document.querySelectorAll("#welcome .card")].map((card) => card.cloneNode(true)),
  );

  // Browsers let a page make sound only from a tap, which is what Start is for.
  byId("start").addEventListener("click", () => {
    unlockVoice();
    visit ??= new Visit(connect);
    visit.begin();
  });

  // If Start had the focus as the page loaded, Orca would read out nothing at all.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target !== document.body || byId("welcome").hidden) return;
    event.preventDefault();
    byId("start").click();
  });
}
