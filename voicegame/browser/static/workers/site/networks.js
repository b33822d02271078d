// Whisper and Silero on ONNX Runtime, in the shapes that voicegame/browser/ear.py asks for.
// One thread and the plain build: threads need headers, and the others exhaust Safari's memory.

/** @import { Files } from "./packs.js" */
import { addressOf, release, take } from "./packs.js";

const BLOCK = 512;
const CONTEXT = 64; // Silero hears each block with the end of the one before.

/** @typedef {Record<string, [string, Uint8Array<ArrayBuffer>, number[]]>} Arrays Type, bytes, shape. */

/** @param {Files} files */
export async function loadNetworks(files) {
  const ort = await import(addressOf(files, "ort.wasm.bundle.min.mjs"));
  ort.env.wasm.numThreads = 1;
  const runtime = take(files, "ort-wasm-simd-threaded.wasm");
  ort.env.wasm.wasmBinary = runtime;
  ort.env.wasm.wasmPaths = { wasm: "unused" };
  ort.env.logLevel = "fatal";
  const options = { enableCpuMemArena: false, enableMemPattern: false };
  /** @param {string} name */
  async function load(name) {
    const externalData = [...files.keys()]
      .filter((path) => path.startsWith(`${name}.`))
      .map((path) => ({ path, data: take(files, path) }));
    const session = await ort.InferenceSession.create(take(files, name), {
      ...options,
      externalData,
    });
    for (const { data } of externalData) release(data);
    return session;
  }
  const decoder = await load("decoder.onnx");
  const encoder = await load("encoder.onnx");
  const silero = await load("silero.onnx");
  release(runtime);

  /** @param {Arrays} arrays */
  function tensors(arrays) {
    const entries = Object.entries(arrays).map(([name, [type, { buffer }, shape]]) => {
      const data = type === "int64" ? new BigInt64Array(buffer) : new Float32Array(buffer);
      return [name, new ort.Tensor(type, data, shape)];
    });
    return Object.fromEntries(entries);
  }

  /** @param {any} session @param {object} inputs @returns {Promise<any[]>} */
  async function run(session, inputs) {
    const outputs = await session.run(inputs);
    return session.outputNames.map((/** @type {string} */ name) => outputs[name]);
  }

  /** @param {string} stem @param {any[]} values */
  const numbered = (stem, values) => Object.fromEntries(values.map((v, n) => [stem + n, v]));
  /** @param {{ dims: number[] }} like */
  const empty = ({ dims }) => new ort.Tensor("float32", [], [dims[0], 0, ...dims.slice(2)]);

  return {
    /** Gives the decoder's step for one utterance.
     * @param {Arrays} sound */
    decoderFor(sound) {
      /** @type {any[] | undefined} */
      let heard;
      /** @type {any[]} */
      let past = [];
      return async (/** @type {Arrays} */ inputs) => {
        if (!heard) past = (heard = await run(encoder, tensors(sound))).map(empty);
        const kept = { ...numbered("heard", heard), ...numbered("past", past) };
        const [following, ...cache] = await run(decoder, { ...tensors(inputs), ...kept });
        past = cache;
        return following.data;
      };
    },

    /** Gives a function from each block of samples to the chance that it is a voice. */
    voiceDetector() {
      const samples = new Float32Array(CONTEXT + BLOCK);
      let [h, c] = [0, 1].map(() => new ort.Tensor("float32", new Float32Array(128), [1, 1, 128]));
      return async (/** @type {Float32Array} */ block) => {
        samples.copyWithin(0, BLOCK).set(block, CONTEXT);
        const input = new ort.Tensor("float32", samples, [1, samples.length]);
        let chance;
        [chance, h, c] = await run(silero, { input, h, c });
        return chance.data[0];
      };
    },
  };
}
