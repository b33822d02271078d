// The page's side of offline.js.

const TAKE_OVER_MS = 1000;

/** As the page loads: changes to a newer release, if one has arrived whole.
 * @param {() => boolean} idle Whether Start has still not been pressed. */
export async function takeUpUpdate(idle) {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting || !idle()) return;
  // From here on this page's scripts may be older than those that it would be given.
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS));
}

/** Also looks for an update. Gives the reason why the game will need a connection next time.
 * @returns {Promise<"" | "browser" | "full" | "download">} */
export async function keepForOffline() {
  if (navigator.serviceWorker?.controller) {
    const registration = await navigator.serviceWorker.getRegistration();
    registration?.update().catch(() => {}); // There may be no connection.
    return "";
  }
  let registration;
  try {
    registration = await navigator.serviceWorker.register("offline.js");
    if (!registration) return "browser";
  } catch (error) {
    return navigator.serviceWorker && error instanceof TypeError ? "download" : "browser";
  }
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker && worker.state !== "redundant") return "";
  return (await hasRoom()) ? "download" : "full";
}

async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const largestPack = 8e6;
  return quota - usage > largestPack;
}
