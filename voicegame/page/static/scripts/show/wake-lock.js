// Keeps the screen on during a game.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function request() {
  const forget = () => {
    if (lock === asked) lock = null;
    return null;
  };
  /** @type {Promise<WakeLockSentinel | null>} */
  const asked = navigator.wakeLock
    ?.request("screen")
    .then((held) => Object.assign(held, { onrelease: forget }), forget);
  return asked;
}

// The browser may take the lock back at any time, and Safari grants one only just after a tap.
for (const type of ["visibilitychange", "pointerup", "click", "keydown"]) {
  document.addEventListener(type, () => keepAwake(wanted));
}
