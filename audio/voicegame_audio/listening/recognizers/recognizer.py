"""One microphone's ears, heard together."""

from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers import calibration
from voicegame_audio.listening.recognizers.ear import Ear
from voicegame_audio.listening.recognizers.findings import Findings, clarity
from voicegame_models.hearing import Candidate, Grammar, Hearing
from voicegame_models.phrase import Phrase

_MARGINS = 0.45  # Seconds of quiet that the listener leaves around a voice.
_NEGLIGIBLE = 0.001
_REFLEX = 0.8  # Stopping by mistake costs less than stopping late.
_PATIENCE = 1.0  # Seconds for each second of voice, or for less.
_CHANCES = 3


class Recognizer:
    def __init__(
        self, language: str, ears: Sequence[Ear], clock: Callable[[], float] | None
    ) -> None:
        """There is no clock for recordings, where nobody is kept waiting."""
        self.notice: Phrase | None = None  # Something that the player should be told, once.
        self.findings = Findings(0)  # Behind the latest hearing.
        self._language = language
        self._ears = ears
        self._quick = [ear for ear in ears if not ear.transcribes]
        self._slow = [ear for ear in ears if ear.transcribes]
        self._clock = clock
        self._late: deque[bool] = deque(maxlen=_CHANCES)
        self._resting = False  # The slow ears are too slow here.
        self._parts: list[Samples] = []
        self.expect(Grammar(sentences={}))

    def expect(self, grammar: Grammar) -> None:
        """It may come in the middle of an utterance."""
        self._grammar = grammar
        self._heard: Hearing | None = None
        for ear in self._ears:
            ear.expect(grammar)

    def start(self) -> None:
        """Begins an utterance, dropping any that was not finished."""
        self._parts, self._heard = [], None
        for ear in self._ears:
            ear.start()

    def add(self, samples: Samples) -> None:
        self._parts.append(samples)
        self._heard = None
        for ear in self._ears:
            ear.add(samples)

    async def work_ahead(self) -> None:
        """The speaker has paused: do now whatever would make `finish` quick."""
        if self._clock:
            await self.finish()

    async def finish(self) -> Hearing:
        self._heard = self._heard or await self._hear(np.concatenate(self._parts))
        return self._heard

    async def _hear(self, samples: Samples) -> Hearing:
        slow = [] if self._resting and not self._grammar.dictation else self._slow
        began = self._clock() if self._clock else 0.0
        for ear in (*slow, *self._quick):
            ear.begin_examining(samples)
        seconds = max(len(samples) / RATE - _MARGINS, 0.1)
        self.findings = Findings(seconds, clarity=clarity(samples), quick_only=not slow)
        for ear in self._quick:
            self.findings = await ear.examine(samples, self.findings)
        if slow and not self._is_reflex():
            for ear in slow:
                self.findings = await ear.examine(samples, self.findings)
            if self._clock:
                self._note_pace(self._clock() - began > _PATIENCE * max(seconds, 1))
        return weigh(self.findings, self._grammar, self._language)

    def _is_reflex(self) -> bool:
        findings, reflexes = self.findings, self._grammar.reflexes
        named = [*list(findings.scores or ())[:1], *(vote.text for vote in findings.votes)]
        if reflexes.isdisjoint(named):
            return False
        found = weigh(findings, self._grammar, self._language).candidates
        return sum(each.probability for each in found if each.text in reflexes) > _REFLEX

    def _note_pace(self, late: bool) -> None:
        self._late.append(late)
        if sum(self._late) == _CHANCES:
            self._resting = bool(self._quick)
            slow = Phrase("recognizer-too-slow") if self._resting else Phrase("recognizer-slow")
            self.notice = slow


def weigh(findings: Findings, grammar: Grammar, language: str) -> Hearing:
    readings, votes = findings.readings, list(findings.votes)
    found = calibration.candidates(findings, grammar, language)
    fitted = findings.scores is not None or readings is not None
    unaided = _ranked(found) if votes and fitted else None
    if votes and not fitted:
        found = votes.pop(0).alone()
    for vote in votes:
        # A sentence with a word that an ear lacks loses nothing by that ear's naming another.
        if not found or vote.can_hear(min(found, key=_unlikeliness).text):
            found = vote.update(found, beside_whisper=readings is not None)
    transcript = readings.transcript if readings else ""
    return Hearing(candidates=_ranked(found), unaided=unaided, transcript=transcript)


def _ranked(found: list[Candidate]) -> tuple[Candidate, ...]:
    least = _NEGLIGIBLE * (1 - sum(each.probability for each in found if each.free))
    return tuple(sorted((each for each in found if each.probability > least), key=_unlikeliness))


def _unlikeliness(candidate: Candidate) -> float:
    return -candidate.probability
