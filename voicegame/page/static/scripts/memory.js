// What the browser keeps. Where it may keep nothing, this lasts until the page is closed.

/** @type {Map<string, string>} */
const kept = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? kept.get(name) ?? "";
  } catch {
    return kept.get(name) ?? "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    kept.set(name, value);
  }
}

/** Names this visitor's data on the server. */
export function secret() {
  if (!/^[0-9a-f]{64}$/.test(recall("secret"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
    remember("secret", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("secret");
}
