"""From a recognizer's hearing to a command: what to listen for, and what to act on."""

from collections.abc import Callable
from functools import partial

from voicegame.dialogue.attention import AWAKE_SECONDS
from voicegame.dialogue.code_words import code_vocabulary
from voicegame.dialogue.hearing.context import Certainty, Context, Verdict
from voicegame.dialogue.hearing.decision import judge
from voicegame.dialogue.hearing.misses import Misses
from voicegame.dialogue.play.moves import fitting
from voicegame.dialogue.play.resolve import Unplayable
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.session import Session, Source
from voicegame.dialogue.timers import Action, Alarm
from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Setting, Unfinished
from voicegame.language.intents import Intent, Topic, Trait
from voicegame_models.game import Rules
from voicegame_models.hearing import Hearing
from voicegame_models.phrase import Phrase
from voicegame_models.sound import Earcon

REST_OF_COMMAND_SECONDS = 1.5
BLIP_SECONDS = 0.14
_SILENCERS = (Intent.STOP, Intent.SKIP)
_ANSWERS = (Intent.YES, Intent.NO, Intent.MOVE)


class Ears:
    def __init__(self, session: Session, obey: Callable[[str, Source], None]) -> None:
        self._session = session
        self._obey = obey
        self._opening = ""  # An unfinished command, waiting for its rest.
        self.attention = session.attention
        self._rest = Alarm(session.timers, "rest_of_command", patient=True)
        self._awaited: tuple[Question | None, bool] = (None, False)
        self._misses = Misses(session)
        self._doubt_unresolved = False  # Nothing was heard clearly since the last doubtful thing.

    def context(self) -> Context:
        session = self._session
        wake_word = self.attention.wake_word if self.attention.uses_wake_word else ""
        if self.attention.asleep and not self.attention.attentive:
            return Context(session.language, frozenset({Topic.ASLEEP}), wake_word=wake_word)
        topics = session.scene.topics | {Topic.ALWAYS, Topic.SETTINGS}
        topics |= session.behind.topics if session.behind else set()
        question, view = session.question, session.scene.view
        repeatable, phrases = (question.repeatable, question.phrases) if question else ((), ())
        answers = menu.spoken_answers(session.language) if (menu := session.menu) else ()
        if question and question.free_text:
            topics = frozenset({Topic.SPELLING})
        elif Topic.MENU in topics and not session.question:
            repeatable = code_vocabulary(session)
        return Context(
            session.language,
            topics,
            hand=view.hand if view else (),
            total=view.total if view else 0,
            rules=view.rules if view else Rules(),
            answers=(*answers, *phrases),
            asked_about=card.rank if question and (card := session.scene.asking_about) else None,
            repeatable=repeatable,
            wake_word=wake_word,
            free_text=bool(question and question.free_text),
            understands=self._understands,
            vigilant=bool(question and question.on_lapse not in (None, question.on_cancel)),
        )

    @property
    def awaits_rest(self) -> bool:
        return bool(self._opening)

    def settle(self) -> None:
        """Called at the end of every batch."""
        session, attention, question = self._session, self.attention, self._session.question
        if not attention.uses_wake_word:
            return
        # An answer needs no wake word, from when the question starts until a while after it.
        stage = (question, session.speech.backlog > 0)
        answerable = question and not question.needs_wake_word and session.speech.paced
        if answerable and not attention.asleep and stage != self._awaited:
            self._awaited = stage
            attention.awake.begin(AWAKE_SECONDS)
        due = session.listening and session.settings.listening == "auto" and not session.closing
        if due and session.memory.first_time("explaining the wake word"):
            session.remark(Phrase("help-wake-word", word=attention.wake_word))

    def keyboard_used(self) -> None:
        self._opening = ""
        self._misses.forget()
        self._rest.cancel()

    def hear(self, hearing: Hearing) -> None:
        session = self._session
        verdict = judge(hearing, self.context())
        sure = verdict.certainty is Certainty.SURE
        text = verdict.text
        if not (session.menu and text in session.menu.spoken_answers(session.language)):
            text = self.attention.without_wake_word(text)  # Which may itself be on offer.
        command, attentive = self._parse(text), self.attention.attentive
        addressed = attentive or (text != verdict.text and not self.attention.asleep)
        blip = self._is_blip(hearing) and command.intent not in _SILENCERS
        if self.attention.reader_busy.holds and command.of(Setting).setting != "chat":
            return
        if blip or verdict.certainty is Certainty.IGNORE:
            self._misses.not_understood(hearing, attentive)
        elif not addressed:
            if sure and self._needs_no_wake_word(command):
                self._obey(text, Source.SPOKEN)
            else:
                self._misses.not_understood(hearing, attentive=False)
        elif not sure and self._is_background(hearing, command):
            self._misses.not_understood(hearing, attentive=False)
        elif verdict.certainty is Certainty.NEAR_MISS:
            self._guess(command, text)
        elif not text:
            session.speech.hush()
            self.attention.wake()
            session.cue(Earcon.HEARD)
        else:
            if sure:
                self._misses.know_voice(hearing)
            self._understand(text, verdict)

    def _understands(self, text: str) -> bool:
        question = self._session.question
        if question and question.understands:
            return question.understands(text)
        return self._session.scene.understands(text)

    def _parse(self, text: str) -> Command:
        return self._session.language.parse(text)

    def _needs_no_wake_word(self, command: Command) -> bool:
        waking = command.intent is Intent.WAKE and self.attention.asleep
        quoted = self.attention.reset_quoted.holds
        return waking or (command.intent is Intent.RESET_SPEECH and not quoted)

    def _is_blip(self, hearing: Hearing) -> bool:
        """Under the narrator's echo, only the peaks of a television are heard, and fit anything."""
        short = hearing.end > 0 and hearing.end - hearing.start < BLIP_SECONDS
        return short and self._session.speech.backlog > 0

    def _is_background(self, hearing: Hearing, command: Command) -> bool:
        """A television gives doubt after doubt, and each would cut the narrator off to ask."""
        amid_talk, narrating = hearing.since_talk is not None, self._session.speech.backlog > 0
        if command.intent in _SILENCERS and not amid_talk:
            return False
        if self._doubt_unresolved:
            return amid_talk or narrating
        return amid_talk and narrating

    def _understand(self, text: str, verdict: Verdict) -> None:
        session, sure = self._session, verdict.certainty is Certainty.SURE
        text = self._joined(text)
        command, question, menu = self._parse(text), session.question, session.menu
        answers = bool(menu and menu.offer_for(command, text, session.language))
        if question and question.free_text:
            self._accept(text, sure)
        elif self._understands(text):
            if sure or not question:
                self._accept(text, sure)
            else:
                self._ask_if_said(text)
        elif not answers and self._is_trailing(command):
            return
        elif not answers and self._is_opening(command, text):
            self._opening = text
            session.scene.hesitated()
            give_up = partial(self._give_up_waiting, sure)
            self._rest.set(REST_OF_COMMAND_SECONDS, give_up)
            if self.attention.uses_wake_word:
                self.attention.awake.begin(REST_OF_COMMAND_SECONDS)
        elif command.intent is Intent.UNKNOWN and not answers:
            self._misses.near_miss()
        elif sure or self._can_act_on_doubt(command):
            self._accept(text, sure)
        elif command == self._misses.doubted and not verdict.assumed:
            self._accept(text, sure=True)  # Twice in a row is no accident.
        elif verdict.free and not session.question and command.intent not in _ANSWERS:
            self._ask_if_said(text)
        else:
            self._misses.near_miss(command)

    def _guess(self, command: Command, text: str) -> None:
        """A short word may never be heard well in some voice, and that must be no dead end."""
        question = self._session.question
        askable = command.intent not in (*_ANSWERS, Intent.UNKNOWN, Intent.UNFINISHED)
        busy = self._session.speech.backlog or (question and question.on_displaced)
        if askable and not busy and command == self._misses.guessed:
            self._misses.forget()
            self._ask_if_said(text)
        else:
            self._misses.near_miss()
            self._misses.guessed = command

    def _ask_if_said(self, text: str) -> None:
        session = self._session
        decline: Action = partial(session.remark, Phrase("common-cancelled"))
        if question := session.question:
            decline = partial(session.ask, question)

        def accept() -> None:
            if question and question.understands:
                session.reopen(question)
            self._accept(text, True)

        asking = Phrase("hearing-did-you-say", words=text.strip(" .?!¿¡।"))
        session.speech.hush()
        session.ask(confirmation(asking, accept, decline))

    def _joined(self, text: str) -> str:
        opening, self._opening = self._opening, ""
        self._rest.cancel()
        whole = f"{opening} {text}"
        return whole if opening and self._parse(whole).intent is not Intent.UNKNOWN else text

    def _is_trailing(self, command: Command) -> bool:
        """The late end of a move that has been acted on, as in "five … of hearts"."""
        if command.intent is not Intent.MOVE or command.move is None:
            return False
        only_a_suit = command.move == MoveRequest(suit=command.move.suit)
        just_played = self._session.scene.just_took_spoken_move and not self._session.question
        return only_a_suit or just_played

    def _is_opening(self, command: Command, text: str) -> bool:
        """Also "thirty" and "make thirty", which could yet become "thirty three"."""
        if command.intent is Intent.MOVE and self._session.language.could_continue(text):
            view = self._session.scene.view
            if self._session.question or not (view and command.move and command.move.result):
                return not self._answers_choice(text)
            longer = (MoveRequest(result=command.move.result + unit) for unit in range(1, 10))
            fits = [fitting(each, view) for each in (command.move, *longer)]
            return isinstance(fits[0], Unplayable) or any(isinstance(f, list) for f in fits[1:])
        return command.intent is Intent.UNFINISHED

    def _answers_choice(self, text: str) -> bool:
        phrases = self._session.question.phrases if self._session.question else ()
        return text in phrases and not any(other.startswith(f"{text} ") for other in phrases)

    def _give_up_waiting(self, sure: bool) -> None:
        opening, self._opening = self._opening, ""
        command = self._parse(opening)
        if command.intent is Intent.MOVE and command.move and self._session.scene.view:
            if self._session.question or command.move.result is not None:
                self._accept(opening, sure=False)
        elif sure and command.of(Unfinished).only_the_verb and not self._session.speech.backlog:
            self._accept(opening, sure=True)
        else:
            self._misses.near_miss()

    def _can_act_on_doubt(self, command: Command) -> bool:
        session = self._session
        if command.intent is Intent.NO:
            return session.question is not None and session.question.lapse_seconds is not None
        if command.intent is not Intent.MOVE or command.move is None:
            # A spoken "quit" only ever opens a question.
            return command.intent.has(Trait.HARMLESS) or command.intent is Intent.QUIT
        scene, view = session.scene, session.scene.view
        if not (scene.awaits_move and view):
            return False
        if session.question and scene.asking_about:
            return True
        moves = fitting(command.move, view)
        return isinstance(moves, list) or moves.instead is not None

    def _accept(self, text: str, sure: bool) -> None:
        self._misses.forget()
        self._doubt_unresolved = not sure
        self.attention.awake.end()
        self._obey(text, Source.SPOKEN if sure else Source.DOUBTFUL)
