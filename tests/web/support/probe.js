// Notes what a player would get from the page. A headless browser has no voice, no vibration and
// no screen to keep awake, so those three are stood in for.

window.probe = {
  announced: [],
  logged: 0, // Lines in the transcript.
  spoken: [],
  vibrated: [],
  sent: [],
  frames: [], // The size of each frame of sound.
  played: 0,
  locks: 0,
  refusesLocks: false,
  jams: 0, // So many utterances are accepted, and never start.
  endless: null, // Speech that matches this goes on until it is cut off.
  // On a busy machine a swipe would become a hold, and a slow server a lost one.
  untimed: ["gestures.js", "link.js"],
  // Whether a step has been sent since so many requests, and all of the reply has been spoken.
  answered(since) {
    const types = this.sent.slice(since).map(({ type }) => type);
    const step = types.indexOf("navigate");
    return step >= 0 && types.includes("finished", step) && !speechSynthesis.speaking;
  },
  hide(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

const later = setTimeout;
window.setTimeout = (action, delay, ...rest) => {
  const { stack } = new Error();
  const untimed = delay >= 700 && probe.untimed.includes(stack.split("\n")[2]?.match(/[\w-]+\.js/)?.[0]);
  return later(action, untimed ? 1e6 : delay, ...rest);
};

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (typeof data === "string") probe.sent.push(JSON.parse(data));
  else probe.frames.push(data.byteLength);
  send.call(this, data);
};

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "log") probe.logged += [...addedNodes].filter((line) => line.className !== "own").length;
    const live = target.closest?.("[aria-live], [role=log], [role=status], [role=alert]");
    if (!live || live.getAttribute("aria-live") === "off") continue;
    for (const node of addedNodes) probe.announced.push(node.textContent.replaceAll("\n", " "));
  }
}).observe(document, { childList: true, subtree: true });

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
// It always has Safari's fault with `cancel`, and that of voices which fall silent in a long line.
Object.defineProperty(window, "speechSynthesis", {
  value: {
    queue: [],
    voices: [
      { name: "French", lang: "fr-FR", localService: true },
      { name: "Remote", lang: "en-US", localService: false },
      { name: "English", lang: "en-GB", localService: true },
      { name: "Spanish", lang: "es_MX", localService: true },
      { name: "Hindi", lang: "hi-IN", localService: true },
    ],
    get speaking() {
      return this.queue.length > 0;
    },
    getVoices() {
      return this.voices.map((voice) => ({ default: false, ...voice }));
    },
    speak(utterance) {
      if (!utterance.text) return;
      if (this.cancelling) return later(() => utterance.onerror({ error: "canceled" }));
      if (this.queue.push(utterance) === 1) this.begin();
    },
    begin() {
      const [utterance] = this.queue;
      if (!utterance || probe.jams-- > 0) return;
      const { text, voice, rate, lang, pitch } = utterance;
      const lettersIn14Seconds = 240 * rate;
      probe.spoken.push({ text: text.slice(0, lettersIn14Seconds), voice: voice?.name, rate, lang, pitch });
      utterance.onstart();
      if (probe.endless?.test(text)) return;
      this.timer = later(() => {
        this.queue.shift();
        this.begin();
        utterance.onend();
      });
    },
    cancel() {
      clearTimeout(this.timer);
      this.cancelling = true;
      later(() => (this.cancelling = false));
      for (const utterance of this.queue.splice(0)) utterance.onerror({ error: "interrupted" });
    },
  },
});

navigator.vibrate = (pattern) => probe.vibrated.push(pattern);
if (navigator.wakeLock) {
  navigator.wakeLock.request = async () => {
    if (probe.refusesLocks) throw new DOMException("", "NotAllowedError");
    probe.locks += 1;
    const lock = {
      release() {
        probe.locks -= 1;
        lock.onrelease?.();
      },
    };
    return (probe.lock = lock);
  };
}

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  probe.played += this.buffer.duration;
  start.apply(this, when);
};
