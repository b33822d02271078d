// Joins the parts of the page to the game, wherever that runs.

/** @import { Link, LinkListener, Reply, Request, Screen, Told } from "./protocol.js" */
import { Device } from "./device.js";
import { byId, field, isShown, setText } from "./dom.js";
import { catchBack, watchBack } from "./input/back.js";
import { settle, watchButtons } from "./input/buttons.js";
import { EyesFree } from "./input/eyes-free.js";
import { watchKeys } from "./input/keys.js";
import { manner } from "./input/manner.js";
import { recall, remember } from "./memory.js";
import { watchFocus } from "./show/focus.js";
import { noteScreen, showNews, startAfresh } from "./show/news.js";
import { closePanels, watchPanels } from "./show/panels.js";
import { drawScreen } from "./show/screen.js";
import { keepAwake } from "./show/wake-lock.js";
import { holdAnnouncements } from "./sound/announcer.js";
import { Microphone } from "./sound/microphone.js";
import { Mixer } from "./sound/mixer.js";
import { Narrator } from "./sound/narrator.js";
import { changeLanguage, word } from "./words.js";

export class Visit {
  /** @type {Screen | null} */
  #screen = null;
  #lost = false;
  #voicelessIn = "";
  #manner = "";
  #mixer = new Mixer();
  #link;
  /** @type {Narrator} */
  #narrator = new Narrator(
    this.#mixer,
    (request) => this.#link.send(request),
    () => this.#sayVoiceless(),
  );
  #microphone;
  #device;
  #eyesFree = new EyesFree({
    act: (request) => this.#act(request),
    shown: () => this.#screen,
    tell: (text) => this.#tell(text),
    interrupt: (text) => this.#interrupt(text),
    sayAloud: (text) => {
      showNews([{ type: "show", text }]);
      this.#narrator.sayAhead(text);
    },
    toggleMicrophone: () => this.#toggleMicrophone(),
  });

  /** @param {(listener: LinkListener) => Link} connect */
  constructor(connect) {
    this.#link = connect({
      reply: (reply) => this.#receive(reply),
      clip: (clip) => this.#narrator.clips.add(clip),
      opened: () => this.#opened(),
      lost: () => this.#lost || this.#sayLost(),
    });
    const [act, tell] = [this.#act.bind(this), this.#tell.bind(this)];
    const microphone = (this.#microphone = new Microphone(
      this.#mixer,
      this.#narrator,
      this.#link,
      tell,
    ));
    const toggle = () => this.#toggleMicrophone();
    watchButtons(act, () => this.#screen);
    watchKeys(
      act,
      () => this.#screen,
      {
        get on() {
          return microphone.on;
        },
        toggle,
      },
      () => this.#nameFocus(),
    );
    watchFocus((request) => this.#link.send(request));
    watchBack(() => closePanels() || this.#backOut());
    watchPanels();
    this.#device = new Device(this.#link, tell, () => microphone.on);
    byId("microphone").addEventListener("click", toggle);
    byId("remote-button").addEventListener("click", () => this.#narrator.askAboutRemote());
    field.addEventListener("input", () => {
      if (field.value.length === 1) this.#link.send({ type: "typing" });
    });
    document.addEventListener("keyup", ({ key }) => key === "Tab" && this.#nameFocus());
    // So that "out of reach" is spoken even if the server never answers. Nobody knows yet whether
    // a newcomer has a screen reader, and the device's voice reaches both kinds.
    this.#narrator.voice.speaker = recall("speaker") === "reader" ? "reader" : "device";
  }

  begin() {
    this.#lost = false;
    this.#link.open();
  }

  /** @param {Request} request */
  #act(request) {
    startAfresh();
    this.#sendManner();
    const sent = this.#link.send(request);
    if (!sent) this.#sayLost();
    return sent;
  }

  #sendManner() {
    if (this.#manner === manner()) return;
    if (this.#link.send({ type: "using", manner: manner() })) this.#manner = manner();
  }

  #backOut() {
    const able = Boolean(this.#screen?.can_back_out);
    if (able) this.#act({ type: "navigate", move: "back" });
    return able;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "update") this.#update(reply.screen, reply.told);
    else if (reply.type === "words") changeLanguage(reply.language, reply.words);
    else if (reply.type === "dismissed") this.#dismiss(reply.text);
    else if (reply.type === "voice") this.#mixer.duck(reply.speaking);
    else if (reply.type === "deaf") {
      this.#microphone.stop();
      if (reply.text) this.#tell(reply.text);
    } else if (reply.type === "notice") {
      if (!this.#screen) setText(byId("welcome-note"), reply.text);
      this.#tell(reply.text);
    }
  }

  /** @param {Partial<Screen>} changes @param {Told[]} told */
  #update(changes, told) {
    const before = this.#screen;
    const screen = (this.#screen = /** @type {Screen} */ ({ ...before, ...changes }));
    if (!before) this.#showGame(true);
    if (drawScreen(screen, before)) holdAnnouncements();
    if (changes.voice) {
      this.#narrator.voice = screen.voice;
      remember("speaker", screen.voice.speaker);
    }
    keepAwake(screen.table !== null || screen.invitation !== null);
    if (!before || changes.can_back_out) catchBack();
    noteScreen(screen);
    showNews(told);
    this.#narrator.present(told);
    for (const item of told) this.#obey(item);
    if (changes.voice) this.#eyesFree.follow(screen.voice, before?.voice);
  }

  /** @param {Told} item */
  #obey(item) {
    const what = item.type === "do" ? item.what : "";
    if (what.startsWith("microphone")) this.#microphone.turn(what === "microphone_on");
    else if (what.startsWith("eyes_free")) this.#eyesFree.turn(what === "eyes_free_on");
    else this.#device.obey(item);
  }

  #opened() {
    this.#narrator.hush();
    startAfresh();
    byId("trouble").hidden = true;
    this.#lost = false;
    this.#manner = "";
    this.#sendManner();
    this.#mixer.loadEarcons();
    this.#microphone.resume();
  }

  #sayLost() {
    this.#lost = true;
    const text = word("out_of_reach");
    setText(byId(this.#screen ? "trouble" : "welcome-note"), text);
    byId("trouble").hidden = !this.#screen;
    this.#narrator.hush();
    this.#narrator.say(text);
  }

  /** @param {string} text */
  #dismiss(text) {
    this.#screen = null;
    this.#microphone.stop();
    keepAwake(false);
    this.#showGame(false);
    setText(byId("welcome-note"), text);
    byId("start").focus();
    holdAnnouncements();
    this.#narrator.hush();
    this.#narrator.say(text);
  }

  /** @param {boolean} shown */
  #showGame(shown) {
    byId("welcome").hidden = shown;
    byId("game").hidden = !shown;
    settle();
  }

  /** @param {string} text */
  #tell(text) {
    showNews([{ type: "show", text }]);
    return this.#narrator.say(text);
  }

  /** @param {string} text */
  #interrupt(text) {
    this.#narrator.skip();
    startAfresh();
    this.#sendManner();
    return this.#tell(text);
  }

  #toggleMicrophone() {
    this.#narrator.skip();
    startAfresh();
    this.#microphone.toggle();
  }

  #sayVoiceless() {
    const { language } = this.#narrator.voice;
    if (this.#voicelessIn === language) return;
    this.#voicelessIn = language;
    this.#tell(word("no_voice"));
  }

  /** With no screen reader, nothing else says where Tab has gone. */
  #nameFocus() {
    const focused = document.activeElement;
    if (this.#narrator.voice.speaker === "reader" || !isShown(focused)) return;
    this.#narrator.skip();
    this.#narrator.say(focused.getAttribute("aria-label") ?? focused.textContent?.trim() ?? "");
  }
}
