"""Viterbi search over a tree of phrases. Nothing is pruned, so every phrase gets its score."""

from collections.abc import Iterator, Sequence

import numpy as np

from voicegame_audio.listening.recognizers.sphinx import model_files
from voicegame_audio.listening.recognizers.sphinx.acoustics import Fit
from voicegame_audio.listening.recognizers.sphinx.lexicon import Pronunciation
from voicegame_audio.listening.recognizers.sphinx.model_files import STATES, Floats, Indices, Phones

Sounds = Sequence[Pronunciation]

IMPOSSIBLE = np.float32(-1e9)

_GAP_COST = 1.0
_PHONE_COST = 10.0  # Without it, a slowly spoken word is taken for a longer one.

_INSIDE, _FIRST, _LAST, _ALONE = range(4)


class Tree:
    """Phrases that begin alike share their states. State 0 is the way in."""

    def __init__(self, phrases: Sequence[Sounds], phones: Phones) -> None:
        silence = phones.names.index("SIL")
        nodes: dict[tuple[int, ...], int] = {}
        ends = []
        for phrase in phrases:
            node = 0
            for unit in _units(phrase, silence):
                node = nodes.setdefault((node, *unit), len(nodes) + 1)
            ends.append(node)
        parent, place, phone, left, right = np.array(list(nodes), dtype=np.intp).reshape(-1, 5).T
        senones = phones.in_context[place, phone, left, right].astype(np.intp)
        # A word's last state may also sound like silence, which allows a gap between words.
        senones[place >= _LAST, -1] += len(phones.owners)
        stay, leave = (table[phone].ravel() for table in model_files.read_transitions())
        self._senones = np.append(0, senones)
        self._parents = np.arange(-1, senones.size)
        self._parents[1::STATES] = STATES * parent
        self._stay = np.append(IMPOSSIBLE, stay)
        self._arrive = np.append(np.float32(0), leave)[self._parents]
        self._arrive[1::STATES] -= _PHONE_COST
        self._ends = STATES * np.array(ends, dtype=np.intp)

    def exits(self, fit: Fit, entries: Floats, starts: Indices | None = None) -> Iterator[Floats]:
        """For each frame, the score of each phrase ending there.

        `entries` has the score of beginning at each frame, and is read only as each is reached.
        `starts` is kept up to date with the frame at which each state's best path began.
        """
        scores = np.full(len(self._senones), IMPOSSIBLE)
        for frame, (senones, silence) in enumerate(zip(*fit, strict=True)):
            sounds = np.concatenate((senones, np.maximum(senones, silence - _GAP_COST)))
            scores[0] = entries[frame]
            arriving = scores.take(self._parents, mode="wrap")
            arriving += self._arrive
            scores += self._stay
            if starts is not None:
                starts[0] = frame
                starts[:] = np.where(arriving > scores, starts[self._parents], starts)
            np.maximum(scores, arriving, out=scores)
            scores += sounds.take(self._senones, mode="wrap")
            yield scores.take(self._ends, mode="wrap")

    def each(self, fit: Fit, entries: Floats) -> Floats:
        """The score of each phrase, followed by silence."""
        totals = np.full(len(self._ends), IMPOSSIBLE)
        for exits, silence in zip(self.exits(fit, entries), fit.silence, strict=True):
            totals = np.maximum(totals + silence, exits)
        return totals

    def runs(self, fit: Fit, entries: Floats, costs: Floats) -> Floats:
        """Before each frame and after the last, the best score of any run of phrases so far."""
        best = entries.copy()
        for frame, exits in enumerate(self.exits(fit, best)):
            waited = best[frame] + fit.silence[frame]
            best[frame + 1] = max(best[frame + 1], waited, (exits - costs).max())
        return best

    def best_run(self, fit: Fit, entries: Floats, cost: float) -> tuple[list[int], float]:
        """The likeliest run of phrases, and its score."""
        best = entries.copy()
        runs: list[list[int]] = [[]]
        starts = np.zeros(len(self._senones), dtype=np.intp)
        for frame, exits in enumerate(self.exits(fit, best, starts)):
            last = int(exits.argmax())
            best[frame + 1], run = max(
                (best[frame + 1], []),
                (best[frame] + fit.silence[frame], runs[frame]),
                (exits[last] - cost, [*runs[starts[self._ends[last]]], last]),
            )
            runs.append(run)
        return runs[-1], float(best[-1])


def after_silence(fit: Fit) -> Floats:
    """The entries for a phrase that only silence comes before."""
    return np.append(np.float32(0), np.cumsum(fit.silence))


def _units(phrase: Sounds, silence: int) -> Iterator[tuple[int, int, int, int]]:
    """Each phone with its place in the word and its neighbours."""
    phones = [silence, *(phone for word in phrase for phone in word), silence]
    places = (
        place
        for word in phrase
        for place in ((_FIRST, *[_INSIDE] * (len(word) - 2), _LAST) if word[1:] else (_ALONE,))
    )
    return zip(places, phones[1:], phones, phones[2:], strict=False)
