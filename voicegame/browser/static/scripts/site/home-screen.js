// Whether the browser will keep the player's games, and the way on to the home screen.

import { recall, remember } from "../memory.js";

const DAY_MS = 24 * 3600 * 1000;
const OFFERED = "home-screen-offered";
// For each risk to the games, the days until the offer is made again.
const AGAIN_AFTER = { week: 3, space: 30, none: Infinity };
const PERMISSION_MS = 2000;

// Every browser on an iPhone is Safari inside, and only there is this property defined.
const onIphone = "standalone" in navigator && navigator.maxTouchPoints > 0;
/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let invitation = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = /** @type {typeof invitation} */ (event);
});

/** Asks for lasting storage, and tells the game if it is time to offer the home screen.
 * @param {(news: object) => void} tell */
export async function watchKeeping(tell) {
  // Firefox asks the player, who may never answer.
  const unanswered = new Promise((resolve) => setTimeout(resolve, PERMISSION_MS, false));
  const lasting = await Promise.race([navigator.storage?.persist?.(), unanswered]);
  if (matchMedia("(display-mode: standalone)").matches) return;
  const safari = onIphone || navigator.vendor.startsWith("Apple");
  const risk = safari ? "week" : lasting ? "none" : "space";
  const offered = Number(recall(OFFERED));
  const installs = Boolean(invitation) || navigator.maxTouchPoints > 0;
  const due = !offered || Date.now() - offered > AGAIN_AFTER[risk] * DAY_MS;
  if (due && (installs || risk !== "none")) tell({ type: "keeping", risk, installs });
}

export function noteOffered() {
  remember(OFFERED, String(Date.now()));
}

/** The browser's own prompt needs a recent tap. Without it, the game says the steps.
 * @param {(news: object) => void} tell */
export async function install(tell) {
  const offered = navigator.userActivation?.isActive ? invitation : null;
  tell({ type: "install-steps", way: offered ? "prompt" : onIphone ? "iphone" : "menu" });
  if (!offered) return;
  invitation = null; // It can be used once.
  await offered.prompt().catch(() => tell({ type: "install-steps", way: "menu" }));
}
