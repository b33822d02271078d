"""Finds the one or two requests in a line that has more around them.

"Hang on, can we have the total?" has one, and "play the five and tell me the score" has two.
"""

import re
from collections.abc import Callable
from dataclasses import fields, replace
from itertools import pairwise
from typing import NamedTuple

from voicegame.language.command import Command
from voicegame.language.details import MoveRequest, Pick
from voicegame.language.intents import Intent, Trait
from voicegame.language.normalizer import Normalizer, PhraseTable
from voicegame.language.reading.guesser import NO_GUESS, Guess, Guesser
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.reading.said import Placed, Said
from voicegame.language.words import Words

_CLAUSE_END = re.compile("[,;.!?\u0964\u2026]+(?:\\s+|$)|\\s[-\u2013\u2014]+\\s|(?=[\u00bf\u00a1])")
_MOST_CLAUSES = 7  # With more, it is talk.
_LISTED = 1.0
_LEAST_FOR_A_PART = 0.6  # What is left out may have mattered.
_LEAST_FOR_BOTH = 0.7
_LEAST_FOR_THE_WHOLE = 0.9
_OBJECTIONS = (Intent.NO, Intent.CORRECT)
_THAT_ONE = Command(Intent.MOVE, MoveRequest(pick=Pick.MENTIONED, tentative=True))


class _Clause(NamedTuple):
    said: Said
    added: bool  # It follows "and" or "then".
    guess: Guess

    @property
    def intent(self) -> Intent:
        return self.guess.command.intent if self.is_clear else Intent.UNKNOWN

    @property
    def move(self) -> MoveRequest:
        return self.guess.command.of(MoveRequest)

    @property
    def is_clear(self) -> bool:
        return self.guess.is_clear and self.guess.chance >= _LEAST_FOR_A_PART

    @property
    def is_listed(self) -> bool:
        return self.guess.chance == _LISTED and not self.guess.command.loose


