// Keeps one whole release, and answers from it alone. A newer one takes over only when all its
// files have arrived, and the page has just been loaded or is closed.

/** @typedef {{ path: string, integrity: string }} Part */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The build fills this in, so that any change to the site is a change to this file.
 * @type {{ always: Part[], ear: Part[] }} */
const PARTS = JSON.parse("$parts");
const byAddress = new Map([...PARTS.always, ...PARTS.ear].map((part) => [address(part), part]));

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  const [wanted] = event.request.url.split(/[?#]/);
  const part = byAddress.get(wanted === scope ? `${scope}index.html` : wanted);
  // Packs are fetched and kept by whoever needs them, who can then report the progress.
  if (part && !part.path.startsWith("packs/")) event.respondWith(obtain(part));
});

/** @param {Part} part */
function address({ path }) {
  return scope + path;
}

/** Releases share the files that did not change. packs.js uses the same names.
 * @param {Part} part */
function nameInCache(part) {
  return `${address(part)}?${part.integrity}`;
}

/** @param {Part} part */
async function obtain(part) {
  const cache = await caches.open(scope);
  const kept = await cache.match(nameInCache(part));
  if (kept) return kept;
  const fetched = await fetch(address(part), { integrity: part.integrity, cache: "no-cache" });
  // Some hosts redirect index.html, and a page may not be opened from a redirected answer.
  const response = new Response(fetched.body, { headers: fetched.headers });
  await cache.put(nameInCache(part), response.clone());
  return response;
}

async function fetchRelease() {
  const kept = await (await caches.open(scope)).keys();
  const listens = kept.some(({ url }) => url.startsWith(`${scope}packs/whisper-`));
  for (const part of [...PARTS.always, ...(listens ? PARTS.ear : [])]) {
    (await obtain(part)).body?.cancel();
  }
}

async function dropOtherReleases() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // It counts on the files that it has found here.
  const cache = await caches.open(scope);
  const wanted = new Set([...byAddress.values()].map(nameInCache));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** Any other tab may be in the middle of a game. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = windows.filter(({ url }) => url.startsWith(scope));
  if (own.length <= 1) await worker.skipWaiting();
}
