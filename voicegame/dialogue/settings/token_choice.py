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
from voicegame_models.rule_set import MAX_TOKENS


def ask_tokens(session: Session) -> None:
    def choose(count: int) -> None:
        session.run(Command(Intent.NEW_GAME, Setup(tokens=count)))

    def offers(counts: Iterable[int]) -> tuple[Offer, ...]:
        return tuple(
            Offer(Phrase("table-tokens", tokens=n), partial(choose, n), number=n) for n in counts
        )

    def read(command: Command, _: str) -> bool:
        if command.bare_number is not None:
            session.answer(partial(choose, command.bare_number))
        return command.bare_number is not None

    every = Question(
        Phrase("table-ask-any-tokens", most=MAX_TOKENS), offers(range(1, MAX_TOKENS + 1)), read
    )
    other = Offer(Phrase("table-other-tokens"), partial(session.ask, every))
    text = Phrase("table-ask-tokens", counts=TOKEN_COUNTS)
    session.ask(Question(text, (*offers(TOKEN_COUNTS), other), read))
