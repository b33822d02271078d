"""The names of cards, moves and amounts, as they are spoken."""

from collections.abc import Sequence

from voicegame_engine.scoring import outcome
from voicegame_models.cards import Card, Choice, Move, Rank

_SPECIAL_EFFECTS = {
    Rank.ACE: "plus 1 or 11",
    Rank.TWO: "double or halve",
    Rank.FOUR: "plus 4, reverse",
    Rank.NINE: "no change",
    Rank.TEN: "plus or minus 10",
    Rank.JACK: "skip",
}
CHOICE_NAMES = {
    Choice.ONE: "plus 1",
    Choice.ELEVEN: "plus 11",
    Choice.PLUS_TEN: "plus 10",
    Choice.MINUS_TEN: "minus 10",
    Choice.DOUBLE: "double",
    Choice.HALVE: "halve",
}
_PLAYED_AS = {
    Choice.ONE: " as 1",
    Choice.ELEVEN: " as 11",
    Choice.PLUS_TEN: ", plus 10",
    Choice.MINUS_TEN: ", minus 10",
    Choice.DOUBLE: ", doubling",
    Choice.HALVE: ", halving",
    None: "",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def tokens_in_words(count: int) -> str:
    return "one token" if count == 1 else "two tokens"


def rank_name(rank: Rank) -> str:
    return rank.name.lower()


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {card.suit.name.lower()}"


def ranks(hand: Sequence[Card]) -> str:
    return ", ".join(rank_name(card.rank) for card in hand)


def effect(rank: Rank) -> str:
    return _SPECIAL_EFFECTS.get(rank) or f"plus {outcome(0, rank, None).total}"


def card_with_effect(card: Card) -> str:
    return f"{capital(card_name(card))}, {effect(card.rank)}."


def move_name(move: Move) -> str:
    return card_name(move.card) + _PLAYED_AS[move.choice]


def short_move_name(move: Move) -> str:
    """Worded so that the player can say it back."""
    rank = rank_name(move.card.rank)
    if move.choice is None or move.card.rank is Rank.ACE:
        return rank + _PLAYED_AS[move.choice]
    return f"{rank} {CHOICE_NAMES[move.choice].removesuffix(' 10')}"
