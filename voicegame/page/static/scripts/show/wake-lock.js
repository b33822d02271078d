// Keeps the screen on during a game. The browser takes the lock back whenever the page is hidden.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
