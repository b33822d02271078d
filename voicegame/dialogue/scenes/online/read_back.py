"""Online there is no undo, so a spoken move is read back, with a moment to cancel it."""

from collections.abc import Sequence

from voicegame.dialogue.play.wording import move_name
from voicegame.dialogue.question import Question, confirmation
from voicegame.dialogue.session import Session
from voicegame.dialogue.timers import Action
from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame_models.cards import Move
from voicegame_models.phrase import Phrase

READ_BACK_SECONDS = 2.0


class ReadBack:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._question: Question | None = None

    def ask(self, move: Move, names: Sequence[str], send: Action) -> None:
        chosen = (
            "" if move.chosen is None else Phrase("play-chosen", own=False, name=names[move.chosen])
        )
        text = Phrase("common-sentence", words=move_name(move)), chosen
        question = self._question = confirmation(text, send, self._decline)
        question.lapse_seconds, question.on_lapse = READ_BACK_SECONDS, send
        question.always_lapses, question.read = True, self._objects
        self._session.ask(question)

    def withdraw(self, still_waits: bool = True) -> None:
        """`still_waits` is whether the table goes on waiting for a move."""
        if self._question and self._question is self._session.question:
            self._session.close_question()
            if still_waits:
                self._decline()
            else:
                self._session.remark(Phrase("turn-nothing-played"))

    def _objects(self, command: Command, text: str) -> bool:
        """Anything but a yes holds the move back. Another move then goes on as usual."""
        if command.intent is Intent.YES:
            return False
        another = command.intent in (Intent.MOVE, Intent.CORRECT) and command.move
        self.withdraw(still_waits=not another)
        return not another

    def _decline(self) -> None:
        self._session.remark(Phrase("turn-not-played"))