class Clauses:
    def __init__(
        self,
        words: Words,
        normalize: Normalizer,
        talk: MoveTalk,
        guesser: Guesser,
        exactly: Callable[[Said], Command | None],
    ) -> None:
        self._talk, self._guesser, self._exactly = talk, guesser, exactly
        self._fillers = PhraseTable((normalize.plain(filler), True) for filler in words.fillers)
        self._joints = PhraseTable(
            ([word for word, *_ in Said(phrase, normalize).placed], kind)
            for kind in ("reasons", "additions")
            for phrase in getattr(words.cues, kind)
        )

    def guess(self, said: Said) -> Guess:
        """The likeliest reading, even if it is not clear."""
        pieces = self._pieces(said)
        if len(pieces) > _MOST_CLAUSES:
            return NO_GUESS
        whole = self._loosely(said)
        clauses = [_Clause(piece, added, self._part(piece, whole, said)) for piece, added in pieces]
        assents = whole.command.intent is Intent.YES or whole.command.move == _THAT_ONE.move
        if assents and (agreed := self._agreement(whole, clauses)):
            return agreed
        requests = [clause for clause in clauses if _is_a_request(clause, clauses)]
        if _outweighs(whole, requests):
            return self._about_the_card(whole, said)
        moves = [clause for clause in requests if clause.intent is Intent.MOVE]
        moves = [each for each in moves if not self._talk.has("negations", each.said)] or moves
        if moves and (move := self._move(moves, clauses, whole)):
            if move.command.intent is not Intent.MOVE:
                return move
            at = clauses.index(moves[-1])
            clauses[at] = clauses[at]._replace(guess=move)
            others = [each for each in requests if not each.intent.has(Trait.ABOUT_A_MOVE)]
            requests = [each for each in clauses if each in others or each is clauses[at]]
            return self._both(requests) or move
        requests = [clause for clause in requests if clause not in moves]
        found = self._both(requests) or self._one(requests, clauses, whole)
        return self._about_the_card(_unless_only_agreeing(found), said)

    def _pieces(self, said: Said) -> list[tuple[Said, bool]]:
        text = said.text
        cuts = [(end.end(), end.end(), False) for end in _CLAUSE_END.finditer(text)]
        place, words = 0, [word for word, *_ in said.placed]
        in_numbers = said.normalizer.inside_numbers(words)
        for phrase, kind in self._joints.scan(words):
            first, place = place, place + len(phrase.split())
            inside = kind and first and place < len(words) and first not in in_numbers
            if inside and not self._joins_cards(said, first, place):
                cuts.append(
                    (said.placed[first].start, said.placed[place - 1].end, kind == "additions")
                )
        pieces, added = [], False
        for (_, start, adds), (end, *_) in pairwise(
            [(0, 0, False), *sorted(cuts), (len(text), 0, False)]
        ):
            piece, added = said.other(text[start:end].strip(" ,;")), added or adds
            if not all(is_a_filler for _, is_a_filler in self._fillers.scan(piece.plain)):
                pieces.append((piece, added))
                added = False
            if len(pieces) > _MOST_CLAUSES:
                break
        return pieces

    def _joins_cards(self, said: Said, first: int, following: int) -> bool:
        """As in "the king and the queen", or "ninety and eight"."""

        def counts(placed: list[Placed]) -> bool:
            words = said.other(" ".join(word for word, *_ in placed)).words
            return any(map(str.isdecimal, words)) or bool(self._talk.moves.cards_in(words))

        return counts(said.placed[first - 1 : first]) and counts(said.placed[following:][:2])

    def _loosely(self, said: Said) -> Guess:
        chance, command = self._guesser.guess(said)
        return Guess(min(chance, 0.999), replace(command, loose=True))

    def _part(self, piece: Said, whole: Guess, said: Said) -> Guess:
        if piece.words == said.words:
            return whole
        listed = self._exactly(piece)
        if listed and listed.intent not in (Intent.CHAT, Intent.UNFINISHED):
            return Guess(_LISTED, listed)
        return self._loosely(piece)

    def _agreement(self, whole: Guess, clauses: list[_Clause]) -> Guess | None:
        """A yes needs a listed way of saying it. Without one, it only points at a move."""
        if whole.chance < _LEAST_FOR_BOTH or not clauses:
            return None
        first, last = clauses[0].said, clauses[-1].said
        listed = map(self._exactly, (first.other(" ".join(first.plain[:1])), first, last))
        doubts = any(
            self._talk.has("negations", c.said) or self._talk.asks(c.said) for c in clauses
        )
        cards = any(clause.move.rank for clause in clauses)
        if (
            not (doubts or cards)
            and Command(Intent.YES) in listed
            and not any(c.added and _is_a_request(c, clauses) for c in clauses)
        ):
            return Guess(whole.chance, Command(Intent.YES, loose=True))
        return None

    def _move(self, moves: list[_Clause], clauses: list[_Clause], whole: Guess) -> Guess | None:
        """It is played unasked only if it is plain, and nothing around it casts a doubt."""
        others = [clause for clause in clauses if clause not in moves]
        plain = all(clause.is_listed and not clause.move.tentative for clause in moves)
        firm = any(clause.is_listed and clause.move.explicit for clause in moves)
        meant = whole.command.intent if whole.is_clear else Intent.UNKNOWN
        asked_about = meant.has(Trait.HARMLESS) and (whole.command.move or meant is Intent.COMPARE)
        if not firm and not any(clause.added for clause in others):
            if asked_about or meant is Intent.NEGATED:
                return whole
            if any(
                c.intent.has(Trait.HARMLESS)
                and _is_a_request(c, clauses)
                and c.intent is not Intent.NEGATED
                for c in others
            ):
                return None
        if not firm and any(self._guesser.strays(clause.said) for clause in clauses):
            return NO_GUESS
        if (
            not any(clause.is_listed for clause in moves)
            and meant.has(Trait.HARMLESS)
            and not any(c.added for c in clauses)
        ):
            return None
        move = _merged([clause.move for clause in moves])
        if len(moves) > 1 and move is None and any(clause.added for clause in moves[1:]):
            move, plain = moves[0].move, False  # Only one card can be played.
        elif move is None:
            move, plain = moves[-1].move, False
        earlier = clauses[: clauses.index(moves[-1])]
        objects = meant is Intent.CORRECT or any(c.intent in _OBJECTIONS for c in earlier)
        if objects and not any(c.move.rank for c in earlier if c.intent is Intent.MOVE):
            return Guess(_LISTED, Command(Intent.CORRECT, replace(move, tentative=False), True))
        plain &= not any(self._casts_doubt(clause, firm) for clause in others)
        chance = max(clause.guess.chance for clause in moves)
        return Guess(chance, Command(Intent.MOVE, replace(move, tentative=not plain), loose=True))

    def _casts_doubt(self, clause: _Clause, firm: bool) -> bool:
        intent, said, talk = clause.intent, clause.said, self._talk
        if intent.has(Trait.ABOUT_A_MOVE) or talk.moves.cards_in(said.words):
            return True
        if intent is Intent.YES or (clause.is_clear and not intent.has(Trait.ASIDE)):
            return talk.has("supposing", said)
        if any(talk.has(cue, said) for cue in ("negations", "supposing", "past", "hedges")):
            return True
        if intent is Intent.UNKNOWN:
            return not firm or talk.asks(said) or self._guesser.strays(said)
        return not intent.has(Trait.SMALL_TALK)

    def _both(self, requests: list[_Clause]) -> Guess | None:
        distinct = list({clause.guess.command: clause for clause in reversed(requests)}.values())
        sure = [clause for clause in reversed(distinct) if clause.guess.chance >= _LEAST_FOR_BOTH]
        if len(sure) < 2 or any(clause.intent is Intent.NEGATED for clause in sure):
            return None
        first, *_, last = sure
        if first.intent is Intent.WHAT_IF and last.intent is not Intent.WHAT_IF and not last.added:
            return None
        if not (
            last.added
            or all(clause.is_listed or clause.intent.has(Trait.HARMLESS) for clause in sure)
        ):
            return None
        then = None
        for clause in reversed(sure):
            then = replace(clause.guess.command, loose=True, then=then)
        return Guess(min(clause.guess.chance for clause in sure), then) if then else None

    def _one(self, requests: list[_Clause], clauses: list[_Clause], whole: Guess) -> Guess:
        supposed = [clause for clause in requests if clause.intent is Intent.WHAT_IF]
        weighs = whole.is_clear and whole.command.intent in (Intent.COMPARE, Intent.WHAT_IF)
        if weighs and (supposed or not any(clause.is_listed for clause in requests)):
            return whole
        asks = [clause for clause in requests if clause.intent is not Intent.NEGATED]
        asides = [c for c in clauses if c.is_clear and c.intent is not Intent.YES]
        deeds = [clause for clause in asides if not clause.intent.has(Trait.SMALL_TALK)]
        unread = any(not clause.is_clear for clause in clauses)
        if candidates := supposed or asks or requests:
            best = max(reversed(candidates), key=lambda clause: clause.guess.chance).guess
            beaten = whole.is_clear and not whole.command.intent.has(Trait.ASIDE)
            found = whole if beaten and whole.chance > best.chance else best
        elif whole.is_clear and (
            unread or not deeds or not whole.command.intent.has(Trait.SMALL_TALK)
        ):
            found = whole
        elif (deeds or asides) and not (unread and any(map(self._is_unanswered, clauses))):
            found = (deeds or asides)[-1].guess
        else:
            found = max([whole, *(c.guess for c in clauses if not c.is_clear)], key=_worth)
            found = found._replace(chance=min(found.chance, whole.chance))
        return Guess(found.chance, replace(found.command, loose=True))

    def _is_unanswered(self, clause: _Clause) -> bool:
        """Whether it was not understood, although it seems to want something."""
        said = clause.said
        return not clause.is_clear and bool(
            self._talk.asks(said) or self._talk.moves.cards_in(said.words)
        )

    def _about_the_card(self, found: Guess, said: Said) -> Guess:
        """For "the two, what does it do?", where one clause names what another asks about."""
        command, cards = found.command, set(self._talk.moves.cards_in(said.words))
        if (
            command.intent in (Intent.EXPLAIN, Intent.WHAT_IF)
            and not command.move
            and len(cards) == 1
        ):
            return Guess(found.chance, command.filled("rank", cards.pop()))
        return found


