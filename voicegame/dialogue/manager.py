"""The dialogue's one entrance: an input goes in, and a list of effects comes out."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import NamedTuple

from voicegame.dialogue import inputs
from voicegame.dialogue.effects import Cue, Effect, FilePurpose, Say
from voicegame.dialogue.focus import Focus
from voicegame.dialogue.hearing.ears import Ears
from voicegame.dialogue.inputs import Input, Manner
from voicegame.dialogue.keys.control import KeyControl
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.openings import Opening
from voicegame.dialogue.question import Question
from voicegame.dialogue.scene import Place
from voicegame.dialogue.scenes import backups, download, in_browser, quitting
from voicegame.dialogue.scenes.beginning import begin
from voicegame.dialogue.scenes.main_menu import open_menu
from voicegame.dialogue.scenes.online.inferring import infer
from voicegame.dialogue.session import Given, Session, Source, Surroundings
from voicegame.dialogue.settings import rule_choice
from voicegame.dialogue.settings.languages import keep_speakable
from voicegame.dialogue.showing import Showing
from voicegame.dialogue.situation import Emitted, Situation
from voicegame.dialogue.thread import Thread
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.parser import MAX_LINE_LENGTH, is_too_long
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon, SoundNotice, SoundStatus, SpeechFinished
from voicegame_models.text import without_artifacts


class _Waiting(NamedTuple):
    command: Command
    question: Question


class Dialogue:
    def __init__(
        self, remembered: Remembered, chance: Random, surroundings: Surroundings | None = None
    ) -> None:
        self._effects: list[Effect] = []
        self.session = Session(
            remembered, chance, surroundings or Surroundings(), self._effects.append, self._run
        )
        self.ears = Ears(self.session, self._obey_words)
        obey_key = partial(self._obey, source=Source.KEY)
        self._focus = Focus(self.session, obey_key)
        self._keys = KeyControl(self.session, self._focus, obey_key)
        self._showing = Showing(self.session, self.ears, self._focus)
        self._thread = Thread(self.session)
        self._waiting: _Waiting | None = None
        self._touch = Manner.TAP  # How the buttons are worked, when they are.
        self._failures = 0  # Since the player's last command.
        self._shown: Situation | None = None

    def open(self, opening: Opening, notices: Iterable[Input] = ()) -> list[Emitted]:
        self._follow_output()
        for notice in notices:
            self._take(notice)
        begin(opening, self.session)
        return self._settle()

    def handle(self, given: Input) -> list[Emitted]:
        self.session.speech.end_announcement()
        still_told = SpeechFinished | inputs.Tell | inputs.LauncherTried
        if not self.session.closing or isinstance(given, still_told):
            self._take(given)
        elif isinstance(given, inputs.Failed):
            self.session.speech.hush()
        return self._settle()

    def _take(self, given: Input) -> None:
        session = self.session
        match given:
            case inputs.Typed(text, piped):
                self.ears.keyboard_used()
                session.attention.awake.end()
                text = without_artifacts(text)
                text = session.attention.without_wake_word(text) or text
                self._obey_words(text, Source.PIPED if piped else Source.TYPED)
            case inputs.Typing(echo):
                self._keys.typing(echo)
                session.scene.hesitated()
            case inputs.KeyPressed(name):
                self.ears.keyboard_used()
                self._keys.press(name)
            case inputs.Commanded() | inputs.Chose() | inputs.Navigated():
                self.ears.keyboard_used()
                session.manner = self._touch
                self._touched(given)
            case inputs.Focused(spot):
                self._focus.move_to(spot)
            case inputs.Using(manner):
                session.manner = self._touch = manner
            case inputs.Returned():
                session.speech.doubt_unconfirmed()
                self._obey(Command(Intent.HELLO), Source.CHOSEN, answers=False)
            case VoiceStarted():
                session.timers.voice_started()
            case VoiceEnded(hearing=hearing):
                if hearing:
                    self.ears.hear(hearing)
                session.timers.voice_ended()
            case inputs.TimerFired(name):
                session.timers.ran_out(name)
            case SpeechFinished(number=number):
                session.speech.finished(number)
            case SoundStatus():
                self._sound_changed(given)
            case inputs.Tell(phrase) | SoundNotice(phrase=phrase):
                session.remark(phrase)
            case inputs.DownloadProgressed() | inputs.DownloadEnded():
                download.report(session, given)
            case inputs.LauncherTried(report):
                session.remark(report)
                session.scene.launcher_tried()
            case inputs.RulesRead():
                session.rule_files.answered(given)
            case inputs.FileGiven(FilePurpose.RULES) | inputs.RulesText():
                rule_choice.receive(session, given)
            case inputs.FileGiven() | inputs.BackupMade() | inputs.BackupsFound():
                backups.receive(session, given)
            case inputs.Restored():
                backups.receive(session, given)
            case inputs.EarMissing() | inputs.HomeScreenDue():
                in_browser.ask(session, given)
            case inputs.SavingChanged(works):
                session.memory.note_saving(works)
            case inputs.Failed():
                self._apologize()
            case inputs.ReaderLost():
                session.memory.try_settings(output="speech")
                self._follow_output()
                session.remark(Phrase("help-reader-lost"))
            case inputs.Closing(hurried):
                quitting.close(session, hurried)
            case _:
                (session.behind or session.scene).receive(given)

    def _obey_words(self, text: str, source: Source) -> None:
        spoken = source in (Source.SPOKEN, Source.DOUBTFUL)
        command = infer(self.session, self.session.language.parse(text), text, spoken)
        self._obey(command, source, text)

    def _obey(self, command: Command, source: Source, text: str = "", answers: bool = True) -> None:
        command = self._thread.follow(command)
        was_quiet = not self.session.speech.backlog
        session, before = self.session, self._begin_reply(Given(source, command))
        if is_too_long(text):
            session.remark(Phrase("common-too-long", most=MAX_LINE_LENGTH))
        else:
            self._in_turn(command, text, answers)
        silent = not any(isinstance(effect, Say | Cue) for effect in self._effects[before:])
        hushes = command.intent is Intent.SKIP or (command.intent is Intent.STOP and command.loose)
        if silent and text and hushes and was_quiet:  # There was nothing to skip.
            session.remark(session.scene.reminder() or Phrase("common-say-help"))
        elif silent and session.spoken and command.intent not in (Intent.STOP, Intent.SKIP):
            session.cue(Earcon.HEARD)

    def _in_turn(self, command: Command, text: str, answers: bool) -> None:
        """A line's later requests wait for the answer to a question that an earlier one raises."""
        session, asked, waiting = self.session, self.session.question, self._waiting
        self._waiting = None
        whole = asked and (asked.free_text or (asked.understands and asked.understands(text)))
        following = None if whole else command.then
        if not (answers and self._answer(command, text)):
            self._run(command)
        elif waiting and waiting.question is asked:
            following = following or waiting.command
        if following is None or session.closing:
            return
        if session.question and session.question is not asked and not session.menus.innermost:
            self._waiting = _Waiting(following, session.question)
        else:
            following = self._thread.follow(following)
            session.note_input(Given(session.given.source, following))
            self._in_turn(following, "", answers=False)

    def _begin_reply(self, given: Given) -> int:
        self.session.note_input(given)
        self.session.catch_keys(None)
        self._failures = 0
        if given.command and given.command.intent in (Intent.STOP, Intent.SKIP):
            self.session.speech.dismiss_present_line()
        if given.source is not Source.PIPED:
            self.session.speech.hush()
        return len(self._effects)

    def _touched(self, given: inputs.Commanded | inputs.Chose | inputs.Navigated) -> None:
        session = self.session
        match given:
            case inputs.Commanded(command):
                self._obey(command, Source.KEY)
            case inputs.Chose(number, label):
                menu = session.menu if self._showing.is_current(number) else None
                labels = [session.render(offer.label) for offer in menu.offers] if menu else []
                if label in labels:
                    self._begin_reply(Given(Source.CHOSEN))
                    self._focus.move_to(inputs.Spot(inputs.SpotKind.OFFER, labels.index(label)))
                    self._focus.take()
            case inputs.Navigated("back"):
                self._obey(Command(Intent.BACK if session.question else Intent.MENU), Source.KEY)
            case inputs.Navigated("take"):
                self._begin_reply(Given(Source.KEY))
                self._focus.take()
            case inputs.Navigated(move, aloud):
                self._begin_reply(Given(Source.KEY))
                self._focus.step(1 if move == "next" else -1, aloud)

    def _answer(self, command: Command, text: str) -> bool:
        """Returns whether it answered the open question, or took an offer."""
        session, question = self.session, self.session.question
        if question and question.read and question.read(command, text):
            return True
        menu = session.menu
        offer = menu.offer_for(command, text, session.language) if menu else None
        # A scene's own offer that stands for this very command is left to the command's handler.
        if offer and (question or command not in offer.commands):
            session.take(offer)
            return True
        if question is None:
            return False
        is_a_list = bool(menu and menu.numbered)
        if is_a_list and command.place_in_a_list is not None:
            session.remark(question.text)  # A number that is not on it must play no card.
            return True
        cancel = question.on_cancel or session.cancelled
        ways_out: dict[Intent, Action | None] = {
            Intent.SKIP: question.on_skip,
            Intent.DONT_KNOW: question.on_unsure,
            Intent.CANCEL: cancel,
            Intent.NO: cancel if is_a_list else None,
            Intent.BACK: question.on_back or cancel,
            Intent.NEGATED: question.on_cancel if session.scene.view else None,
        }
        if action := ways_out.get(command.intent):
            session.answer(action)
        return action is not None

    def _run(self, command: Command) -> None:
        # Imported late, since an opening needs no handler and the first sound should not wait.
        from voicegame.dialogue.handlers import dispatch

        dispatch(self.session, command)

    def _sound_changed(self, status: SoundStatus) -> None:
        session, before = self.session, self.session.status
        session.note_status(status)
        keep_speakable(session)
        download.offer_if_deafened(session, before)
        if before and status.speaking and not before.speaking and session.speech.paced:
            # The game went on unheard while there were no speakers.
            session.say(session.scene.position())
            if session.question:
                session.say(session.question.text)
        session.timers.voice_ended()

    def _apologize(self) -> None:
        """A second failure in a row lies in the scene itself, and would only come again."""
        session = self.session
        session.speech.hush()  # What was queued may never have reached the voice.
        self._failures += 1
        if self._failures == 1:
            saved = Phrase("help-game-is-saved") if session.game_is_saved else ""
            log = Phrase("help-log") if session.can(Command(Intent.DOCTOR)) else ""
            session.remark((Phrase("help-failed"), saved, Phrase("help-go-on"), log))
        if self._failures == 2 or session.scene.place is Place.NOWHERE:
            open_menu(session)

    def _follow_output(self) -> None:
        self.session.speech.set_paced(self.session.settings.output == "speech")

    def _settle(self) -> list[Emitted]:
        """Lets whatever was waiting for silence go ahead."""
        session = self.session
        self._follow_output()
        while not session.speech.backlog and not session.closing:
            session.speech.end_announcement()
            if not session.scene.advance():
                session.start_waiting()
                break
        session.menus.refresh()
        self._focus.settle()
        self.ears.settle()
        situation = self._showing.situation()
        outputs: list[Emitted] = [*self._effects, *[situation] * (situation != self._shown)]
        self._effects.clear()
        self._shown = situation
        return outputs
