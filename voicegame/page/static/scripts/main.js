import { Link } from "./link.js";
import { offerStart } from "./start.js";

offerStart((listener) => {
  keepForOffline().catch(() => {}); // Without https there is no copy, and nothing else is lost.
  return new Link(listener);
});

async function keepForOffline() {
  await navigator.serviceWorker.register("workers/offline.js", { scope: "./" });
  const parts = [...document.querySelectorAll("link")].map((link) => link.href);
  (await navigator.serviceWorker.ready).active?.postMessage([
    new URL("./", location.href).href,
    ...parts,
  ]);
}
