// Listens, in a Python of its own, so that no tap waits for a decode. No sound is kept.

import { PACKS } from "../../release.js";
import { loadNetworks } from "./networks.js";
import { openPacks, take } from "./packs.js";
import { giveUp, startPython } from "./python.js";

const started = start();
/** The listener takes one thing at a time.
 * @type {Promise<unknown>} */
let inOrder = started.catch(giveUp);

self.onmessage = ({ data }) => {
  inOrder = inOrder.then(() => receive(data)).catch(giveUp);
};

async function start() {
  const packs = [...PACKS.game, ...PACKS.ear];
  const { files, lasting } = await openPacks(packs, (percent) =>
    postMessage({ type: "progress", percent }),
  );
  postMessage({ type: "fetched", lasting });
  const networks = await loadNetworks(files);
  const python = await startPython(files);
  const { BrowserEar } = python.pyimport("voicegame.browser.ear");
  return BrowserEar(networks, take(files, "tokenizer.json"), (/** @type {string} */ report) =>
    postMessage({ type: "heard", report }),
  );
}

/** @param {{ type: "open", language: string } | { type: "expect", context: string }
 *   | { type: "frame", frame: ArrayBuffer, at: number }} request */
async function receive(request) {
  const ear = await started;
  if (request.type === "frame") {
    const listening = ear.feed(new Uint8Array(request.frame), (Date.now() - request.at) / 1000);
    if (!(await listening)) postMessage({ type: "fault", fault: "slow" });
  } else if (request.type === "expect") await ear.expect(request.context);
  else {
    await ear.open(request.language);
    postMessage({ type: "ready" });
  }
}
