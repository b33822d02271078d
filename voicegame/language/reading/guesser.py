"""Gives a meaning, with its details, to a sentence that no template has."""

import re
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.details import Comparison, MoveRequest, Pick, Setup
from voicegame.language.intents import Intent, Topic, Trait
from voicegame.language.reading.classifier import Classifier, Meaning
from voicegame.language.reading.features import A_NAME, A_NUMBER, STRANGE
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.said import Said
from voicegame.language.reading.setup_reader import SetupReader
from voicegame.language.words import Words
from voicegame_models.codes import CODE_WORDS

# The least chance that is taken, by what a mistake costs.
LEAST_TO_ANSWER = 0.4
LEAST_TO_ACT = 0.6
_LEAST_FOR_ANY_NAME = 0.9
_SELDOM = (Topic.ONLINE, Topic.LOBBY, Topic.TUTORIAL)  # Most of the time, these have no place.
_LEAST_LEFT = 0.2  # Without them, so little of the chance says nothing.


class Guess(NamedTuple):
    chance: float
    command: Command

    @property
    def is_clear(self) -> bool:
        intent = self.command.intent
        costless = intent.traits & (Trait.HARMLESS | Trait.ABOUT_A_MOVE)  # A move is asked about.
        least = LEAST_TO_ANSWER if costless else LEAST_TO_ACT
        return intent is not Intent.UNKNOWN and self.chance >= least


NO_GUESS = Guess(0, Command(Intent.UNKNOWN))


