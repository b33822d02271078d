// Streams the microphone to the server, with what the page is playing beside it.

/** @import { Link } from "../protocol.js" */
/** @import { Mixer } from "./mixer.js" */
/** @import { Narrator } from "./narrator.js" */
import { byId, isShown } from "../dom.js";
import { recall, remember } from "../memory.js";
import { word } from "../words.js";
import { setAudioSession } from "./mixer.js";

// The server's listener does all this itself, and its echo filter needs the sound untouched.
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
// A sixth-order Butterworth filter, so that nothing folds over on the way down to 16 kHz.
const CUTOFF_HERTZ = 7200;
const RESONANCES_DB = [-5.72, -3.01, 5.72];

export class Microphone {
  #mixer;
  #narrator;
  #link;
  #tell;
  #wanted = false;
  #attempts = 0;
  /** @type {(() => void) | null} */
  #release = null;

  /** @param {Mixer} mixer @param {Narrator} narrator @param {Link} link
   * @param {(text: string) => Promise<void>} tell */
  constructor(mixer, narrator, link, tell) {
    this.#mixer = mixer;
    this.#narrator = narrator;
    this.#link = link;
    this.#tell = tell;
  }

  get on() {
    return this.#wanted;
  }

  toggle() {
    this.turn(!this.#wanted);
    if (!this.#wanted && isSecureContext) this.#tell(word("microphone_off"));
  }

  /** @param {boolean} on */
  turn(on) {
    if (on === this.#wanted) return;
    if (on) return this.#open();
    this.stop();
    if (recall("microphone")) remember("microphone", "off");
  }

  /** On each connection: a player who left it on finds it on. */
  resume() {
    if (this.#release) this.#link.send({ type: "microphone", on: true });
    else if (!this.#wanted && recall("microphone") === "on") this.#open();
  }

  stop() {
    this.#attempts += 1;
    if (this.#release) this.#link.send({ type: "microphone", on: false });
    this.#release?.();
    this.#release = null;
    this.#show(false);
    setAudioSession("playback");
  }

  async #open() {
    if (!isSecureContext) return this.#tell(word("microphone_needs_https"));
    const attempt = ++this.#attempts;
    this.#show(true);
    if (!recall("microphone")) await this.#tell(word("microphone_notice"));
    if (attempt !== this.#attempts) return;
    try {
      setAudioSession("play-and-record");
      await this.#mixer.context.audioWorklet.addModule("workers/capture.js");
      const stream = await navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED });
      const release = this.#capture(stream);
      if (attempt !== this.#attempts) return release();
      this.#release = release;
      remember("microphone", "on");
      this.#link.send({ type: "microphone", on: true });
    } catch (error) {
      const refused = error instanceof DOMException && error.name === "NotAllowedError";
      remember("microphone", "off");
      this.#lose(refused ? "microphone_refused" : "microphone_missing");
    }
  }

  /** @param {MediaStream} stream */
  #capture(stream) {
    const { context, output } = this.#mixer;
    const capture = new AudioWorkletNode(context, "capture", {
      numberOfInputs: 2,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    const source = context.createMediaStreamSource(stream);
    const [heard, played] = [0, 1].map((input) => lowPassInto(capture, input));
    source.connect(heard);
    output.connect(played);
    capture.connect(context.destination); // It is silent, but Safari runs only what leads there.
    capture.port.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
      // An empty frame says that this stretch was the game's turn to speak.
      this.#link.sendAudio(this.#narrator.audible ? new ArrayBuffer(0) : data);
    };
    for (const track of stream.getTracks()) track.onended = () => this.#lose("microphone_missing");
    return () => {
      capture.port.onmessage = null;
      capture.port.postMessage("stop");
      for (const track of stream.getTracks()) track.stop();
      source.disconnect();
      output.disconnect(played);
      capture.disconnect();
    };
  }

  /** @param {string} reason */
  #lose(reason) {
    this.stop();
    this.#tell(word(reason));
  }

  /** @param {boolean} on */
  #show(on) {
    this.#wanted = on;
    byId("microphone").setAttribute("aria-pressed", String(on));
    if (!on && document.activeElement === byId("talk") && isShown(byId("talk"))) {
      byId("microphone").focus();
    }
    byId("talk").hidden = !on;
  }
}

/** Returns the head of the filter.
 * @param {AudioNode} destination @param {number} input */
function lowPassInto(destination, input) {
  const frequency = Math.min(CUTOFF_HERTZ, 0.45 * destination.context.sampleRate);
  const [first, second, third] = RESONANCES_DB.map(
    (Q) => new BiquadFilterNode(destination.context, { type: "lowpass", frequency, Q }),
  );
  first.connect(second).connect(third).connect(destination, 0, input);
  return first;
}
