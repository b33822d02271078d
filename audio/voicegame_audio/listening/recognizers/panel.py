"""One microphone's recognizer: the quick ears and Whisper, heard together."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.recognizers import calibration
from voicegame_audio.listening.recognizers.evidence import Evidence, clarity
from voicegame_audio.listening.recognizers.sound_alikes import SoundAlikes
from voicegame_audio.listening.recognizers.vosk.vote import Vote
from voicegame_models.hearing import Candidate, Grammar, Hearing
from voicegame_models.phrase import Phrase

if TYPE_CHECKING:
    from voicegame_audio.listening.recognizers.sphinx.model import Sphinx, SphinxScorer
    from voicegame_audio.listening.recognizers.vosk.model import VoskStream
    from voicegame_audio.listening.recognizers.whisper.model import Whisper

_MARGINS = 0.45  # Seconds of quiet that the listener leaves around a voice.
_PINNED = 2
_ONE_WORD = 1.2  # Seconds.
_EXPECTED = 10
_NEGLIGIBLE = 0.001
_REFLEX = 0.8  # Stopping by mistake costs less than stopping late.
_PATIENCE = 1.0  # Seconds for each second of voice, or for less.
_CHANCES = 3


class Panel:
    def __init__(
        self,
        language: str,
        sphinx: "Sphinx | None",
        vosk: "VoskStream | None",
        whisper: "Whisper | None",
        clock: Callable[[], float] | None,
    ) -> None:
        """There is no clock for recordings, where nobody is kept waiting."""
        self.notice: Phrase | None = None
        self.evidence = Evidence(0)  # Behind the latest hearing.
        self._language = language
        self._sphinx, self._vosk, self._whisper = sphinx, vosk, whisper
        self._clock = clock
        self._late: deque[bool] = deque(maxlen=_CHANCES)
        self._resting = False  # Whisper is too slow here.
        self._parts: list[Samples] = []
        self._scorer: SphinxScorer | None = None
        self.expect(Grammar(sentences={}))

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._heard: Hearing | None = None
        # In noise, Whisper's beam would often drop the one word that is likeliest beforehand.
        heaviest = (text for text, weight in grammar.sentences.items() if weight >= 1)
        self._expected = [text for text in heaviest if " " not in text][:_EXPECTED]
        self._alikes = SoundAlikes(grammar) if grammar.sounds and not grammar.dictation else None
        if self._sphinx:
            self._scorer = self._sphinx.scorer(grammar)
        if self._vosk:
            self._vosk.expect(grammar)

    def start(self) -> None:
        self._parts, self._heard = [], None
        if self._vosk:
            self._vosk.start()

    def add(self, samples: Samples) -> None:
        self._parts.append(samples)
        self._heard = None
        if self._vosk:
            self._vosk.add(samples)

    def work_ahead(self) -> None:
        if self._clock:
            self.finish()

    def finish(self) -> Hearing:
        self._heard = self._heard or self._hear(np.concatenate(self._parts))
        return self._heard

    def _hear(self, samples: Samples) -> Hearing:
        whisper = None if self._resting and not self._grammar.dictation else self._whisper
        began = self._clock() if self._clock else 0.0
        encoded = whisper.encode(samples) if whisper else None
        scores = self._scorer.score(samples) if self._scorer else None
        seconds = max(len(samples) / RATE - _MARGINS, 0.1)
        self.evidence = Evidence(seconds, scores, clarity=clarity(samples))
        vote = self._vosk.vote() if self._vosk else None
        if not (whisper and encoded):
            return self._weigh(vote)
        reflexes = self._grammar.reflexes
        if next(iter(scores or ()), "") in reflexes or (vote and vote.text in reflexes):
            quick = self._weigh(vote)
            if sum(c.probability for c in quick.candidates if c.text in reflexes) > _REFLEX:
                return quick
        pinned = [*list(scores or ())[:_PINNED], *([vote.text] if vote and vote.text else ())]
        if seconds < _ONE_WORD:
            pinned += self._expected
        readings = whisper.read(encoded, seconds, self._language, self._grammar, pinned)
        alike = self._alikes.compare(readings) if self._alikes else None
        self.evidence = self.evidence._replace(readings=readings, alike=alike)
        if self._clock:
            self._note_pace(self._clock() - began > _PATIENCE * max(seconds, 1))
        return self._weigh(vote)

    def _note_pace(self, late: bool) -> None:
        self._late.append(late)
        if sum(self._late) == _CHANCES:
            self._resting = bool(self._sphinx or self._vosk)
            slow = Phrase("recognizer-too-slow") if self._resting else Phrase("recognizer-slow")
            self.notice = slow

    def _weigh(self, vote: Vote | None) -> Hearing:
        scores, readings = self.evidence.scores, self.evidence.readings
        found = calibration.candidates(self.evidence, self._grammar, self._language)
        if vote and self._vosk:
            if scores is None and readings is None:
                found = vote.alone(self._vosk.likeness(vote.text)) if vote.text else []
            elif not found or self._vosk.can_hear(min(found, key=_unlikeliness).text):
                # A sentence with a word that Vosk lacks loses nothing by Vosk's naming another.
                found = vote.update(found, beside_whisper=readings is not None)
        least = _NEGLIGIBLE * (1 - sum(each.probability for each in found if each.free))
        kept = sorted((each for each in found if each.probability > least), key=_unlikeliness)
        return Hearing(candidates=tuple(kept), transcript=readings.transcript if readings else "")


def _unlikeliness(candidate: Candidate) -> float:
    return -candidate.probability