def _is_a_request(clause: _Clause, clauses: list[_Clause]) -> bool:
    """With "and" to join it to another, even "repeat that" is one."""
    place = clauses.index(clause)
    joined = any(each.added for each in clauses[place : place + 2])
    intent = clause.intent
    if intent is Intent.CORRECT:
        return clause.guess.command.move is not None
    if intent.has(Trait.SMALL_TALK) or intent is Intent.UNKNOWN:
        return False
    if intent is Intent.YES:
        return clause.is_listed and any(each.added for each in clauses[place + 1 : place + 2])
    return (joined and clause.is_listed) or not intent.has(Trait.ASIDE)


def _outweighs(whole: Guess, requests: list[_Clause]) -> bool:
    """A sure reading of the whole beats a fragment of it, but not a request of its own."""
    intent = whole.command.intent
    if whole.chance < _LEAST_FOR_THE_WHOLE or intent in (Intent.MOVE, Intent.YES, Intent.UNKNOWN):
        return False
    others = [each for each in requests if each.intent is not intent]
    if intent.has(Trait.ASIDE) and any(not each.intent.has(Trait.ABOUT_A_MOVE) for each in others):
        return False
    return not any(each.added or each.move.explicit for each in others) and not (
        others and any(each.added for each in requests)
    )


def _unless_only_agreeing(found: Guess) -> Guess:
    if found.command.intent is Intent.YES and not found.command.then:
        return Guess(found.chance, replace(_THAT_ONE, loose=True))
    return found


def _worth(guess: Guess) -> float:
    return guess.chance * (guess.command.intent is not Intent.UNKNOWN)


def _merged(moves: list[MoveRequest]) -> MoveRequest | None:
    """For "the ace, and count it as eleven". None if the parts disagree."""
    parts: dict[str, object] = {}
    for move in moves:
        for field in fields(move):
            value = getattr(move, field.name)
            if value != field.default and parts.setdefault(field.name, value) != value:
                return None
    if len(parts.keys() - {"pick", "explicit", "tentative", "follows_on"}) and len(moves) > 1:
        parts.pop("pick", None)
    return replace(moves[0], **({"pick": None} | parts | {"follows_on": False}))  # type: ignore[arg-type]
