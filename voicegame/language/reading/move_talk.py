"""Tells playing a card from asking about it, refusing it, or correcting the last play."""

import unicodedata
from dataclasses import replace

from voicegame.language.command import Command
from voicegame.language.details import MoveRequest
from voicegame.language.intents import Intent
from voicegame.language.normalizer import Normalizer, PhraseTable, fold, split_words
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.words import Words
from voicegame_models.cards import Rank


class MoveTalk:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        self._normalize = normalize
        self._moves = MoveReader(words, normalize)
        self._accented_past = {_as_written(word) for word in words.accented_past}
        self._cues = {
            cue: PhraseTable((normalize.plain(phrase), True) for phrase in phrases)
            for cue, phrases in words.cues
        }

    def has(self, cue: str, text: str) -> bool:
        return len(self._around(cue, text)) > 1

    def has_question_mark(self, text: str) -> bool:
        """It makes "king?" a question, but leaves "could you play it?" a request."""
        return not {"?", "\u00bf"}.isdisjoint(fold(text)) and not self.has("requests", text)

    def plain(self, text: str) -> Command | None:
        """For a sentence whose every word is about a move."""
        kept, *refused = self._around("but_not", text)
        if refused and self._read(refused[-1]) and (found := self.plain(kept)) and found.move:
            intent = Intent.WHAT_IF if self._asks(text) else found.intent
            return Command(intent, replace(found.move, tentative=intent is Intent.MOVE))
        if not self._asks(text) and (move := self._second_thought(text)):
            return Command(Intent.MOVE, replace(move, tentative=True))
        move = self._read(text)
        if self.has("telling", text) and _only_a_way(move or self._after("telling", text)):
            return None  # "Tell me the sum", where "sum" is also a word for plus.
        meant = self._after("corrections", text)
        # "Actually, play the king" is a request, and "no, play the king" is not.
        if meant and not (move and move.explicit):
            return Command(Intent.CORRECT, meant)
        if move is None:
            if not self._asks(text) and (other := self._after_a_refusal(text)):
                return Command(Intent.MOVE, replace(other, tentative=True))
            if self._refused(text):
                return Command(Intent.NEGATED)
            asked = self._after("supposing", text) or self._after("telling", text)
            return Command(Intent.WHAT_IF, asked) if asked else None
        if self._asks(text):
            return Command(Intent.WHAT_IF, move)
        alone = not any(self._around("doubtful_alone", " ".join(self._normalize(text))))
        doubtful = not move.explicit and (alone or _is_counting(move) or self.has("doubtful", text))
        doubtful |= move.tentative or not self._accented_past.isdisjoint(
            split_words(_as_written(text))
        )
        return Command(Intent.MOVE, replace(move, tentative=doubtful or self.has("hedges", text)))

    def among_other_words(self, text: str, likely: Intent | None) -> Command | None:
        """A move that is named in passing is never played unasked."""
        words = self._normalize(text)
        move = self._moves.read(words, other_words=len(words) if likely else 2)
        if likely is Intent.CORRECT and self.has("negations", text):
            return Command(likely)  # The card that is named may be the one that was not meant.
        if likely in (Intent.WHAT_IF, Intent.CORRECT):
            return Command(likely, move) if move or likely is Intent.CORRECT else None
        if self.has("past", text) and not likely:
            return None
        if likely is Intent.NEGATED and move and self._opens_a_question(words):
            return Command(Intent.WHAT_IF, move)
        if likely is Intent.NEGATED or (
            self.has("negations", text) and (move or self._moves.cards_in(words))
        ):
            return Command(Intent.NEGATED)
        if move is None or self.has("past", text):
            return None
        if self._asks(text) or self._opens_a_question(words):
            return Command(Intent.WHAT_IF, move) if likely or move.rank or move.explicit else None
        if move.rank and not move.way and str(move.number) in set(Rank) - {move.rank}:
            return None  # Two cards, and no telling which is meant.
        named = move.rank or move.result or move.pick or move.position is not None
        if likely or (move.explicit and named):
            return Command(Intent.MOVE, replace(move, tentative=True))
        return None

    def plea(self, text: str) -> Command | None:
        """With "please", "can I play the king" is no longer a question."""
        move = self._after("permission", text) if self.has("pleading", text) else None
        return Command(Intent.MOVE, replace(move, tentative=True)) if move and move.rank else None

    def supposed(self, text: str) -> Command | None:
        """For "if I play the four, who goes next"."""
        words = self._normalize(text)
        move = self._moves.read(words, len(words)) if self.has("supposing", text) else None
        return Command(Intent.WHAT_IF, move) if move and move.rank and move.explicit else None

    def without_its_reason(self, text: str) -> str:
        """Or nothing, if it gives none: the "not" in a reason refuses no card."""
        request, *reasons = self._around("reasons", text)
        return request if reasons else ""

    def is_a_remark(self, text: str) -> bool:
        """Whether it asks nothing and names no card."""
        words = self._normalize(text)
        return not (self._opens_a_question(words) or self._moves.cards_in(words))

    def _opens_a_question(self, words: list[str]) -> bool:
        return not self._around("questions", " ".join(words))[0]

    def _asks(self, text: str) -> bool:
        return self.has_question_mark(text) or self.has("telling", text)

    def _second_thought(self, text: str) -> MoveRequest | None:
        """For "five, no, the king" and "the five instead of the king"."""
        first, *later = self._around("second_thoughts", text)
        if later and (before := self._read(first)):
            after = self._read(later[-1])
            # "Ten plus, no, minus" changes only the way.
            return replace(after, rank=before.rank) if after and _only_a_way(after) else after
        meant, *rejected = self._around("instead_of", text)
        return self._read(meant) if rejected else None

    def _after_a_refusal(self, text: str) -> MoveRequest | None:
        """For "keep the jack and play the three", and "not the queen, the six"."""
        refused, _, rest = text.rpartition(",")
        unwanted, meant = self._moves.cards_in(self._normalize(refused)), self._read(rest)
        refuses = unwanted and self.has("negations", refused) and not self.has("past", refused)
        if refuses and meant and meant.rank not in (None, *unwanted):
            return meant
        words = self._normalize.plain(text)
        for split in range(2, len(words) - 1) if self.has("negations", text) else ():
            refusal, move = " ".join(words[:split]), self._read(" ".join(words[split:]))
            # Without a verb or a comma, the second card must come straight after the first.
            meet = self._normalize(words[split - 1]) + self._normalize(" ".join(words[split:]))[:1]
            adjoins = len(self._moves.cards_in(meet)) == 2 and self._refused(refusal)
            if move and (move.explicit or adjoins) and move.rank and self.has("negations", refusal):
                kept = self._moves.cards_in(self._normalize(refusal))
                if kept and move.rank not in kept:
                    return move
        return None

    def _refused(self, text: str) -> MoveRequest | None:
        return self._after("negations", self._around("corrections", text)[-1])

    def _after(self, cue: str, text: str) -> MoveRequest | None:
        """The move in a sentence that is only a cue and then a move."""
        *before, after = self._around(cue, text)
        return self._read(after) if before and not any(before) else None

    def _around(self, cue: str, text: str) -> list[str]:
        """The stretches of a sentence before, between and after a cue's phrases."""
        found = self._cues[cue].scan(self._normalize.plain(text))
        marked = " ".join("|" if is_cue else said for said, is_cue in found)
        return [stretch.strip() for stretch in marked.split("|")]

    def _read(self, text: str) -> MoveRequest | None:
        return self._moves.read(self._normalize(text))


def _is_counting(move: MoveRequest) -> bool:
    """Two small numbers in a row, as in "two, three"."""
    ranks = {move.rank, str(move.number)}
    return not move.way and len(ranks) == 2 and ranks <= {*map(str, range(1, 11))}


def _only_a_way(move: MoveRequest | None) -> bool:
    return move is not None and move == MoveRequest(way=move.way)


def _as_written(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
