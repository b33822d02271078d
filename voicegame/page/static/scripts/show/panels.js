// The transcript, the invitation and the page's own question. None is modal, which would silence the live region.

/** @import { Invitation } from "../protocol.js" */
import { byId, isShown, setText } from "../dom.js";

/** @type {{ panel: HTMLElement, closed: () => void } | null} */
let open = null;

export function watchPanels() {
  for (const name of ["transcript", "invite"]) {
    byId(`${name}-button`).addEventListener("click", () => {
      if (byId(name).hidden) showPanel(name);
      else closePanels();
    });
  }
}

export function openPanel() {
  return open?.panel ?? null;
}

/** @param {string} name @param {() => void} closed */
export function showPanel(name, closed = () => {}) {
  closePanels();
  open = { panel: byId(name), closed };
  show(name, true);
  byId(`${name}-heading`).focus();
  byId("log").scrollTop = byId("log").scrollHeight;
}

/** Returns whether one was open. */
export function closePanels() {
  if (!open) return false;
  const { panel, closed } = open;
  const focused = panel.contains(document.activeElement);
  open = null;
  show(panel.id, false);
  if (focused) [buttonOf(panel.id), byId("heading")].find(isShown)?.focus();
  closed();
  return true;
}

/** @param {string} name */
function buttonOf(name) {
  return document.getElementById(`${name}-button`);
}

/** @param {string} name @param {boolean} shown */
function show(name, shown) {
  byId(name).hidden = !shown;
  buttonOf(name)?.setAttribute("aria-expanded", String(shown));
  byId("game").classList.toggle("with-panel", shown);
}

/** @param {Invitation | null} invitation @param {boolean} inLobby */
export function drawInvitation(invitation, inLobby) {
  byId("invite-button").hidden = !invitation;
  byId("code").hidden = !invitation || !inLobby;
  if (!invitation) {
    if (!byId("invite").hidden) closePanels();
    return;
  }
  setText(byId("code-words"), invitation.code);
  setText(byId("code-digits"), invitation.digits);
  setText(byId("link"), invitation.link);
  byId("qr").setAttribute("viewBox", `0 0 ${invitation.qr_size} ${invitation.qr_size}`);
  byId("qr-modules").setAttribute("d", invitation.qr_path);
}
