"""The dialogue's one entrance: an input goes in, and a list of effects comes out."""

from collections.abc import Callable, Iterable
from random import Random

from voicegame.dialogue import general, preferences
from voicegame.dialogue.command import Command, Intent
from voicegame.dialogue.effects import Cue, Effect, Say
from voicegame.dialogue.hearing.ears import Ears
from voicegame.dialogue.inputs import (
    Closing,
    DownloadEnded,
    DownloadProgressed,
    Failed,
    Input,
    KeyPressed,
    ReaderLost,
    SavingChanged,
    Tell,
    TimerFired,
    Typed,
    Typing,
)
from voicegame.dialogue.key_control import KeyControl
from voicegame.dialogue.parser import MAX_LINE_LENGTH, parse
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.scenes import download, navigation
from voicegame.dialogue.scenes.online_table import OnlineTable
from voicegame.dialogue.session import Remembered, Session, Source, Timer
from voicegame_models.hearing import VoiceEnded, VoiceStarted
from voicegame_models.sound import Earcon, SoundNotice, SoundStatus, SpeechFinished

REMINDER_SECONDS = 45.0
# These must not run out in the middle of the very words that they are waiting for.
_WAIT_FOR_THE_SPEAKER = (Timer.LAPSE, Timer.REST_OF_COMMAND, Timer.TRAILING_WORDS, Timer.AWAKE)

Opening = Callable[[Session], None]


