"""What the synthetic player and the narrator say in the recognition benchmark."""

import random
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import product
from typing import NamedTuple

from benchmarks.recognition.setup import Hand, context_for
from voicegame.dialogue.hearing.meaning import Stake, meaning_of
from voicegame.language.intents import Topic, Trait
from voicegame.language.language import ENGLISH, load_language
from voicegame_models.cards import DECK, Card, Rank
from voicegame_models.codes import CODE_LENGTH, CODE_WORDS, code_digits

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
    hand: Hand


def hand_with(rank: Rank | None, seed: str) -> Hand:
    """Three cards at random, the first of them of this rank if one is given."""
    deck = random.Random(seed).sample(DECK, len(DECK))
    first = next(card for card in deck if rank in (None, card.rank))
    deck.remove(first)
    return (first, *deck[:2])


def hand_resembling(text: str, code: str) -> Hand:
    """The three ranks whose names are spelt most like a word of the text."""
    names = load_language(code).words.ranks

    def likeness(rank: Rank) -> float:
        pairs = product(names[rank], text.split())
        return max(SequenceMatcher(None, name, word).ratio() for name, word in pairs)

    return tuple(hand_with(rank, text)[0] for rank in nlargest(3, Rank, key=likeness))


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


def from_grammar(count: int, seed: str, code: str) -> Iterator[Line]:
    """The same mix in any language, from its own sentences. Short ones are likelier."""
    chance, language = random.Random(seed), load_language(code)
    moves = language.sayable([Topic.GAME]).items()
    listed = [entry for topic in (Topic.GAME, Topic.ALWAYS) for entry in language.listed(topic)]
    sayable = language.sayable([Topic.GAME, Topic.ALWAYS])
    asked = {entry.intent for entry in listed if entry.intent.has(Trait.HARMLESS)}
    queries = [text for text, each in sayable.items() if each.intent in asked and not each.move]
    ranks = chance.sample(list(Rank), len(Rank))
    for number in range(count):
        rank = ranks[number % len(ranks)]
        hand = hand_with(rank, f"{seed} {number}")
        texts = queries
        if number % 4 != 3:
            named = (text for text, each in moves if each.move and each.move.rank is rank)
            texts = [text for text in named if _is_whole_move(text, hand, code)]
        lengths = Counter(len(text.split()) for text in texts)
        weights = [1 / (len(text.split()) * lengths[len(text.split())]) for text in texts]
        yield Line(chance.choices(texts, weights)[0], hand)


def at_the_menu(count: int, seed: str) -> Iterator[Line]:
    """Tables' codes in words and in digits, and the menu's own commands."""
    chance, language = random.Random(seed), load_language(ENGLISH)
    for number in range(count):
        code = " ".join(chance.sample(CODE_WORDS, CODE_LENGTH))
        digits = " ".join(language.words.digits[int(digit)] for digit in code_digits(code))
        item = chance.choice(language.listed(Topic.MENU)).example
        yield Line((f"join {code}", item, f"join {code}", f"join {digits}")[number % 4], ())


def _name(card: Card) -> str:
    return f"{card.rank.name} of {card.suit.name}".lower()


def _is_whole_move(text: str, hand: Hand, language: str) -> bool:
    meaning = meaning_of(text, context_for(hand, language))
    return bool(meaning and meaning.stake is Stake.PLAY and len(meaning.detail) == 1)
