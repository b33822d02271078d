// Cuts its two inputs, heard and played, into frames of 16-bit samples at 16 kHz.
// A frame is the heard samples, and then the played ones unless they are all silent.

const RATE = 16000;
const FRAME = 512;
const QUANTUM = 128;

class Capture extends AudioWorkletProcessor {
  #frame = new Int16Array(2 * FRAME);
  #filled = 0;
  #position = 0; // Of the next sample, counted from the last one of the block before.
  #last = [0, 0];
  #running = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.#running = false);
  }

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    const blocks = inputs.map((channels) => channels[0] ?? new Float32Array(QUANTUM));
    const length = blocks[0].length;
    for (; this.#position < length; this.#position += sampleRate / RATE) {
      const at = Math.floor(this.#position);
      blocks.forEach((block, input) => {
        const before = at ? block[at - 1] : this.#last[input];
        const sample = before + (block[at] - before) * (this.#position - at);
        this.#frame[input * FRAME + this.#filled] = 32767 * Math.max(-1, Math.min(1, sample));
      });
      if (++this.#filled === FRAME) this.#send();
    }
    this.#position -= length;
    this.#last = blocks.map((block) => block[length - 1]);
    return this.#running;
  }

  #send() {
    const played = this.#frame.subarray(FRAME).some(Boolean);
    const { buffer } = this.#frame.slice(0, played ? 2 * FRAME : FRAME);
    this.port.postMessage(buffer, [buffer]);
    this.#filled = 0;
  }
}

registerProcessor("capture", Capture);
