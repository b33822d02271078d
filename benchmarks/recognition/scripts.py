"""What the synthetic player and the narrator say in the recognition benchmark."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from voicegame.dialogue.parser import parse
from voicegame.dialogue.play.resolve import resolve
from voicegame_models.cards import DECK, Card, Rank

_CHOICES = {
    Rank.ACE: ("as one", "as eleven"),
    Rank.TEN: ("plus", "minus"),
    Rank.TWO: ("double", "halve"),
}
_PHRASINGS = ("{rank}", "play {rank}", "play the {rank}", "{card}", "play the {card}")
_QUERIES = (
    "what's the total",
    "read my hand",
    "how many tokens",
    "whose turn is it",
    "stop",
    "repeat",
    "help",
    "what if i play the king",
    "give me a hint",
    "undo",
)


class Line(NamedTuple):
    text: str
    hand: tuple[Card, ...]

    def is_meant_by(self, heard: str) -> bool:
        return _meaning(heard, self.hand) == _meaning(self.text, self.hand)


def hand_with(rank: Rank | None, seed: str) -> tuple[Card, ...]:
    """Three cards at random, the first of them of this rank if one is given."""
    deck = random.Random(seed).sample(DECK, len(DECK))
    first = next(card for card in deck if rank in (None, card.rank))
    deck.remove(first)
    return (first, *deck[:2])


def commands(count: int, seed: str) -> Iterator[Line]:
    """Three moves to one other command, going through every rank and phrasing."""
    chance = random.Random(seed)
    ranks = chance.sample(list(Rank), len(Rank))
    for number in range(count):
        rank = ranks[number % len(ranks)]
        hand = hand_with(rank, f"{seed} {number}")
        if number % 4 == 3:
            yield Line(chance.choice(_QUERIES), hand)
            continue
        text = chance.choice(_PHRASINGS).format(rank=rank.name.lower(), card=_name(hand[0]))
        yield Line(f"{text} {chance.choice(_CHOICES.get(rank, ('',)))}".strip(), hand)


def readout(hand: tuple[Card, ...]) -> str:
    """Like the narrator's own, it names every held card, each a valid command."""
    return f"Total 22. Your turn. {'. '.join(map(_name, hand))}. Say {hand[0].rank.name.lower()}."


def _name(card: Card) -> str:
    return f"{card.rank.name} of {card.suit.name}".lower()


def _meaning(text: str, hand: tuple[Card, ...]) -> object:
    command = parse(text)
    return (command.intent, resolve(command.move, hand, 0)) if command.move else command
