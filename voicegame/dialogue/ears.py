"""From a recognizer's hearing to a command: the wake word, split commands and near misses."""

import re
from collections.abc import Callable
from functools import partial

from voicegame.dialogue.command import Command, Intent, MoveRequest
from voicegame.dialogue.context import Certainty, Context, Topic
from voicegame.dialogue.decision import judge
from voicegame.dialogue.effects import Cue
from voicegame.dialogue.online_entry import CODE_VOCABULARY
from voicegame.dialogue.parser import parse
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.resolve import Unplayable, resolve
from voicegame.dialogue.seat import Seat
from voicegame.dialogue.session import Session, Source, Timer
from voicegame_models.hearing import Hearing
from voicegame_models.sound import Earcon, Sound

REST_OF_COMMAND_SECONDS = 1.5
AWAKE_SECONDS = 8.0
_MISS_MEMORY_SECONDS = 15.0
_SHORT_PHRASE_SECONDS = 2.0
_IGNORED_BEFORE_HELP = 3

# Doing one of these by mistake costs only a sentence, so a doubtful hearing is enough.
_HARMLESS = {
    *(Intent.TOTAL, Intent.HAND, Intent.TOKENS, Intent.TURN, Intent.DIRECTION, Intent.STATUS),
    *(Intent.LAST_PLAYS, Intent.WHAT_IF, Intent.SAFE_CARDS, Intent.STOP, Intent.REPEAT),
    *(Intent.HELP, Intent.HELLO, Intent.EXPLAIN, Intent.NEGATED, Intent.CANCEL),
    *(Intent.CODE, Intent.SPELL_CODE, Intent.PLAYERS, Intent.MORE_TIME),
}


