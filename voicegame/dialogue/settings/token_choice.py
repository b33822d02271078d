"""Asks how many tokens a game starts with, against bots or at a table."""

from collections.abc import Iterable
from functools import partial

from voicegame.dialogue.menus import Offer
from voicegame.dialogue.question import Question
from voicegame.dialogue.session import Session
from voicegame.language.command import Command
from voicegame.language.details import Setup
from voicegame.language.intents import Intent
from voicegame_models.game import TOKEN_COUNTS
from voicegame_models.phrase import Phrase


def ask_tokens(session: Session) -> None:
    def choose(count: int) -> None:
        session.run(Command(Intent.NEW_GAME, Setup(tokens=count)))

    def offers(counts: Iterable[int]) -> tuple[Offer, ...]:
        return tuple(
            Offer(Phrase("table-tokens", tokens=n), partial(choose, n), number=n) for n in counts
        )

    session.ask(Question(Phrase("table-ask-tokens", counts=TOKEN_COUNTS), offers(TOKEN_COUNTS)))