class Guesser:
    def __init__(
        self, words: Words, classifier: Classifier, talk: MoveTalk, setups: SetupReader
    ) -> None:
        self._classifier, self._features = classifier, classifier.features
        self._vocabulary = classifier.vocabulary
        self._talk, self._moves, self._setups = talk, talk.moves, setups
        self._wake_words, self._denials = words.wake_words, words.denials

    def is_a_name(self, said: Said) -> bool:
        """Whether it is mostly made of words that the game has no use for."""
        words, plain = said.words, said.plain
        if len(words) == 2 and re.fullmatch("[2-9]", words[1]):  # Numbered, as "family 2" is.
            return True
        if len(plain) == 1 and said.text.istitle() and not self._moves.cards_in(words):
            return True
        if any(said.other(phrase).plain == plain for phrase in self._wake_words):
            return True
        if len(plain) > 1 and set(plain) <= set(CODE_WORDS):
            return True
        known = [word for word in words if self._vocabulary.knows(word) and not word.isdecimal()]
        return 2 * sum(word not in self._features.names for word in known) < len(words)

    def strays(self, said: Said) -> bool:
        """Whether it speaks of something that no card has to do with."""
        return not self._features.elsewhere.isdisjoint(said.words)

    def strange_words(self, said: Said) -> int:
        known = self._features.names
        return sum(not (self._knows(word) or word in known) for word in said.words)

    def guess(self, said: Said) -> Guess:
        names = self._names(said)
        said = self._respelled(said, names)
        if not said.words:
            return NO_GUESS
        shown = [
            A_NAME if word in names else word if self._knows(word) else STRANGE
            for word in said.words
        ]
        chances = list(zip(self._classifier.meanings, self._classifier.chances(shown), strict=True))
        strange = [w for w, seen in zip(said.words, shown, strict=True) if seen == STRANGE]

        def likeliest(among: list[tuple[Meaning, float]]) -> Guess:
            best = max(among, key=itemgetter(1))[0]
            chance = sum(each for meaning, each in among if _akin(meaning.command, best.command))
            chance /= max(sum(each for _, each in among), _LEAST_LEFT)
            name = [*names.values()][-1:] or strange[:1] * (chance >= _LEAST_FOR_ANY_NAME)
            command = self._detailed(best, said, "".join(name))
            return Guess(chance, command) if command else NO_GUESS

        found = likeliest(chances)
        if found.command.intent.topic not in _SELDOM:
            return found
        usual = likeliest([pair for pair in chances if pair[0].command.intent.topic not in _SELDOM])
        if not found.is_clear:
            return usual if usual.is_clear else found
        otherwise = replace(usual.command, loose=True) if usual.is_clear else None
        return Guess(found.chance, replace(found.command, otherwise=otherwise))

    def _detailed(self, meaning: Meaning, said: Said, name: str) -> Command | None:
        command, words = meaning.command, said.words
        intent, cards = command.intent, tuple(dict.fromkeys(self._moves.cards_in(words)))
        if intent is Intent.COMPARE or (intent in (Intent.HINT, Intent.WHAT_IF) and cards[1:]):
            advise = command.of(Comparison).advise or intent is Intent.HINT
            if intent is not Intent.WHAT_IF or self._talk.has("alternatives", said):
                return Command(Intent.COMPARE, Comparison(cards, advise))
        if intent.has(Trait.ABOUT_A_MOVE):
            return self._talk.among_other_words(said, command)
        if intent.has(Trait.CHANGED_BY_A_MOVE) and cards and self._talk.has("supposing", said):
            return Command(Intent.WHAT_IF, MoveRequest(cards[0]))
        if not intent.has(Trait.HARMLESS) and self._does_not_ask_for(said, meaning):
            return None
        if intent is Intent.NEW_GAME or intent is Intent.PLAY_OFFLINE:
            setup = self._setups.read(words, len(words)) or Setup()
            named = setup.explicit or setup.levels
            return Command(Intent.NEW_GAME, replace(setup, explicit=True)) if named else command
        if intent.takes is MoveRequest:
            return replace(command, details=self._cards_asked_about(said, intent))
        numbers = [int(word) for word in words if word.isdecimal()]
        fills: dict[str, Sequence[object]] = {A_NUMBER: numbers[-1:], A_NAME: [name] * bool(name)}
        for slot, values in fills.items():
            if values and slot in meaning.slots:
                command = command.filled(slot.removeprefix("0"), values[0])
            elif slot in meaning.needed and command.filled(slot.removeprefix("0"), 1) != command:
                return None
        return command

    def _does_not_ask_for(self, said: Said, meaning: Meaning) -> bool:
        """Neither "don't lock it" nor "is it locked" may lock the table."""
        asks = self._talk.opens_with("checking", said.words)
        denies = any(said.other(word).words[0] in said.words for word in self._denials)
        return (asks and not meaning.is_asked) or (denies and not meaning.is_denied)

    def _cards_asked_about(self, said: Said, intent: Intent) -> MoveRequest:
        cards = self._moves.cards_in(said.words)
        if intent is not Intent.HAND:
            # What is counted follows its count: "all four jacks".
            return MoveRequest(cards[-1 if intent is Intent.DISCARDS else 0] if cards else None)
        asked = self._moves.read(said.words, len(said.words)) or MoveRequest()
        pick = None if asked.pick is Pick.OTHER else asked.pick
        return MoveRequest(cards[0] if cards else None, asked.suit, asked.position, pick=pick)

    def _names(self, said: Said) -> dict[str, str]:
        """Each as it was written. A capital tells a name, unless the word is the game's."""
        found = {word: word for word in said.words if word in self._features.names}
        for word, start, end in said.placed:
            written = said.text[start:end]
            new = start > said.placed[0].start and word in said.words and not self._knows(word)
            if word in found or (new and written.istitle()):
                found[word] = written
            elif start and written.istitle() and said.text[end : end + 2] in ("'s", "\u2019s"):
                found |= {f"{word}s": written} if not self._knows(word) else {}
        return found

    def _knows(self, word: str) -> bool:
        return word.isdecimal() or self._vocabulary.knows(word)

    def _respelled(self, said: Said, names: dict[str, str]) -> Said:
        # A filler is known too, although no example has one.
        doubtful = set(said.words).difference(names, self._moves.vocabulary)
        mended = [self._vocabulary.respelled(w) if w in doubtful else w for w in said.plain]
        asks = "?" * self._talk.has_question_mark(said)
        return said if mended == said.plain else said.other(" ".join(mended) + asks)


def _akin(one: Command, other: Command) -> bool:
    """Whether a doubt between the two is no reason to give neither."""
    if one.intent.has(Trait.SMALL_TALK):
        return other.intent.has(Trait.SMALL_TALK)
    return one == other or (one.intent is other.intent and one.intent.takes is MoveRequest)
