// Runs the game. Nothing that it says leaves this worker until all that it wrote has been stored.

import { PACKS } from "../../release.js";
import { Folder, HOME } from "./folder.js";
import { openPacks } from "./packs.js";
import { addLibraries, giveUp, startPython } from "./python.js";

/** @type {string[]} */
const outbox = [];
let storing = "works";
let [sending, opened] = [false, false];

const started = start();
const learned = learnTalk();
learned.catch(() => {}); // The first sentence reports it.
/** @type {Promise<unknown>} */
let inOrder = started.catch(giveUp);

self.onmessage = ({ data }) => {
  inOrder = inOrder.then(() => receive(data)).catch(giveUp);
};

async function start() {
  postMessage({ type: "running" });
  const { files } = await openPacks(PACKS.game, (percent) =>
    postMessage({ type: "progress", percent }),
  );
  const python = await startPython(files);
  const game = python.pyimport("voicegame.browser.game").BrowserGame(HOME, post, dial);
  postMessage({ type: "loaded" });
  return { game, folder: new Folder(python.FS), python };
}

/** Taps need none of this, so the first game does not wait for it. */
async function learnTalk() {
  const { game, python } = await started;
  await addLibraries(python, (await openPacks(PACKS.talk, () => {})).files);
  game.learned_talk();
}

/** @param {{ type: string, language?: string }} request */
async function receive(request) {
  const { game, folder } = await started;
  if (request.type === "prepare") return game.prepare(request.language);
  if ("text" in request || request.type === "heard") await learned;
  if (request.type === "open" && !opened) {
    await folder.load();
    opened = true;
  }
  game.receive(JSON.stringify(request));
  if (opened) send().catch(giveUp);
}

/** Python calls this in the middle of its work, which `send` lets it finish.
 * @param {string} message */
function post(message) {
  outbox.push(message);
  send().catch(giveUp);
}

async function send() {
  if (sending) return;
  sending = true;
  const { game, folder } = await started;
  do {
    const messages = outbox.splice(0);
    const outcome = await folder.commit();
    for (const message of messages) postMessage(JSON.parse(message));
    if (outcome !== storing) game.receive(JSON.stringify({ type: "storing", outcome }));
    storing = outcome;
  } while (outbox.length);
  sending = false;
}

/** @param {string} url @param {string} subprotocol
 * @param {{ opened(): void, received(text: string): void, closed(): void, destroy(): void }} given
 */
function dial(url, subprotocol, given) {
  const socket = new WebSocket(url, subprotocol);
  const channel = /** @type {any} */ (given).copy(); // Python lends it only for this call.
  socket.onopen = () => channel.opened();
  socket.onmessage = ({ data }) => channel.received(String(data));
  socket.onclose = () => {
    channel.closed();
    channel.destroy();
  };
  return socket;
}
