"""Tells playing a card from asking about it, refusing it, or correcting the last play."""

import unicodedata
from dataclasses import replace

from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Pick
from voicegame.language.intents import Intent
from voicegame.language.normalizer import Normalizer, PhraseTable, fold, split_words
from voicegame.language.reading.move_reader import MoveReader
from voicegame.language.reading.said import Said
from voicegame.language.words import Words

_LONGEST_MOVE = 6  # In words, where nothing shows at which word it begins.


class MoveTalk:
    def __init__(self, words: Words, normalize: Normalizer) -> None:
        self.moves = MoveReader(words, normalize)
        self._accented_past = {_as_written(word) for word in words.accented_past}
        self._cues = {
            cue: PhraseTable((normalize.plain(phrase), True) for phrase in phrases)
            for cue, phrases in words.cues
        }

    def has(self, cue: str, said: Said) -> bool:
        return any(is_cue for _, is_cue in self._cues[cue].scan(said.plain))

    def opens_with(self, cue: str, words: list[str]) -> bool:
        return bool(next(self._cues[cue].scan(words), ("", None))[1])

    def has_question_mark(self, said: Said) -> bool:
        """It makes "king?" a question, but leaves "could you play it?" a request."""
        return not {"?", "\u00bf"}.isdisjoint(fold(said.text)) and not self.has("requests", said)

    def asks(self, said: Said) -> bool:
        return self._marked_as_a_question(said) or self.opens_with("questions", said.words)

    def plain(self, said: Said) -> Command | None:
        """For a sentence whose every word is about a move."""
        asks = self._marked_as_a_question(said)
        if not asks and (move := self._second_thought(said)):
            return Command(Intent.MOVE, replace(move, tentative=True))
        kept, *refused = self._around("but_not", said)
        if refused and self._read(refused[-1]) and (found := self.plain(kept)) and found.move:
            intent = Intent.WHAT_IF if asks else found.intent
            return Command(intent, replace(found.move, tentative=intent is Intent.MOVE))
        move = self._read(said)
        if self.has("telling", said) and _only_a_way(move or self._after("telling", said)):
            return None  # "Tell me the sum", where "sum" is also a word for plus.
        meant = self._after("corrections", said)
        # "Actually, play the king" is a request, and "no, play the king" is not.
        if meant and not (move and move.explicit):
            return Command(Intent.CORRECT, meant)
        if move is None:
            if not asks and (other := self._after_a_refusal(said)):
                return Command(Intent.MOVE, replace(other, tentative=True))
            if self._refused(said):
                return Command(Intent.NEGATED)
            asked = self._after("supposing", said) or self._after("telling", said)
            return Command(Intent.WHAT_IF, self._following(asked, said)) if asked else None
        if asks:
            return Command(Intent.WHAT_IF, self._following(move, said))
        move = self._following(move, said)
        alone = all(is_cue for _, is_cue in self._cues["doubtful_alone"].scan(said.words))
        doubtful = not move.explicit and (alone or _is_counting(move) or self.has("doubtful", said))
        doubtful |= move.tentative or move.follows_on or self.has("hedges", said)
        doubtful |= not self._accented_past.isdisjoint(split_words(_as_written(said.text)))
        return Command(Intent.MOVE, replace(move, tentative=doubtful))

    def among_other_words(self, said: Said, likely: Command) -> Command | None:
        """What the sentence resembles, with the move that it names, to be asked about."""
        intent, implied = likely.intent, likely.of(MoveRequest)
        named = self.moves.read(said.words, other_words=len(said.words))
        cards = self.moves.cards_in(said.words)
        if implied != MoveRequest():
            move = replace(implied, rank=cards[0] if len(set(cards)) == 1 else None)
            move = replace(move, pick=None) if move.rank and move.pick is Pick.MENTIONED else move
        elif named is None and cards and (intent is Intent.MOVE or len(set(cards)) == 1):
            move = MoveRequest(cards[-1])
        else:
            move = named or implied
        if intent is Intent.CORRECT:
            # Beside "not", the card that is named may be the one that was not meant.
            refused = self.has("negations", self._around("corrections", said)[-1])
            return Command(intent, None if refused and not implied.pick else move)
        if intent is Intent.WHAT_IF:
            return Command(intent, move)
        if self.asks(said) and (named or intent is Intent.MOVE):
            return Command(Intent.WHAT_IF, move)
        terse = len(said.plain) <= _LONGEST_MOVE // 2 + 1
        if (
            intent is Intent.NEGATED
            or self._refused(said)
            or (terse and self.has("negations", said))
        ):
            return Command(Intent.NEGATED)
        if move == MoveRequest():
            return None
        return Command(Intent.MOVE, replace(move, tentative=True))

    def about_a_card(self, said: Said) -> Command | None:
        """The best that can be made of a sentence in which only a card was understood."""
        cards = self.moves.cards_in(said.words)
        if not cards or self.has("negations", said) or self.has("past", said):
            return None
        asks = self.asks(said)
        move = MoveRequest(cards[-1], tentative=not asks)
        return Command(Intent.WHAT_IF if asks else Intent.MOVE, move, True, named=tuple(cards))

    def opens_with_a_refusal(self, said: Said) -> bool:
        """Of its only card. A first word that may as well be a plain "no" is none."""
        one_card = len(set(self.moves.cards_in(said.words))) == 1
        objects = any(
            self.opens_with(cue, said.plain) for cue in ("corrections", "second_thoughts")
        )
        return one_card and self.opens_with("negations", said.plain) and not objects

    def plea(self, said: Said) -> Command | None:
        """With "please", "can I play the king" is no longer a question."""
        move = self._after("permission", said) if self.has("pleading", said) else None
        return Command(Intent.MOVE, replace(move, tentative=True)) if move and move.rank else None

    def _following(self, move: MoveRequest, said: Said) -> MoveRequest:
        follows = not move.explicit and self.opens_with("following_on", said.plain)
        return replace(move, follows_on=follows)

    def _marked_as_a_question(self, said: Said) -> bool:
        return self.has_question_mark(said) or self.has("telling", said)

    def _second_thought(self, said: Said) -> MoveRequest | None:
        """For "five, no, the king" and "the five instead of the king"."""
        first, *later = self._around("second_thoughts", said)
        if later and (before := self._read(first)):
            after = self._read(later[-1])
            # "Ten plus, no, minus" changes only the way.
            return replace(after, rank=before.rank) if after and _only_a_way(after) else after
        meant, *rejected = self._around("instead_of", said)
        return self._read(meant) if rejected else None

    def _after_a_refusal(self, said: Said) -> MoveRequest | None:
        """For "not the queen the six", with no comma to show where the refusal ends."""
        words, cards_in = said.plain, self.moves.cards_in
        if not self.has("negations", said) or len(words) > 2 * _LONGEST_MOVE:
            return None
        for split in range(2, len(words) - 1):
            rest = said.other(" ".join(words[split:]))
            if (move := self._read(rest)) and move.rank:
                refusal = said.other(" ".join(words[:split]))
                # Without a verb, the second card must come straight after the first.
                meet = said.other(words[split - 1]).words + rest.words[:1]
                adjoins = len(cards_in(meet)) == 2 and self._refused(refusal)
                kept = cards_in(refusal.words) if self.has("negations", refusal) else []
                if (move.explicit or adjoins) and kept and move.rank not in kept:
                    return move
        return None

    def _refused(self, said: Said) -> MoveRequest | None:
        return self._after("negations", self._around("corrections", said)[-1])

    def _after(self, cue: str, said: Said) -> MoveRequest | None:
        """The move in a sentence that is only a cue and then a move."""
        *before, after = self._around(cue, said)
        return self._read(after) if before and not any(each.text for each in before) else None

    def _around(self, cue: str, said: Said) -> list[Said]:
        """The stretches of a sentence before, between and after a cue's phrases."""
        found = self._cues[cue].scan(said.plain)
        stretches = " ".join("|" if is_cue else words for words, is_cue in found).split("|")
        return [said.other(each.strip()) for each in stretches] if stretches[1:] else [said]

    def _read(self, said: Said) -> MoveRequest | None:
        return self.moves.read(said.words)


def _is_counting(move: MoveRequest) -> bool:
    """Two small numbers in a row, as in "two, three"."""
    ranks = {move.rank, str(move.number)}
    return not move.way and len(ranks) == 2 and ranks <= {*map(str, range(1, 11))}


def _only_a_way(move: MoveRequest | None) -> bool:
    return move is not None and move == MoveRequest(way=move.way)


def _as_written(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()
