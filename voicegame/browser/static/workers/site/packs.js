// The large parts of the site. A pack is gzip of: a line of JSON that gives each file's name and
// size, and then the files. So no host needs to compress anything, or to know a type.

/** @import { Pack } from "../../release.js" */

const SITE = new URL("../../", import.meta.url).href;
const STALLED_MS = 30000;
const NEWLINE = 10;

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/** Its message is the name of what went wrong, for which the page has words. */
export class Fault extends Error {}

/** @param {Pack} pack */
function nameInCache({ path, integrity }) {
  return `${SITE}${path}?${integrity}`;
}

/** @param {Pack} pack */
async function kept(pack) {
  try {
    return await (await caches.open(SITE)).match(nameInCache(pack));
  } catch {
    return undefined; // A private window may have no cache.
  }
}

/** @param {Pack[]} packs */
export async function bytesToFetch(packs) {
  const sizes = await Promise.all(packs.map(async (pack) => ((await kept(pack)) ? 0 : pack.bytes)));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Gives the files of all the packs, and whether they could be kept for the next visit.
 * @param {Pack[]} packs @param {(percent: number) => void} progress Only while downloading. */
export async function openPacks(packs, progress) {
  const whole = await bytesToFetch(packs);
  let [arrived, lasting] = [0, true];
  /** @param {Pack} pack */
  const open = async (pack) => {
    const found = await kept(pack);
    if (found) return unpack(found).catch(() => discard(pack));
    const blob = await download(pack, (bytes) => {
      progress(Math.floor((100 * (arrived += bytes)) / whole));
    });
    try {
      await (await caches.open(SITE)).put(nameInCache(pack), new Response(blob));
    } catch {
      lasting = false;
    }
    return unpack(new Response(blob));
  };
  /** @type {Files} */
  const files = new Map();
  for (const [name, piece] of (await Promise.all(packs.map(open))).flat()) {
    files.set(name, joined(files.get(name), piece));
  }
  return { files, lasting };
}

/** A very large file is spread over several packs.
 * @param {Uint8Array | undefined} start @param {Uint8Array<ArrayBuffer>} rest */
function joined(start, rest) {
  if (!start) return rest;
  const whole = new Uint8Array(start.length + rest.length);
  whole.set(start);
  whole.set(rest, start.length);
  return whole;
}

/** The disk has damaged it, and the next try must fetch it again.
 * @param {Pack} pack @returns {Promise<never>} */
async function discard(pack) {
  await (await caches.open(SITE)).delete(nameInCache(pack));
  throw new Fault("download");
}

/** @param {Pack} pack @param {(bytes: number) => void} arrived */
async function download(pack, arrived) {
  const stop = new AbortController();
  let stalled = 0;
  const expectMore = () => {
    clearTimeout(stalled);
    stalled = setTimeout(() => stop.abort(), STALLED_MS);
  };
  const counter = new TransformStream({
    transform(piece, onward) {
      expectMore();
      arrived(piece.length);
      onward.enqueue(piece);
    },
  });
  try {
    expectMore();
    // The browser's own `integrity` would give nothing until the end.
    const { body } = await fetch(SITE + pack.path, { signal: stop.signal, cache: "no-store" });
    const content = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` === pack.integrity) return content;
  } catch (error) {
    console.warn(error);
  } finally {
    clearTimeout(stalled);
  }
  throw new Fault("download");
}

/** @param {Response} packed */
async function unpack(packed) {
  const plain = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  return split(new Uint8Array(await plain.arrayBuffer()));
}

/** For a file of a pack that is itself a pack, in xz. That is slow to undo, so the result is kept.
 * @param {string} name @param {() => Uint8Array<ArrayBuffer>} decompress */
export async function expand(name, decompress) {
  const key = `${SITE}expanded/${name}`;
  try {
    const found = await (await caches.open(SITE)).match(key);
    if (found) return split(new Uint8Array(await found.arrayBuffer()));
  } catch (error) {
    console.warn(error);
  }
  const bytes = decompress();
  const copy = new Response(bytes);
  globalThis.caches?.open(SITE).then((cache) => cache.put(key, copy)).catch(console.warn);
  return split(bytes);
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {[string, Uint8Array<ArrayBuffer>][]} */
function split(bytes) {
  let at = bytes.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(at, (at += size))]);
}

/** A file is taken only once, so that its memory can be freed.
 * @param {Files} files @param {string} name */
export function take(files, name) {
  const content = files.get(name);
  if (!content) throw new Error(`No pack holds ${name}`);
  files.delete(name);
  return content;
}

/** Frees the pack that a file came in, which a worker's collector can leave for minutes.
 * @param {Uint8Array<ArrayBuffer>} content */
export function release({ buffer }) {
  buffer.transfer?.(0);
}

/** @param {Files} files @param {string} name @param {string} [type] */
export function addressOf(files, name, type = "text/javascript") {
  return URL.createObjectURL(new Blob([take(files, name)], { type }));
}
