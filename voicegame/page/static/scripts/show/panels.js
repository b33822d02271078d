// The transcript, the invitation and a table's options. None is modal, which would silence the live region.

/** @import { Invitation } from "../protocol.js" */
import { byId, keepChildren, make, setText } from "../dom.js";
import { word } from "../words.js";

const PANELS = ["transcript", "invite", "actions"];

/** @param {(text: string) => void} tell */
export function watchPanels(tell) {
  for (const name of PANELS) {
    byId(`${name}-button`).addEventListener("click", () => {
      const opening = byId(name).hidden;
      closePanels();
      if (!opening) return;
      show(name, true);
      byId(`${name}-heading`).focus();
      byId("log").scrollTop = byId("log").scrollHeight;
    });
  }
  byId("share").addEventListener("click", () => share(tell));
}

/** Returns whether one was open. */
export function closePanels() {
  const open = PANELS.find((name) => !byId(name).hidden);
  if (!open) return false;
  if (byId(open).contains(document.activeElement)) byId(`${open}-button`).focus();
  show(open, false);
  return true;
}

/** @param {string} name @param {boolean} open */
function show(name, open) {
  byId(name).hidden = !open;
  byId(`${name}-button`).setAttribute("aria-expanded", String(open));
  byId("game").classList.toggle("with-panel", open);
}

/** @param {string[]} labels */
export function drawActions(labels) {
  byId("actions-button").hidden = !labels.length;
  if (!labels.length && !byId("actions").hidden) show("actions", false);
  keepChildren(byId("action-list"), labels, () => make("button"), setText);
}

/** @param {Invitation | null} invitation @param {boolean} inLobby */
export function drawInvitation(invitation, inLobby) {
  byId("invite-button").hidden = !invitation;
  byId("code").hidden = !invitation || !inLobby;
  if (!invitation) {
    if (!byId("invite").hidden) show("invite", false);
    return;
  }
  setText(byId("code-words"), invitation.code);
  setText(byId("code-digits"), invitation.digits);
  setText(byId("link"), invitation.link);
  byId("qr").setAttribute("viewBox", `0 0 ${invitation.qr_size} ${invitation.qr_size}`);
  byId("qr-modules").setAttribute("d", invitation.qr_path);
}

/** Sharing and the clipboard both need https, but copying a selection does not.
 * @param {(text: string) => void} tell */
async function share(tell) {
  const url = byId("link").textContent ?? "";
  try {
    await navigator.share({ title: word("title"), url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    getSelection()?.selectAllChildren(byId("link"));
    tell(word(document.execCommand("copy") ? "copied" : "not_copied"));
  }
}