class Dialogue:
    def __init__(self, remembered: Remembered, chance: Random) -> None:
        self.session = Session(remembered, chance, self._run)
        self.ears = Ears(self.session, self._obey)
        self.keys = KeyControl(self.session, self.ears.attention, self._obey)
        self._someone_speaks = False
        self._failures = 0  # Since the player's last command.

    def open(self, opening: Opening, notices: Iterable[Input] = ()) -> list[Effect]:
        self._follow_output()
        for notice in notices:
            self._take(notice)
        opening(self.session)
        return self._settle()

    def handle(self, given: Input) -> list[Effect]:
        self.session.speech.end_announcement()
        if not self.session.closing:
            self._take(given)
        elif isinstance(given, SpeechFinished):
            self.session.speech.finished(given.number)
        elif isinstance(given, Failed):
            self.session.speech.hush()
        elif isinstance(given, Tell):
            self.session.remark(given.text)
        return self._settle()

    def _take(self, given: Input) -> None:
        session = self.session
        match given:
            case Typed(text, piped):
                self.ears.keyboard_used()
                session.cancel(Timer.AWAKE)
                text = self.ears.attention.without_wake_word(text) or text
                self._obey(text, Source.PIPED if piped else Source.TYPED)
            case Typing(echo):
                self.keys.typing(echo)
                session.scene.hesitated()
            case KeyPressed(name):
                session.reminded = False
                session.cancel(Timer.REMINDER)
                self.ears.keyboard_used()
                self.keys.press(name)
            case VoiceStarted():
                self._someone_speaks = True
            case VoiceEnded(hearing=hearing):
                if hearing:
                    self.ears.hear(hearing)
                self._speaker_finished()
            case TimerFired(name) if self._someone_speaks and name in _WAIT_FOR_THE_SPEAKER:
                session.overdue.add(name)
            case TimerFired(name):
                session.fire(name)
            case SpeechFinished(number=number):
                session.speech.finished(number)
            case SoundStatus():
                self._sound_changed(given)
            case Tell(text):
                session.remark(text)
            case SoundNotice():
                session.remark(vars(given).get("phrase") or vars(given)["text"])
            case DownloadProgressed() | DownloadEnded():
                download.report(session, given)
            case SavingChanged(works):
                session.saving_works = works
            case Failed():
                self._apologize()
            case ReaderLost():
                self._lose_reader()
            case Closing(hurried):
                navigation.close(session, hurried)
            case _ if isinstance(session.scene, OnlineTable):
                session.scene.receive(given)

    def _obey(self, text: str, source: Source) -> None:
        session, command = self.session, parse(text)
        session.source, session.input_text, session.reminded = source, text, False
        session.cancel(Timer.REMINDER)
        self.keys.leave_modes()
        self._failures = 0
        if source is not Source.PIPED:
            session.speech.hush()
        before = len(session.effects)
        if len(text) > MAX_LINE_LENGTH:
            session.remark(f"That line is too long. The most is {MAX_LINE_LENGTH} characters.")
        elif not self._answer(command, text):
            self._run(command)
        silent = not any(isinstance(effect, Say | Cue) for effect in session.effects[before:])
        if silent and session.spoken and command.intent is not Intent.STOP:
            session.cue(Earcon.HEARD)

    def _answer(self, command: Command, text: str) -> bool:
        session, question = self.session, self.session.question
        if question is None:
            return False
        if question.read and question.read(command, text):
            return True
        action = next((o.action for o in question.options if o.matches(command, text)), None)
        if action is None and command.intent is Intent.STOP and command.value == "skip":
            action = question.on_skip
        if action is None and command.intent in (Intent.CANCEL, Intent.BACK):
            going_back = question.on_back if command.intent is Intent.BACK else None
            action = going_back or question.on_cancel or self._cancelled
        if action is None and command.intent is Intent.NEGATED and session.scene.view:
            action = question.on_cancel
        if action:
            session.close_question()
            action()
        return action is not None

    def _cancelled(self) -> None:
        self.session.remark("Cancelled.")

    def _run(self, command: Command) -> None:
        session = self.session
        if not (
            session.scene.handle(command)
            or navigation.handle(session, command)
            or preferences.handle(session, command)
            or self.keys.handle(command)
            or general.handle(session, command)
        ):
            general.refuse(session, command)

    def _sound_changed(self, status: SoundStatus) -> None:
        session = self.session
        before, session.status = session.status, status
        if before and status.recognizer == "vosk" != before.recognizer:
            session.remark("I am listening with Vosk.")
        if before and status.speaking and not before.speaking and session.speech.paced:
            # The game went on unheard while there were no speakers.
            session.say(session.scene.position())
            if session.question:
                session.say(session.question.text)
        self._speaker_finished()

    def _speaker_finished(self) -> None:
        self._someone_speaks = False
        self.session.fire_overdue()

    def _apologize(self) -> None:
        """A second failure in a row lies in the scene itself, and would only come again."""
        session = self.session
        session.speech.hush()  # What was queued may never have reached the voice.
        self._failures += 1
        if self._failures == 1:
            session.remark(
                "Something went wrong inside the game."
                + " Your game is saved." * session.game_is_saved
                + ' You can go on. The details are in a log, which "doctor" names.'
            )
        if self._failures == 2 or type(session.scene) is Scene:
            navigation.open_menu(session)

    def _lose_reader(self) -> None:
        session = self.session
        session.settings = session.settings.changed(output="speech")
        self._follow_output()
        session.remark(
            "I cannot reach a screen reader, so I will speak."
            ' If yours reads the terminal, say "use text".'
        )

    def _follow_output(self) -> None:
        self.session.speech.set_paced(self.session.settings.output == "speech")

    def _settle(self) -> list[Effect]:
        """Lets whatever was waiting for silence go ahead."""
        session = self.session
        self._follow_output()
        while not session.speech.backlog and not session.closing:
            session.speech.end_announcement()
            if not session.scene.advance():
                self._start_waiting()
                break
        self.ears.attention.await_answer()
        self.ears.attention.explain_wake_word()
        effects = session.effects.copy()
        session.effects.clear()
        return effects

    def _start_waiting(self) -> None:
        session, question = self.session, self.session.question
        if question and question.lapse_seconds and not session.running(Timer.LAPSE):
            session.after(Timer.LAPSE, question.lapse_seconds, self._lapse)
        if not session.reminded and not session.running(Timer.REMINDER):
            session.after(Timer.REMINDER, REMINDER_SECONDS, self._remind)

    def _lapse(self) -> None:
        question = self.session.question
        self.session.close_question()
        if question and question.on_lapse:
            question.on_lapse()

    def _remind(self) -> None:
        session = self.session
        if session.speech.backlog or session.scene.busy:
            return
        session.reminded = True
        text = session.question.text if session.question else session.scene.reminder()
        if text and not session.asleep:
            session.remark(text)
