// The phone's Back closes whatever is open. Only with nothing open does it leave the page.

/** One entry of the history stands in front of the page's own, for Back to take. */
export function catchBack() {
  if (!history.state?.inFront) history.pushState({ inFront: true }, "");
}

/** @param {() => boolean} close Returns whether there was anything to close. */
export function watchBack(close) {
  addEventListener("popstate", ({ state }) => {
    if (state?.inFront) return;
    // Chrome's Back skips an entry that was pushed without a tap, so the old one is used again.
    history.go(close() ? 1 : -1);
  });
}
