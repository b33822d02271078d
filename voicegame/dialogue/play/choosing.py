"""Asks who goes next, after a card that lets its player say."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.dialogue.menus import also_by_name, numbered
from voicegame.dialogue.question import Question
from voicegame.dialogue.timers import Action
from voicegame_engine.rulebook import rulebook
from voicegame_models.cards import Move
from voicegame_models.game import View
from voicegame_models.phrase import Phrase


def who_is_next(
    move: Move, view: View, names: Sequence[str], play: Callable[[Move], None], cancel: Action
) -> Question | None:
    """None if there is no choice. Players are numbered, as a recognizer may not know a name."""
    seats = rulebook(view.rules).choosable(move, view.total, view.tokens, view.turn)
    if not seats:
        return None
    choices = [(names[seat], partial(play, move._replace(chosen=seat))) for seat in seats]
    offers = also_by_name(numbered(choices), [name for name, _ in choices])
    text = Phrase("play-who-is-next"), *(offer.description for offer in offers)
    return Question(text, offers, title=text[0], takes_card_keys=True, on_cancel=cancel)


def advice(move: Move, names: Sequence[str]) -> tuple[Phrase, ...]:
    return () if move.chosen is None else (Phrase("play-choose", name=names[move.chosen]),)
