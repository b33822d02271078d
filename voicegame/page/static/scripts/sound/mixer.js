// All that the page plays itself: the earcons, and the server's voice.

/** @import { Sound } from "../protocol.js" */

const DUCKED = 0.2;
const LATEST_MS = 4000; // A sound that has to wait longer for its file no longer fits the words.
const WIDEST_PAN = 0.8; // Never wholly in one ear: a player may have only one earbud in.

/** Like its sound, each has a rhythm of its own.
 * @type {Record<string, number[]>} */
const VIBRATIONS = {
  "your turn": [30, 60, 30],
  "heard you": [10],
  "did not catch that": [60, 50, 60],
  "card played": [15],
  reverse: [40, 30, 90],
  skip: [20, 40, 20, 100, 20],
  "milestone hit": [40, 30, 40, 30, 120],
  bust: [350],
  99: [40, 20, 40, 20, 40, 20, 250],
  out: [150, 50, 150, 50, 300],
  win: [80, 40, 80, 40, 80, 40, 400],
  loss: [200, 80, 200, 80, 500],
  shuffle: [],
  deal: [],
  "token lost": [],
  "close to 99": [25, 140, 15, 370, 25, 140, 15],
};

export class Mixer {
  context = new AudioContext();
  /** Everything passes through here, so that it can be sent back as the echo's reference. */
  output = new GainNode(this.context);
  /** @type {Map<string, AudioBuffer>} */
  #earcons = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #clips = new Set();
  #clipsEnd = 0;
  /** @type {Set<() => void>} */
  #backgroundStoppers = new Set();
  #earconsEnd = 0;
  /** @type {(() => void)[] | null} Sounds that wait, while the files are on their way. */
  #early = null;
  #voice = new GainNode(this.context);

  /** Make it inside a tap, or it stays silent. */
  constructor() {
    this.#voice.connect(this.output).connect(this.context.destination);
    setAudioSession("playback");
    this.loadEarcons();
    // Locking a phone suspends it.
    for (const type of ["visibilitychange", "pointerup", "keydown"]) {
      document.addEventListener(type, () => document.hidden || this.context.resume());
    }
  }

  async loadEarcons() {
    if (this.#early) return;
    const early = /** @type {(() => void)[]} */ (this.#early = []);
    const missing = Object.keys(VIBRATIONS).filter((name) => !this.#earcons.has(name));
    await Promise.allSettled(
      missing.map(async (name) => {
        const response = await fetch(`sounds/${name.replaceAll(" ", "-")}.wav`);
        this.#earcons.set(name, await this.context.decodeAudioData(await response.arrayBuffer()));
      }),
    );
    this.#early = null;
    for (const play of early) play();
  }

  /** One for the background waits for those before it.
   * @param {Sound} sound @param {number} volume From 0 to 100. */
  playEarcon(sound, volume) {
    const { earcon, pan, tension, background } = sound;
    if (this.#early && !this.#earcons.has(earcon)) {
      const latest = performance.now() + LATEST_MS;
      this.#early.push(() => performance.now() < latest && this.playEarcon(sound, volume));
      return;
    }
    const now = this.context.currentTime;
    const wait = background ? Math.max(this.#earconsEnd - now, 0) : 0;
    const vibrate = () =>
      volume && VIBRATIONS[earcon]?.length && navigator.vibrate?.(VIBRATIONS[earcon]);
    const vibration = wait ? setTimeout(vibrate, 1000 * wait) : void vibrate();
    const buffer = this.#earcons.get(earcon);
    if (!buffer || this.context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: 2 ** tension });
    const panner = new StereoPannerNode(this.context, { pan: pan * WIDEST_PAN });
    source.connect(panner).connect(this.#gain(volume)).connect(this.output);
    source.start(now + wait);
    this.#earconsEnd = Math.max(this.#earconsEnd, now + wait + buffer.duration / 2 ** tension);
    if (!background) return;
    const stop = () => {
      source.stop();
      clearTimeout(vibration);
    };
    this.#backgroundStoppers.add(stop);
    source.onended = () => this.#backgroundStoppers.delete(stop);
  }

  /** Plays after the clips before it. Resolves at its end, which a locked phone puts off.
   * @param {Int16Array} samples @param {number} rate @param {number} volume */
  playClip(samples, rate, volume) {
    const buffer = this.context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.#gain(volume)).connect(this.#voice);
    this.#clips.add(source);
    const start = Math.max(this.#clipsEnd, this.context.currentTime);
    source.start(start);
    this.#clipsEnd = start + buffer.duration;
    return new Promise((ended) => (source.onended = () => ended(this.#clips.delete(source))));
  }

  /** Makes way while the player speaks.
   * @param {boolean} lowered */
  duck(lowered) {
    if (lowered) this.#stopBackground();
    this.#voice.gain.setTargetAtTime(lowered ? DUCKED : 1, this.context.currentTime, 0.02);
  }

  stopClips() {
    this.duck(false);
    this.#stopBackground();
    for (const source of this.#clips) source.stop();
    this.#clips.clear();
    this.#clipsEnd = 0;
  }

  #stopBackground() {
    this.#early?.splice(0);
    for (const stop of this.#backgroundStoppers) stop();
    this.#earconsEnd = 0;
  }

  /** @param {number} volume */
  #gain(volume) {
    return new GainNode(this.context, { gain: volume / 100 });
  }
}

/** Without this, an iPhone's silent switch mutes the game.
 * @param {"playback" | "play-and-record"} type */
export function setAudioSession(type) {
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type });
}
