"""What the ears find in the speakers who are not held out, with what each of them meant."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import cycle, islice
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from benchmarks.recognition.corpus import SENTENCES, Corpus, Sample, by_telephone
from benchmarks.recognition.scripts import at_the_menu, from_grammar, hand_with
from benchmarks.recognition.setup import Contender, Hand, context_for, engines_for, first_column
from tests.support.room import at_level
from tests.support.voices import VOICES, synthesize
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.language.intents import Topic
from voicegame.language.language import ENGLISH, LOCALES, load_language
from voicegame_audio.listening.echo.blocks import RATE
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import calibration
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_audio.listening.recordings import hearings
from voicegame_audio.listening.silero import load_silero

_EVERYDAY = first_column(LOCALES / "en" / "sentences.tsv")
_DECOYS = 30


class Example(NamedTuple):
    group: str
    name: str
    text: str
    hand: Hand
    language: str
    found: list[Findings]  # For each utterance that the listener made of it.


def collect(contender: Contender, corpus: Corpus) -> Iterator[Example]:
    groups = _groups(corpus) if corpus.language == ENGLISH else _translated_groups(corpus)
    for group, samples in groups.items():
        for sample in samples:
            found = _findings(contender, sample)
            yield Example(group, sample.name, sample.text, sample.hand, corpus.language, found)


def _groups(corpus: Corpus) -> dict[str, Iterable[Sample]]:
    in_room = corpus.in_room
    return {
        "commands": corpus.commands(),
        "commands in a room": in_room(corpus.commands()),
        "commands in a room, again": _any_hand(in_room(corpus.commands(), draw=1)),
        "remarks": corpus.remarks(),
        "remarks in a room": in_room(corpus.remarks()),
        "cards": corpus.cards(narrow=False),
        "cards in a room": in_room(corpus.cards(narrow=False)),
        "cards in a room, again": in_room(corpus.cards(narrow=False), draw=1),
        "cards at 8 kHz": corpus.cards(narrow=True),
        "cards not held": _any_hand(by_telephone(corpus.cards(narrow=False))),
        "words": islice(corpus.words(), 0, None, 2),
        "words in a room": in_room(islice(corpus.words(), 1, None, 2)),
        "unrelated words": corpus.unrelated_words(),
        "unrelated words in a room": _any_hand(in_room(corpus.unrelated_words())),
        "talk": corpus.talk(),
        "pieces of talk": corpus.pieces(10),
        "everyday": corpus.sentences(_EVERYDAY[::2]),
        "everyday in a room": in_room(corpus.sentences(_EVERYDAY[::4])),
        "plainer voices": _plainer_voices(),
        "near words": _near_words(),
        "several cards": _several_cards(),
        "menu": corpus.menu(),
        "menu in a room": in_room(corpus.menu()),
        "menu in plainer voices": _in_plainer_voices(
            (text, text, hand) for text, hand in at_the_menu(40, "plainer")
        ),
        "talk at the menu": (sample._replace(hand=()) for sample in corpus.pieces(2)),
    }


def _translated_groups(corpus: Corpus) -> dict[str, Iterable[Sample]]:
    decoys = corpus.sentences(load_language(corpus.language).words.decoys[-_DECOYS:])
    return {
        "commands": corpus.commands(),
        "commands in a room": corpus.in_room(corpus.commands()),
        "cards not held": _any_hand(islice(corpus.commands(), 0, None, 4)),
        "remarks": corpus.remarks(),
        "remarks in a room": corpus.in_room(corpus.remarks()),
        "unrelated words": (sample._replace(text="") for sample in decoys),
        "pieces of talk": corpus.pieces(1),
    }


def _plainer_voices() -> Iterator[Sample]:
    """These cost next to nothing, so they cover the rarer commands."""
    topics = (Topic.GAME, Topic.ALWAYS, Topic.SETTINGS)
    entries = [entry for topic in topics for entry in load_language().listed(topic)]
    lines = [(entry.example, entry.example, hand_with(None, entry.example)) for entry in entries]
    lines += [(text, text, hand) for text, hand in from_grammar(60, "plainer", "en")]
    lines += [(text, text, hand_with(None, text)) for text in _EVERYDAY[1::6]]
    lines += [(text, "", hand_with(None, text)) for text in SENTENCES["talk"]["en"][::2] * 2]
    return _in_plainer_voices(lines)


def _in_plainer_voices(lines: Iterable[tuple[str, str, Hand]]) -> Iterator[Sample]:
    """Each line has the words, the command that they mean, and the hand."""
    for (said, text, hand), voice in zip(lines, cycle(VOICES[:4]), strict=False):
        yield Sample(f"{voice} {said}", at_level(synthesize(said, voice)), text, hand)


def _near_words() -> Iterator[Sample]:
    """Each rank, and words that only sound like one, while that rank is held."""
    words = load_language().words
    ranks = {names[0]: rank for rank, names in words.ranks.items()}
    for number, word in enumerate((*ranks, *ranks, *words.decoys)):
        for near in get_close_matches(word, ranks, 1, cutoff=0.4):
            for voice in VOICES[number % 2 : 4 : 2]:
                hand, sound = hand_with(ranks[near], word), at_level(synthesize(word, voice))
                yield Sample(f"{voice} {word}", sound, word if word in ranks else "", hand)


def _several_cards() -> Iterator[Sample]:
    hands = [hand_with(None, f"several {number}") for number in range(24)]
    texts = [" ".join(card.rank.name.lower() for card in hand[:2]) for hand in hands]
    return _in_plainer_voices(zip(texts, texts, hands, strict=True))


def _any_hand(samples: Iterable[Sample]) -> Iterator[Sample]:
    """The hand must not turn one card into another, so some of those named are not held."""
    return (sample._replace(hand=hand_with(None, f"any {sample.name}")) for sample in samples)


def _findings(contender: Contender, sample: Sample) -> list[Findings]:
    recognizer = engines_for(contender).recognizer(clock=None)
    listener = Listener(recognizer, load_silero())
    grammar = grammar_for(context_for(sample.hand, contender.language))
    listener.expect(grammar.model_copy(update={"reflexes": frozenset(), "vigilant": True}))
    blocks = np.array_split(sample.sound, 1 + 10 * len(sample.sound) // RATE)
    # The old fit may not suit new measures, and is not needed here.
    with patch.object(calibration, "candidates", return_value=[]):
        heard = hearings(listener, blocks)
        return [recognizer.findings for each in heard if each.end - each.start < grammar.longest]
