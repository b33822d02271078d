"""One beam search that both scores the grammar's sentences and transcribes freely.

Every draft is scored twice. A prompt of the game's words finds a command in noise, but also turns
"tree" into "three", which the score without the prompt gives away.

It runs no network: it yields the inputs of each step of the decoder, and is sent the answer.
"""

import math
from collections.abc import Collection, Generator, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame_audio.listening.recognizers.findings import Reading, Readings
from voicegame_audio.listening.recognizers.whisper.network import (
    ROOT,
    Inputs,
    LogProbabilities,
    TokenTree,
)
from voicegame_audio.listening.recognizers.whisper.paths import Paths, Prefix
from voicegame_audio.listening.recognizers.whisper.tokens import Tokens, letters

Following = NDArray[np.float32]  # Each token's log probability, with the prompt and without.

# Widths count drafts. Depths are how far behind the leader, in log probability, one may fall.
_WIDTH, _DEPTH = 5, 5.0
_FREE_WIDTH, _FREE_DEPTH = 3, 2.0
_DEPTH_BEHIND_FREE = 12.0
_FULL_STOP = 0.25  # A full stop is some evidence of the end, whatever Whisper adds after it.
_TOKENS_A_SECOND = 20
_LETTER_SECONDS, _QUICKEST_LETTER_SECONDS = 0.09, 0.035
_LOOP = 4  # Tokens that are unlikely to come twice in one command.


class _Draft(NamedTuple):
    tokens: tuple[int, ...]
    reading: Reading
    place: Prefix | None  # None in a free transcript.
    nodes: tuple[int, ...]  # Where it last stood in the decoder's tree.
    joined: bool = False  # It ends in a hyphen or an apostrophe, so it cannot end here.

    def then(self, token: int, following: Following, place: Prefix | None) -> "_Draft":
        reading = self.reading.plus(*following[:, token].tolist())
        return _Draft((*self.tokens, token), reading, place, self.nodes)


