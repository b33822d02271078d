"""From a recognizer's hearing to a command: what to listen for, and what to act on."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.command import Command, Intent, MoveRequest
from voicegame.dialogue.hearing.attention import Attention
from voicegame.dialogue.hearing.context import Certainty, Context, Topic
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.hearing.misses import Misses
from voicegame.dialogue.parser import parse
from voicegame.dialogue.play.resolve import Unplayable, resolve
from voicegame.dialogue.play.seat import Seat
from voicegame.dialogue.scenes.online_entry import CODE_VOCABULARY
from voicegame.dialogue.session import Session, Source, Timer
from voicegame_models.hearing import Hearing

REST_OF_COMMAND_SECONDS = 1.5
BLIP_SECONDS = 0.14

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
        self.attention = Attention(session)
        self._misses = Misses(session)
        self._doubt_unresolved = False  # Nothing was heard clearly since the last doubtful thing.

    def context(self) -> Context:
        session = self._session
        wake_word = session.settings.wake_word if self.attention.uses_wake_word else ""
        if session.asleep and not self.attention.attentive:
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

    def keyboard_used(self) -> None:
        self._opening = ""
        self._misses.forget()
        self._session.cancel(Timer.REST_OF_COMMAND)

    def hear(self, hearing: Hearing) -> None:
        session = self._session
        verdict = judge(hearing, self.context())
        sure = verdict.certainty is Certainty.SURE
        text = self.attention.without_wake_word(verdict.text)
        if self._is_blip(hearing) and parse(text).intent is not Intent.STOP:
            return
        addressed = self.attention.attentive or (text != verdict.text and not session.asleep)
        if verdict.certainty is Certainty.IGNORE:
            self._misses.ignored(hearing, self.attention.attentive)
            return
        if session.running(Timer.READER_BUSY) and parse(text).setting != "chat":
            return
        if not addressed:
            if sure and self.attention.needs_no_wake_word(parse(text)):
                self._obey(text, Source.SPOKEN)
        elif not sure and self._is_background(hearing, parse(text)):
            self._misses.ignored(hearing, attentive=True)
        elif verdict.certainty is Certainty.NEAR_MISS:
            self._misses.near_miss()
        elif not text:
            self.attention.wake()
        else:
            self._understand(text, sure)

    def _is_blip(self, hearing: Hearing) -> bool:
        """Under the narrator's echo, only the peaks of a television are heard, and fit anything."""
        short = hearing.end > 0 and hearing.end - hearing.start < BLIP_SECONDS
        return short and self._session.speech.backlog > 0

    def _is_background(self, hearing: Hearing, command: Command) -> bool:
        """A television gives doubt after doubt, and each would cut the narrator off to ask."""
        amid_talk, narrating = hearing.since_talk is not None, self._session.speech.backlog > 0
        if command.intent is Intent.STOP and not amid_talk:
            return False
        if self._doubt_unresolved:
            return amid_talk or narrating
        return amid_talk and narrating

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
            if self.attention.uses_wake_word:
                session.after(Timer.AWAKE, REST_OF_COMMAND_SECONDS)
        elif command.intent is Intent.UNKNOWN and not answers:
            self._misses.near_miss()
        elif sure or self._can_act_on_doubt(command):
            self._accept(text, sure)
        elif command == self._misses.doubted:
            self._accept(text, sure=True)  # Twice in a row is no accident.
        else:
            self._misses.near_miss(command)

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
            self._misses.near_miss()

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
        self._misses.forget()
        self._doubt_unresolved = not sure
        session.cancel(Timer.AWAKE)
        self._obey(text, Source.SPOKEN if sure else Source.DOUBTFUL)
