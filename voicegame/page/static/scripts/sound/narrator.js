// Gives each line to whoever speaks, in order, and reports when it has been heard.

/** @import { Request, Say, Told, Voice } from "../protocol.js" */
/** @import { Mixer } from "./mixer.js" */
import { byId, inView, pause } from "../dom.js";
import { howToAnswer, isPageWord, word } from "../words.js";
import { announce } from "./announcer.js";
import { Clips } from "./clips.js";
import { isSpeaking, silenceVoice, speak } from "./device-voice.js";
import { askAboutRemote, askingAboutRemote, remoteAllowed } from "./remote-voice.js";
import { chooseVoice } from "./voice-choice.js";

const SOUND_ALONE_MS = 900;
const BETWEEN_SOUNDS_MS = 120;
// The room's echo, and the delay of a wireless speaker.
const ECHO_MS = 450;
// A screen reader never says when it has finished, so assume a slow one.
const READER_MS_A_WORD = 450;
const OWN_LINE = -1;

/** @typedef {Say & { speaker: Voice["speaker"], done: () => void }} Line */

export class Narrator {
  clips = new Clips();
  /** Until the server has said who speaks.
   * @type {Voice} */
  voice = {
    speaker: "reader",
    language: document.documentElement.lang,
    rate: 190,
    volume: 100,
    effects_volume: 0,
    take_turns: true,
    chosen: false,
  };
  #mixer;
  #send;
  #voiceless;
  /** @type {Line[]} */
  #queue = [];
  #busy = false;
  #hushes = 0;
  #askedForHush = false;
  #missed = false;
  #onDevice = false;
  #deviceQuietAt = 0;
  #readerQuietAt = 0;