class Ears:
    def __init__(self, session: Session, obey: Callable[[str, Source], None]) -> None:
        self._session = session
        self._obey = obey
        self._opening = ""  # An unfinished command, waiting for its rest.
        self._awaited: tuple[Question | None, bool] = (None, False)
        self._wake_word_explained = False
        self._misses = self._ignored = 0
        self._doubted: Command | None = None

    @property
    def uses_wake_word(self) -> bool:
        settings = self._session.settings
        if settings.listening == "auto":
            # A screen reader's speech does not pass through the mixer, so it cannot be cancelled.
            return settings.output != "speech" and not settings.headphones
        return settings.listening == "wake-word"

    @property
    def attentive(self) -> bool:
        """Whether speech counts without the wake word."""
        session = self._session
        return session.running(Timer.AWAKE) or not (session.asleep or self.uses_wake_word)

    def context(self) -> Context:
        session = self._session
        wake_word = session.settings.wake_word if self.uses_wake_word else ""
        if session.asleep and not self.attentive:
            return Context(frozenset({Topic.ASLEEP}), wake_word=wake_word)
        topics = session.scene.topics | {Topic.ALWAYS, Topic.SETTINGS}
        question, view = session.question or session.scene.menu, session.scene.view
        repeatable = question.repeatable if question else ()
        if question and question.free_text:
            topics = frozenset({Topic.SPELLING})
        elif Topic.MENU in topics and not session.question:
            repeatable = CODE_VOCABULARY
        return Context(
            topics,
            hand=view.hand if view else (),
            total=view.total if view else 0,
            answers=question.spoken_answers if question else (),
            repeatable=repeatable,
            wake_word=wake_word,
        )

    def wake(self) -> None:
        """For the talk key and the wake word: the next command needs neither."""
        self._session.speech.hush()
        self._session.after(Timer.AWAKE, AWAKE_SECONDS)
        self._session.cancel(Timer.READER_BUSY)
        self._cue(Earcon.HEARD)

    def explain_wake_word(self) -> None:
        """Last in its batch, so that a screen reader cannot follow the wake word with a card."""
        session = self._session
        due = session.listening and self.uses_wake_word and not session.closing
        if due and not self._wake_word_explained and session.settings.listening == "auto":
            self._wake_word_explained = True
            session.remark(
                "Before a spoken command, press the talk key, or say"
                f' "{session.settings.wake_word}".'
            )

    def await_answer(self) -> None:
        """An answer needs no wake word, from when the question starts until a while after it."""
        session, question = self._session, self._session.question
        stage = (question, session.speech.backlog > 0)
        answerable = question and not question.needs_wake_word and session.speech.paced
        if answerable and self.uses_wake_word and not session.asleep and stage != self._awaited:
            self._awaited = stage
            session.after(Timer.AWAKE, AWAKE_SECONDS)

    def keyboard_used(self) -> None:
        self._misses, self._doubted, self._opening = 0, None, ""
        self._session.cancel(Timer.REST_OF_COMMAND)

    def hear(self, hearing: Hearing) -> None:
        session = self._session
        verdict = judge(hearing, self.context())
        sure = verdict.certainty is Certainty.SURE
        text = self.without_wake_word(verdict.text)
        addressed = self.attentive or (text != verdict.text and not session.asleep)
        if verdict.certainty is Certainty.IGNORE:
            self._ignore(hearing)
            return
        if session.running(Timer.READER_BUSY) and parse(text).setting != "chat":
            return
        if not addressed:
            if sure and self._needs_no_wake_word(parse(text)):
                self._obey(text, Source.SPOKEN)
        elif verdict.certainty is Certainty.NEAR_MISS:
            self._miss()
        elif not text:
            self.wake()
        else:
            self._understand(text, sure)

    def without_wake_word(self, text: str) -> str:
        wake_word = r"\W+".join(map(re.escape, self._session.settings.wake_word.split()))
        return re.sub(rf"^\W*{wake_word}\b\W*", "", text, flags=re.IGNORECASE)

    def _needs_no_wake_word(self, command: Command) -> bool:
        waking = command.intent is Intent.WAKE and self._session.asleep
        quoted = self._session.running(Timer.RESET_QUOTED)
        return waking or (command.intent is Intent.RESET_SPEECH and not quoted)

    def _understand(self, text: str, sure: bool) -> None:
        session = self._session
        text = self._joined(text)
        command, question = parse(text), session.question or session.scene.menu
        answers = bool(question and any(o.matches(command, text) for o in question.options))
        if question and question.free_text:
            self._accept(text, sure)
        elif self._is_trailing(command):
            return
        elif not answers and self._is_opening(command, text):
            self._opening = text
            session.scene.hesitated()
            give_up = partial(self._give_up_waiting, sure)
            session.after(Timer.REST_OF_COMMAND, REST_OF_COMMAND_SECONDS, give_up)
            if self.uses_wake_word:
                session.after(Timer.AWAKE, REST_OF_COMMAND_SECONDS)
        elif command.intent is Intent.UNKNOWN and not answers:
            self._miss()
        elif sure or self._can_act_on_doubt(command):
            self._accept(text, sure)
        elif command == self._doubted:
            self._accept(text, sure=True)  # Twice in a row is no accident.
        else:
            self._miss(command)

    def _joined(self, text: str) -> str:
        opening, self._opening = self._opening, ""
        self._session.cancel(Timer.REST_OF_COMMAND)
        whole = f"{opening} {text}"
        return whole if opening and parse(whole).intent is not Intent.UNKNOWN else text

    def _is_trailing(self, command: Command) -> bool:
        """The late end of a move that has been acted on, as in "five … of hearts"."""
        if command.intent is not Intent.MOVE or command.move is None:
            return False
        only_a_suit = command.move == MoveRequest(suit=command.move.suit)
        just_played = self._session.running(Timer.TRAILING_WORDS) and not self._session.question
        return only_a_suit or just_played

    def _is_opening(self, command: Command, text: str) -> bool:
        """Also "thirty" and "make thirty", which could yet become "thirty three"."""
        if command.intent is Intent.MOVE and text.endswith("ty"):
            view = self._session.scene.view
            if self._session.question or not (view and command.move and command.move.result):
                return not self._answers_choice(text)
            longer = (MoveRequest(result=command.move.result + unit) for unit in range(1, 10))
            fits = [resolve(each, view.hand, view.total) for each in (command.move, *longer)]
            return isinstance(fits[0], Unplayable) or any(isinstance(f, list) for f in fits[1:])
        return command.intent is Intent.UNFINISHED

    def _answers_choice(self, text: str) -> bool:
        phrases = self._session.question.phrases if self._session.question else ()
        return text in phrases and not any(other.startswith(f"{text} ") for other in phrases)

    def _give_up_waiting(self, sure: bool) -> None:
        opening, self._opening = self._opening, ""
        if parse(opening).intent is Intent.MOVE and self._session.scene.view:
            if self._session.question or opening.startswith("make"):
                self._accept(opening, sure=False)
        elif sure and opening.startswith("play") and not self._session.speech.backlog:
            self._accept(opening, sure=True)
        else:
            self._miss()

    def _can_act_on_doubt(self, command: Command) -> bool:
        session = self._session
        if command.intent is Intent.NO:
            return session.question is not None and session.question.lapse_seconds is not None
        if command.intent is not Intent.MOVE or command.move is None:
            return command.intent in _HARMLESS
        scene, view = session.scene, session.scene.view
        if not (isinstance(scene, Seat) and scene.turn and view):
            return False
        if session.question and scene.turn.asking_about:
            return True
        moves = resolve(command.move, view.hand, view.total)
        return isinstance(moves, list) or moves.instead is not None

    def _accept(self, text: str, sure: bool) -> None:
        session = self._session
        self._misses, self._ignored, self._doubted = 0, 0, None
        session.cancel(Timer.AWAKE)
        self._obey(text, Source.SPOKEN if sure else Source.DOUBTFUL)

    def _miss(self, doubted: Command | None = None) -> None:
        session = self._session
        self._cue(Earcon.MISSED)
        self._doubted = doubted
        session.after(Timer.MISSES, _MISS_MEMORY_SECONDS, self._forget_misses)
        session.scene.hesitated()
        if session.speech.backlog:
            return  # Over the narrator it may well be a television, so the cue is enough.
        self._misses += 1
        scene = session.scene
        if self._misses == 2 and isinstance(scene, Seat) and scene.turn and not session.question:
            session.remark("One card at a time. Say yes or no.")
            scene.offer_each_card(self._offer_check)
        elif self._misses > 3 and not session.question:
            self._offer_check()
        else:
            session.remark("Pardon?")

    def _ignore(self, hearing: Hearing) -> None:
        """Short phrases into a silence may be a lost player, so the one reminder comes early."""
        session = self._session
        waiting = self.attentive and not session.speech.backlog and not session.reminded
        short = hearing.end - hearing.start < _SHORT_PHRASE_SECONDS
        self._ignored = self._ignored + 1 if waiting and short else 0
        if self._ignored == _IGNORED_BEFORE_HELP:
            session.reminded = True
            session.cancel(Timer.REMINDER)
            session.remark('If that was for me, say "help".')

    def _forget_misses(self) -> None:
        self._misses, self._doubted = 0, None

    def _offer_check(self) -> None:
        session, self._misses = self._session, 0
        check = partial(session.run, Command(Intent.DOCTOR))
        decline = partial(session.remark, "You can also type.")
        session.ask(confirmation("Shall I check the microphone?", check, decline))

    def _cue(self, earcon: Earcon) -> None:
        self._session.emit(Cue(Sound(earcon=earcon)))
