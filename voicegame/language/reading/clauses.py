"""Finds the request in a sentence that has more around it: "hang on, can we have the total?"."""

import re
from collections.abc import Callable

from voicegame.language.command import Command
from voicegame.language.intents import Intent
from voicegame.language.normalizer import Normalizer
from voicegame.language.reading.guesser import Guess, Guesser
from voicegame.language.reading.move_talk import MoveTalk
from voicegame.language.words import Words

_NEVER_GUESSED = {Intent.YES, Intent.CHAT, Intent.UNKNOWN}
# Beside another clause, these only lead up to it.
_ASIDES = {Intent.NO, Intent.PAUSE, Intent.HELLO, Intent.THANKS, Intent.REPEAT, Intent.CORRECT}
_ASIDES |= {Intent.DONT_KNOW, Intent.CONFUSED, Intent.STOP, Intent.UNFINISHED, *_NEVER_GUESSED}
_OPENERS = (Intent.CONTINUE, Intent.CANCEL)  # So do these, in first place: "go on, what is it?"
_VAGUE = (Intent.HELP, Intent.QUIT, Intent.STOP_GAME)  # Another clause says what exactly is wanted.
_NEED_THEIR_FRAME = (Intent.MOVE, Intent.YES, Intent.NO, Intent.UNFINISHED, Intent.CHAT)
_WITH_A_REASON = (Intent.PAUSE, Intent.REPEAT, Intent.STOP)
_RUN_ON = (Intent.CORRECT, Intent.PAUSE, Intent.HELLO)  # Unlike "no" and "stop", they deny nothing.
_LONGEST_ASIDE = 4
_CLAUSE_END = re.compile(r"[,;.!?\u0964](?:\s+|$)")
_MOST_CLAUSES = 4  # With more, it is talk.
_LEAST_FOR_A_PART = 0.75
_DOUBT_OF_A_PART = 0.95  # What is left out may have mattered.


class Clauses:
    def __init__(
        self,
        words: Words,
        normalize: Normalizer,
        guesser: Guesser,
        exactly: Callable[[str], Command | None],
    ) -> None:
        self._normalize = normalize
        self._frames = normalize.table({True: words.frames})
        self._talk = MoveTalk(words, normalize)
        self._guesser = guesser
        self._exactly = exactly

    def guess(self, text: str) -> Command | None:
        """From the whole, or from a part that is clearer."""
        whole = self._framed(self._guesser.guess(text), text)
        if (request := self._talk.without_its_reason(text)) and (part := self._part(request)):
            whole = whole if part.command.intent in _NEVER_GUESSED else part
        clauses = [clause for clause in _CLAUSE_END.split(text) if clause.strip()]
        clauses = clauses if 1 < len(clauses) <= _MOST_CLAUSES else []
        parts = [self._framed(self._part(clause), clause) for clause in clauses]
        best = _best(whole, *_main_parts(parts, whole))
        if best and best is not whole and self._leaves_a_request(best, clauses, parts):
            return None
        if best and best.command.intent is Intent.MOVE and self._guesser.strays(text):
            return None
        if best is None or best.command.intent in _NEVER_GUESSED:
            best = self._only_aside(clauses, parts)
        if best is None and not clauses:
            best = self._after_an_aside(text)
        return best.command if best and best.command.intent not in _NEVER_GUESSED else None

    def _after_an_aside(self, text: str) -> Guess | None:
        """With no comma to show where it ends: "oops take that back"."""
        words = text.split()
        for length in range(1, min(_LONGEST_ASIDE + 1, len(words))):
            aside = self._exactly(" ".join(words[:length]))
            if aside and aside.intent in _RUN_ON and not aside.move:
                rest = self._part(" ".join(words[length:]))
                if rest and rest.command.intent not in (*_ASIDES, *_NEED_THEIR_FRAME):
                    return rest
        return None

    def _leaves_a_request(self, best: Guess, clauses: list[str], parts: list[Guess | None]) -> bool:
        """Whether a clause that was not understood may ask for something else."""
        if best.command.move or best.chance >= _DOUBT_OF_A_PART:
            return False
        unread = (clause for clause, part in zip(clauses, parts, strict=True) if part is None)
        nearly = filter(None, map(self._guesser.suggestion, unread))
        return any(other.intent not in (best.command.intent, *_ASIDES) for other in nearly)

    def _only_aside(self, clauses: list[str], parts: list[Guess | None]) -> Guess | None:
        """The last of several, or one with its reason: "hang on, I need my tea"."""
        if parts and all(part and part.command.intent is not Intent.UNKNOWN for part in parts):
            return parts[-1]
        for clause, part in zip(clauses, parts, strict=True):
            if part and part.command.intent in _WITH_A_REASON and self._normalize(clause)[1:]:
                reasons = (other for other in clauses if other != clause)
                return part if all(map(self._talk.is_a_remark, reasons)) else None
        return None

    def _framed(self, found: Guess | None, text: str) -> Guess | None:
        """Or what it means without words such as "can we", if that is clearer."""
        words = self._normalize(text)
        bare = [said for said, is_a_frame in self._frames.scan(words) if not is_a_frame]
        if not bare or bare == words:
            return found
        # Capitals tell the names.
        plain = self._normalize.plain
        written = {
            " ".join(plain(part)): part.rstrip("?") for part in text.split() if part[0].isupper()
        }
        part = self._part(" ".join(written.get(word, word) for word in bare))
        if part and part.command.intent in _NEED_THEIR_FRAME:
            return found
        return _best(found, part)

    def _part(self, text: str) -> Guess | None:
        if command := self._exactly(text):
            return Guess(_DOUBT_OF_A_PART, command)
        guess = self._guesser.guess(text)
        if guess is None or guess.chance < _LEAST_FOR_A_PART:
            return None
        return Guess(guess.chance * _DOUBT_OF_A_PART, guess.command)


def _main_parts(parts: list[Guess | None], whole: Guess | None) -> list[Guess]:
    if parts and parts[0] and parts[0].command.intent in _OPENERS:
        parts = parts[1:]
    main = [p for p in parts if not p or p.command.move or p.command.intent not in _ASIDES]
    found = [*filter(None, main)]
    if corrections := [part for part in found if part.command.intent is Intent.CORRECT]:
        return [Guess(1, corrections[-1].command)]
    if len(main) == 1:
        return found
    found = [part for part in found if part.command.intent not in _VAGUE] or found
    # A card in one clause may be supposed or refused in another.
    about_a_card = whole and (whole.command.move or whole.command.intent is Intent.NEGATED)
    return [
        part
        for part in found
        if part.command.intent is not Intent.MOVE and (part.command.move or not about_a_card)
    ]


def _best(*guesses: Guess | None) -> Guess | None:
    return max(filter(None, guesses), key=lambda guess: guess.chance, default=None)
