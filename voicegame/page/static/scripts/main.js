import { byId } from "./dom.js";
import { Link } from "./link.js";
import { unlockVoice } from "./sound/device-voice.js";
import { Visit } from "./visit.js";
import { showWords } from "./words.js";

/** @type {Visit | undefined} */
let visit;

showWords();
byId("emblem").append(
  ...[...document.querySelectorAll("#welcome .card")].map((card) => card.cloneNode(true)),
);

// Browsers let a page make sound only from a tap, which is what Start is for.
byId("start").addEventListener("click", () => {
  unlockVoice();
  visit ??= new Visit((listener) => new Link(listener));
  visit.begin();
  keepForOffline().catch(() => {}); // Without https there is no copy, and nothing else is lost.
});

// If Start had the focus as the page loaded, Orca would read out nothing at all.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target !== document.body || byId("welcome").hidden) return;
  event.preventDefault();
  byId("start").click();
});

async function keepForOffline() {
  await navigator.serviceWorker.register("workers/offline.js", { scope: "./" });
  const parts = [...document.querySelectorAll("link")].map((link) => link.href);
  (await navigator.serviceWorker.ready).active?.postMessage([
    new URL("./", location.href).href,
    ...parts,
  ]);
}
