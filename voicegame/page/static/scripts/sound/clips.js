// The server's voice arrives a sentence at a time: a line's number, a sample rate, and samples.
// A clip with no samples ends its line.

const HEADER_BYTES = 8;

/** @typedef {{ samples: Int16Array, rate: number }} Clip */

export class Clips {
  /** @type {Map<number, Clip[]>} */
  #byLine = new Map();
  #wake = () => {};

  /** @param {number} number */
  expect(number) {
    this.#byLine.set(number, []);
  }

  /** @param {ArrayBuffer} frame */
  add(frame) {
    const [number, rate] = new Uint32Array(frame, 0, 2);
    this.#byLine.get(number)?.push({ samples: new Int16Array(frame, HEADER_BYTES), rate });
    this.#wake();
  }

  clear() {
    this.#byLine.clear();
    this.#wake();
  }

  /** @param {number} number @returns {AsyncGenerator<Clip>} */
  async *of(number) {
    for (let clips; (clips = this.#byLine.get(number));) {
      const clip = clips.shift();
      if (!clip) await new Promise((resolve) => (this.#wake = () => resolve(null)));
      else if (clip.samples.length) yield clip;
      else this.#byLine.delete(number);
    }
  }
}