  /** @param {Mixer} mixer @param {(request: Request) => boolean} send
   * @param {() => void} voiceless Called when a line had to go to the live region instead. */
  constructor(mixer, send, voiceless) {
    this.#mixer = mixer;
    this.#send = send;
    this.#voiceless = voiceless;
    document.addEventListener("visibilitychange", () => {
      if (this.#missed && !document.hidden) send({ type: "returned" });
      this.#missed = false;
    });
  }

  /** Whether the microphone may be hearing a voice that the server cannot cancel. */
  get audible() {
    const quietAt = Math.max(this.#deviceQuietAt, this.#readerQuietAt);
    return this.voice.take_turns && (this.#onDevice || isSpeaking() || performance.now() < quietAt);
  }

  /** @param {Told[]} told */
  present(told) {
    const { speaker, effects_volume } = this.voice;
    for (const item of told) {
      if (item.type === "hush") this.#obeyHush();
      else if (item.type === "cue") this.#mixer.playEarcon(item.sound, effects_volume);
      else if (item.type === "say") {
        const heard = () => this.#send({ type: "finished", number: item.number });
        // No screen reader reads a page that is out of view. The game recaps it afterwards.
        if (speaker === "reader" && document.hidden) this.#missed = true;
        else if (speaker === "reader") this.#toReader(item.text, heard);
        if (speaker === "natural") this.clips.expect(item.number);
        this.#queue.push({ ...item, speaker, done: () => speaker === "reader" || heard() });
      }
    }
    this.#work();
  }

  /** For the page's own notices. Resolves when it has been heard or cut off.
   * @param {string} text @returns {Promise<void>} */
  say(text) {
    if (this.voice.speaker === "reader") {
      this.#toReader(text);
      return pause(readingTime(text) / 2);
    }
    if (askingAboutRemote() && isPageWord(text)) return this.sayAhead(text);
    return new Promise((done) => {
      const line = { number: OWN_LINE, text, sounds: [], sound_first: false, printed: true };
      this.#queue.push({ ...line, type: "say", speaker: "device", done });
      this.#work();
    });
  }

  /** Silence of the page's own making. The game must know, so that it can owe what was cut off. */
  skip() {
    if (askingAboutRemote()) return; // Nothing that waits for the answer has been heard.
    const cuts = this.#queue.some((line) => line.number !== OWN_LINE && line.speaker !== "reader");
    this.hush();
    this.#askedForHush ||= cuts && this.#send({ type: "button", name: "stop" });
  }

  /** The hush that the page asked for must not cut off the notice that it made room for. */
  #obeyHush() {
    const spared = this.#askedForHush && this.#queue[0]?.number === OWN_LINE;
    this.#askedForHush = false;
    if (spared) this.#queue = this.#queue.filter((line) => line.number === OWN_LINE);
    else this.hush();
  }

  /** The page's own notices are dropped too, but whatever waits on them goes on. */
  hush() {
    this.#hushes += 1;
    for (const line of this.#queue.splice(0)) if (line.number === OWN_LINE) line.done();
    this.clips.clear();
    this.#mixer.stopClips();
    this.#readerQuietAt = 0;
    this.#busy = false;
    if (this.#onDevice) this.#leaveDevice();
    silenceVoice();
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    const hushes = this.#hushes;
    const wanted = () => hushes === this.#hushes;
    for (let line; (line = this.#queue[0]);) {
      await this.#playSounds(line, wanted);
      if (wanted() && line.speaker !== "reader") await this.#speak(line, wanted);
      if (!wanted()) return;
      this.#queue.shift();
      line.done();
    }
    this.#busy = false;
  }

  /** @param {Line} line @param {() => boolean} wanted */
  async #playSounds({ sounds, sound_first, speaker }, wanted) {
    const cues = sounds.filter((sound) => sound_first || !sound.background);
    for (const [place, sound] of cues.entries()) {
      if (!wanted()) return;
      this.#mixer.playEarcon(sound, this.voice.effects_volume);
      if (sound_first) await pause(SOUND_ALONE_MS);
      else if (speaker === "reader" || place < cues.length - 1) await pause(BETWEEN_SOUNDS_MS);
    }
    for (const sound of wanted() ? sounds : []) {
      if (!cues.includes(sound)) this.#mixer.playEarcon(sound, this.voice.effects_volume);
    }
  }

  /** @param {Line} line @param {() => boolean} wanted */
  async #speak({ number, text, speaker, pitch }, wanted) {
    if (speaker === "natural" && this.#mixer.context.state === "running") {
      let ended;
      for await (const { samples, rate } of this.clips.of(number)) {
        ended = this.#mixer.playClip(samples, rate, this.voice.volume);
      }
      if (ended || !wanted()) return ended;
    }
    const choice = await this.#voiceFor(text);
    if (!wanted()) return;
    this.#onDevice = true;
    let spoke = choice && (await speak(text, choice, this.voice, pitch));
    while (!spoke && document.hidden && wanted()) {
      await inView(); // A locked phone neither speaks nor shows anything.
      spoke = choice && wanted() && (await speak(text, choice, this.voice, pitch));
    }
    if (!wanted()) return;
    this.#leaveDevice();
    if (!spoke) {
      this.#toReader(text);
      this.#voiceless();
    }
  }

  askAboutRemote() {
    if (!askingAboutRemote()) this.sayAhead(`${word("remote_question")} ${howToAnswer()}`);
    return askAboutRemote().finally(silenceVoice);
  }

  /** The page's own words tell a provider nothing about anybody, so they need not wait for a yes.
   * @param {string} text */
  async #voiceFor(text) {
    const choice = await chooseVoice(this.voice.language);
    const remote = choice?.voice?.localService === false;
    byId("remote-button").hidden = !remote;
    if (!remote) return choice;
    return (remoteAllowed() ?? (isPageWord(text) || (await this.askAboutRemote()))) ? choice : null;
  }

  /** In the device's voice at once, whoever speaks otherwise. Only for the page's own words.
   * @param {string} text */
  async sayAhead(text) {
    const choice = await chooseVoice(this.voice.language);
    silenceVoice();
    if (choice) await speak(text, choice, this.voice);
  }

  #leaveDevice() {
    this.#onDevice = false;
    this.#deviceQuietAt = performance.now() + ECHO_MS;
  }

  /** @param {string} text @param {() => unknown} heard */
  #toReader(text, heard = () => {}) {
    announce(text, heard);
    this.#readerQuietAt = Math.max(this.#readerQuietAt, performance.now()) + readingTime(text);
  }
}

/** @param {string} text */
function readingTime(text) {
  return READER_MS_A_WORD * text.split(" ").length;
}
