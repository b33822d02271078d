// What the game asks of the device: to save a file, to open one, and to share a line.

/** @import { Link, Purpose, Told, Wanted } from "./protocol.js" */
import { byId, make, pause } from "./dom.js";
import { manner } from "./input/manner.js";
import { ask } from "./show/asking.js";
import { word } from "./words.js";

// Together they keep a file within what a server takes from one page, beside its microphone.
const PIECE_BYTES = 9000;
const PIECES_AT_ONCE = 25;
const BETWEEN_PIECES_MS = { alone: 130, besideMicrophone: 400 };
// A phone may drop the connection while its list of files is open.
const RECONNECTION_MS = 500;
const ATTEMPTS = 40;
const DOWNLOAD_KEPT_MS = 60_000;

const chooser = /** @type {HTMLInputElement} */ (byId("file"));

export class Device {
  #link;
  #tell;
  #listening;

  /** @param {Link} link @param {(text: string) => unknown} tell @param {() => boolean} listening */
  constructor(link, tell, listening) {
    this.#link = link;
    this.#tell = tell;
    this.#listening = listening;
    byId("share").addEventListener("click", () => this.#share({ url: invitation() }, true));
    chooser.addEventListener("cancel", () => tell(word("no_file")));
  }

  /** @param {Told} item */
  obey(item) {
    if (item.type === "save") this.#save(item.name, item.text);
    else if (item.type === "open") this.#open(item);
    else if (item.type === "share") this.#share({ text: item.text }, false);
    else if (item.type === "do" && item.what === "share_invitation") {
      this.#share({ url: invitation() }, false);
    }
  }

  /** Browsers allow these things only just after a tap, and a spoken command is none.
   * @param {string} label @param {() => unknown} action */
  #afterTap(label, action) {
    const text = word(`confirm_${manner()}`).replace("…", label);
    const answered = (/** @type {boolean} */ agreed) =>
      agreed ? action() : this.#tell(word("not_done"));
    ask(text, label, word("cancel"), answered).focus();
    this.#tell(text);
  }

  /** @param {string} name @param {string} text */
  #save(name, text) {
    const save = () => {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(make("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
    };
    if (navigator.userActivation?.isActive) save();
    else this.#afterTap(word("save_file"), save);
  }

  /** @param {Wanted} wanted */
  #open(wanted) {
    chooser.value = "";
    chooser.onchange = () => chooser.files?.[0] && this.#send(chooser.files[0], wanted);
    try {
      chooser.showPicker();
      this.#warnOfSilence();
    } catch {
      this.#afterTap(word("choose_file"), () => {
        chooser.click();
        this.#warnOfSilence();
      });
    }
  }

  #warnOfSilence() {
    if (manner() === "swipe") this.#tell(word("silent_list"));
  }

  /** @param {File} file @param {Wanted} wanted */
  async #send(file, { purpose, most_bytes: mostBytes }) {
    const fits = file.size <= mostBytes;
    if (fits && file.size > PIECES_AT_ONCE * PIECE_BYTES) this.#tell(word("reading_file"));
    try {
      const content = new Uint8Array(fits ? await file.arrayBuffer() : new ArrayBuffer(0));
      for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
        if (await this.#sendPieces(file, content, purpose)) return;
        await pause(RECONNECTION_MS);
      }
    } catch {
      // The device could not read it, as when it is only in the cloud.
    }
    this.#tell(word("file_lost"));
  }

  /** @param {File} file @param {Uint8Array} content @param {Purpose} purpose */
  async #sendPieces({ name, size }, content, purpose) {
    for (let at = 0; at === 0 || at < content.length; at += PIECE_BYTES) {
      if (at >= PIECES_AT_ONCE * PIECE_BYTES) {
        await pause(BETWEEN_PIECES_MS[this.#listening() ? "besideMicrophone" : "alone"]);
      }
      const data = btoa(String.fromCharCode(...content.subarray(at, at + PIECE_BYTES)));
      if (!this.#link.send({ type: "file", purpose, name, size, at, data })) return false;
    }
    return true;
  }

  /** The device's list of apps is silent without a screen reader, so eyes-free mode copies.
   * @param {{ text: string } | { url: string }} line @param {boolean} tapped */
  async #share(line, tapped) {
    const text = "url" in line ? line.url : line.text;
    try {
      if (navigator.canShare?.(line) && manner() !== "swipe") return await navigator.share(line);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    if (copy(text)) this.#tell(word("copied"));
    else if (tapped) this.#tell(`${word("not_copied")} ${text}`);
    else this.#afterTap(word("share_line"), () => this.#share(line, true));
  }
}

function invitation() {
  return byId("link").textContent ?? "";
}

/** The newer clipboard needs https, and this way does not.
 * @param {string} text */
function copy(text) {
  const put = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(byId("heading"));
  document.addEventListener("copy", put);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", put);
  getSelection()?.removeAllRanges();
  return copied;
}
