"""Gives a meaning to a sentence that no template has, if it is clearly like one that they have."""

import re
from dataclasses import replace

from voicegame.language.command import Command, MoveRequest
from voicegame.language.intents import Intent, Trait
from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.likeness import Likeness
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.setup_reader import SetupReader
from voicegame.language.templates import ABOUT_MOVES, NAME, NUMBER, RANK, SLOT_WORDS, TEXT, Grammar
from voicegame.language.words import Words

_NAME, _NUMBER, _RANK = SLOT_WORDS[NAME], SLOT_WORDS[NUMBER], SLOT_WORDS[RANK]
_NEVER_GUESSED = (Intent.YES, Intent.CHAT, Intent.UNKNOWN)
_SURE_OF_A_CLAUSE = 0.85
_TAKE_A_RANK = (Intent.EXPLAIN, Intent.DISCARDS)
_TAKE_A_NUMBER = (Intent.MILESTONE, Intent.DELETE_SAVE)


class Guesser:
    def __init__(self, words: Words, grammar: Grammar, normalize: Normalizer) -> None:
        self._normalize = normalize
        self._moves = MoveReader(words, normalize)
        self._talk = MoveTalk(words, normalize)
        self._setups = SetupReader(words, normalize)
        self._suits = {word for names in words.suits.values() for word in normalize(names[0])}
        self._denials = {word for denial in words.denials for word in normalize(denial)}
        examples = ((t, meaning) for t, meaning in grammar.meanings(near=True) if TEXT not in t)
        related = {
            " ".join(normalize.counted(word)): " ".join(normalize.counted(usual))
            for usual, others in (*words.related.items(), ("", words.slight))
            for word in others
        }
        self._likeness = Likeness(
            ((normalize.template(t), m) for t, m in examples), related, normalize.variants.listed
        )

    def is_a_name(self, text: str) -> bool:
        """Whether it is mostly made of words that the game has no use for."""
        words = self._normalize(text)
        if len(words) == 2 and re.fullmatch("[2-9]", words[1]):  # Numbered, as "family 2" is.
            return True
        return 2 * sum(w.isdecimal() or not self._likeness.knows(w) for w in words) > len(words)

    def guess(self, text: str) -> Command | None:
        """From the whole, or else from its clauses: "I missed that, the dog barked"."""
        if whole := self._guess(text):
            return None if whole.intent in _NEVER_GUESSED else whole
        clauses = [part for part in re.split("[,;.\u0964]", text) if len(part.split()) > 1]
        found = {self._guess(clause, _SURE_OF_A_CLAUSE) for clause in clauses if clause != text}
        first, *others = [*(found - {None})] or [None]
        return None if others or (first and first.intent in _NEVER_GUESSED) else first

    def _guess(self, text: str, least: float = 0) -> Command | None:
        as_written = {w: part for part in text.split() for w in self._normalize.plain(part)[:1]}
        proper = [word for word, part in list(as_written.items())[1:] if part[0].isupper()]
        text = self._respelled(text, proper)
        words = self._normalize(text)
        cards = [word for word in words if self._moves.cards_in([word])]
        numbers = [word for word in words if word.isdecimal()]
        strange = [w for w in words if not (self._likeness.knows(w) or w in cards + numbers)]
        fills = {_RANK: {*cards, *self._suits} if cards else set(), _NUMBER: set(numbers)}
        # Any strange word would do for a name, so it needs a capital or a perfect match.
        names = [word for word in strange if as_written.get(word, word)[0].isupper()][-1:]
        example = self._likeness.nearest(words, fills | {_NAME: set(names)}, least)
        if strange and not names and not least:
            names = strange[:1]
            example = self._likeness.nearest(words, fills | {_NAME: set(names)}, 1) or example
        if example is None or example.meaning.intent in ABOUT_MOVES:
            likely = example.meaning.intent if example else None
            return self._table(words, 1) or self._talk.among_other_words(text, likely)
        command = example.meaning
        denied = self._denials.intersection(words) - example.words
        if denied and not command.intent.has(Trait.HARMLESS):
            return None
        if command.intent in (Intent.NEW_GAME, Intent.PLAY_OFFLINE):
            return self._table(words, len(words)) or command
        if cards and command.intent in _TAKE_A_RANK:
            command = replace(command, move=MoveRequest(self._moves.cards_in(cards)[0]))
        elif numbers and (_NUMBER in example.slots or command.intent in _TAKE_A_NUMBER):
            command = replace(command, number=int(numbers[-1]))
        if _NAME in example.slots:
            command = replace(command, text=_bare(as_written.get(names[0], names[0])))
        return command

    def _respelled(self, text: str, proper: list[str]) -> str:
        said = self._normalize.plain(text)
        # A filler is known too, although no example has one.
        doubtful = set(self._normalize(text)).difference(proper)
        mended = [self._likeness.respelled(word) if word in doubtful else word for word in said]
        return text if mended == said else " ".join(mended) + "?" * ("?" in text)

    def _table(self, words: list[str], other_words: int) -> Command | None:
        setup = self._setups.read(words, other_words)
        return Command(Intent.NEW_GAME, setup=setup) if setup and setup.explicit else None


def _bare(name: str) -> str:
    """Without punctuation, or a short ending such as that of "Ben's"."""
    stem, apostrophe, ending = name.strip(".,!?:").replace("\u2019", "'").rpartition("'")
    return stem if apostrophe and len(ending) == 1 else stem + apostrophe + ending