class Search:
    def __init__(
        self, tokens: Tokens, paths: Paths, pinned: Collection[str], seconds: float
    ) -> None:
        """The pinned sentences are followed even when others fit far better."""
        self._tree = TokenTree()
        self._tokens = tokens
        self._paths = paths
        self._pinned = [tuple(sentence.split()) for sentence in pinned]
        self._seconds = seconds
        self._sentences: dict[str, Reading] = {}
        self._transcripts: dict[bytes, tuple[str, Reading]] = {}

    def run(
        self, openings: Sequence[Sequence[int]]
    ) -> Generator[Inputs, LogProbabilities, Readings]:
        nodes = []
        for opening in openings:
            node = ROOT
            for _ in opening:
                node = self._tree.add(node)
            nodes.append(node)
        start = node + 1 - len(openings[-1])  # Only here does Whisper say whether it is speech.
        given = [token for opening in openings for token in opening]
        answer = yield self._tree.step(given, [*nodes, start])
        first, at_start = np.split(answer, [len(nodes)])
        chances = np.exp(first[-1])
        unspoken = chances[self._tokens.unspoken].sum() + chances[self._tokens.end :].sum()
        beam = [(_Draft((), Reading(0, 0), place, (*nodes,)), first) for place in (Prefix(), None)]
        for _ in range(int(_TOKENS_A_SECOND * (self._seconds + 0.5))):
            if not (drafts := self._extend(beam)):
                break
            beam = yield from self._decode(drafts)
        written = sorted(self._transcripts.items(), key=lambda item: -item[1][1].best)
        others = dict(found for spelt, found in written if not self._paths.spell(spelt))
        transcript = written[0][1][0] if written else ""
        no_speech = float(at_start[0, self._tokens.no_speech])
        return Readings(self._sentences, others, transcript, float(unspoken), no_speech)

    def _decode(
        self, drafts: list[_Draft]
    ) -> Generator[Inputs, LogProbabilities, list[tuple[_Draft, Following]]]:
        fresh = {draft.tokens: draft.nodes for draft in drafts}
        nodes = {tokens: tuple(map(self._tree.add, old)) for tokens, old in fresh.items()}
        last = [tokens[-1] for tokens, new in nodes.items() for _ in new]
        following = yield self._tree.step(last, [node for new in nodes.values() for node in new])
        by_tokens = dict(zip(nodes, np.split(following, len(nodes)), strict=True))
        return [(d._replace(nodes=nodes[d.tokens]), by_tokens[d.tokens]) for d in drafts]

    def _extend(self, beam: list[tuple[_Draft, Following]]) -> list[_Draft]:
        free = [each for d, f in beam if d.place is None for each in self._transcribe(d, f)]
        free = self._merged(free)
        leader = _leader(free, [reading for _, reading in self._transcripts.values()])
        kept = [draft for draft in free[:_FREE_WIDTH] if draft.reading.best > leader - _FREE_DEPTH]
        floor = leader - _DEPTH_BEHIND_FREE
        bound = [each for d, f in beam if d.place for each in self._follow(d, d.place, f, floor)]
        bound = self._merged(bound)
        leader = _leader(bound, self._sentences.values())
        kept += [draft for draft in bound[:_WIDTH] if draft.reading.best > leader - _DEPTH]
        for sentence in self._pinned:
            if " ".join(sentence) not in self._sentences:
                kept += islice((d for d in bound if d.place and d.place.leads_to(sentence)), 1)
        most = (self._seconds + 0.2) / _QUICKEST_LETTER_SECONDS
        return [draft for draft in dict.fromkeys(kept) if self._length(draft) < most]

    def _follow(
        self, draft: _Draft, place: Prefix, following: Following, floor: float
    ) -> Iterator[_Draft]:
        steps = self._paths.steps(place)
        if steps.complete and not draft.joined:
            text = " ".join(place.said)
            self._sentences[text] = self._ended(draft, following).either(self._sentences.get(text))
        tokens, places = steps.tokens, steps.places
        if draft.tokens and draft.tokens[-1] not in self._tokens.marks:
            tokens = np.append(tokens, self._tokens.marks)
            places = places + [place] * len(self._tokens.marks)
        merits = (following[:, tokens].T + draft.reading).max(axis=1)
        if barred := self._barred(draft):
            merits[np.isin(tokens, barred, kind="table")] = -np.inf
        order = np.argsort(-merits)[: np.count_nonzero(merits > floor)].tolist()
        chosen = [index for index in order[: 4 * _WIDTH] if merits[index] > merits.max() - _DEPTH]
        for sentence in self._pinned:
            if place.leads_to(sentence) and place.said != sentence:
                onward = self._paths.towards(place, sentence)
                towards = onward.union(range(len(steps.places), len(places)))
                chosen += islice(filter(towards.__contains__, order), 3)
        for index in dict.fromkeys(chosen):
            longer = draft.then(int(tokens[index]), following, places[index])
            joined = places[index] is place and longer.tokens[-1] in self._tokens.joins
            yield longer._replace(joined=joined)

    def _transcribe(self, draft: _Draft, following: Following) -> Iterator[_Draft]:
        tokens = self._tokens
        merits = np.maximum(*following[:, : tokens.end])
        merits[tokens.unspoken] = merits[self._barred(draft)] = -np.inf
        if not draft.tokens or draft.tokens[-1] in tokens.marks:
            merits[tokens.marks] = -np.inf
        if draft.tokens:
            text, ended = tokens.decode(draft.tokens), self._ended(draft, following)
            usual, earlier = self._transcripts.get(letters(text), (text, None))
            usual = text if earlier and ended.best > earlier.best else usual
            self._transcripts[letters(text)] = usual, ended.either(earlier)
        near = np.flatnonzero(merits > merits.max() - _FREE_DEPTH)
        for token in near[np.argsort(-merits[near])[: 3 * _FREE_WIDTH]].tolist():
            longer = draft.then(token, following, None)
            if not _loops(longer.tokens):
                yield longer

    def _ended(self, draft: _Draft, following: Following) -> Reading:
        """With less than its 30 seconds, Whisper often starts again where it should end."""
        endings = np.exp(following[:, [self._tokens.end, *self._restarts(draft)]]).sum(axis=1)
        endings += _FULL_STOP * np.exp(following[:, self._tokens.stops]).sum(axis=1)
        return draft.reading.plus(*(math.log(chance + 1e-12) for chance in endings.tolist()))

    def _restarts(self, draft: _Draft) -> list[int]:
        """In scripts other than Latin, a token is a letter or less, and recurs all the time."""
        first = self._tokens.letters[draft.tokens[0]]
        return self._tokens.by_letters[first] if first.isascii() else []

    def _barred(self, draft: _Draft) -> list[int]:
        """The first word may come again only if the voice went on for long enough to say it."""
        if not draft.tokens:
            return []
        if draft.tokens[-1] in self._tokens.stops and draft.place is None:
            return self._restarts(draft)
        return (
            self._restarts(draft)
            if _LETTER_SECONDS * (self._length(draft) + 4) > self._seconds
            else []
        )

    def _length(self, draft: _Draft) -> int:
        """In letters, of which a digit stands for several."""
        written = self._tokens.decode(draft.tokens)
        return len(written) + 3 * sum(map(str.isdecimal, written))

    def _merged(self, drafts: list[_Draft]) -> list[_Draft]:
        """Best first. Spellings add up, and go on as the likeliest of them."""
        tokens = self._tokens
        merged: dict[object, _Draft] = {}
        for draft in sorted(drafts, key=_rank):
            words = draft.place or b"".join(tokens.letters[token] for token in draft.tokens)
            key = (words, draft.tokens[-1] in tokens.marks)
            if first := merged.get(key):
                draft = first._replace(reading=first.reading.either(draft.reading))
            merged[key] = draft
        return sorted(merged.values(), key=_rank)


def _rank(draft: _Draft) -> float:
    return -draft.reading.best


def _leader(ranked: list[_Draft], finished: Collection[Reading]) -> float:
    readings = [*(draft.reading for draft in ranked[:1]), *finished]
    return max((reading.best for reading in readings), default=-math.inf)


def _loops(tokens: tuple[int, ...]) -> bool:
    tail = tokens[-_LOOP:]
    return any(tokens[at : at + _LOOP] == tail for at in range(len(tokens) - _LOOP))
