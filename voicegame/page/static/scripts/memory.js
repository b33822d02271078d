// What the browser keeps. Where it may keep nothing, this lasts until the page is closed.

const SECRET = /^[0-9a-f]{64}$/;

/** @type {Map<string, string>} */
const kept = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return kept.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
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

/** @typedef {{ secret: string, lasting: boolean }} Identity */
/** @type {Identity | undefined} */
let identity;

/** The secret names this visitor's data on the server. A cookie and this store each hold it, so
 * that either can give it back to the other. It fails while the server is out of reach. */
export async function identify() {
  if (identity) return identity;
  const stored = recall("secret");
  const secret = await exchange(SECRET.test(stored) ? stored : newSecret());
  remember("secret", secret);
  const lasting = !kept.has("secret") || (await exchange(newSecret())) === secret;
  return (identity = { secret, lasting });
}

/** The server answers with its cookie's secret, and takes the offered one if there is none.
 * @param {string} offered */
async function exchange(offered) {
  const secret = await (await fetch("secret", { headers: { "X-Secret": offered } })).text();
  if (!SECRET.test(secret)) throw new Error("Something else answered for the server.");
  return secret;
}

function newSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
