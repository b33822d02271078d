// Keeps a copy of the page, so that from the home screen it can say that the server is out of
// reach. The server is always asked first.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "page";
const PATIENCE_MS = 4000;
const BAD_GATEWAY = 502;

// The first visit was loaded before this worker ran, so the page says what it is made of.
worker.addEventListener("message", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(event.data)));
});

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const fresh = fetch(request).then((response) =>
    response.status < BAD_GATEWAY ? response : kept,
  );
  return Promise.race([fresh.catch(() => kept), late]);
}
