"""The recordings and the two ways of listening that the recognition benchmark compares."""

import csv
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.plain_loop import PlainLoop
from benchmarks.room import Ears
from voicegame.cli.hear import recording
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.hearing.rehearsal import context_for
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import Recognizer, open_recognizer
from voicegame_models.cards import Card
from voicegame_models.hearing import Hearing, VoiceEnded

Figures = dict[str, str]


@dataclass(frozen=True)
class Clip:
    file: Path
    kind: str
    text: str
    speaker: str
    source: str

    @property
    def held_out(self) -> bool:
        """Thresholds were tuned on the other speakers."""
        return zlib.crc32(self.speaker.encode()) % 2 == 1

    def samples(self) -> Samples:
        return np.concatenate(list(recording(self.file)))


@dataclass(frozen=True)
class Contender:
    plain: bool
    model: Path | None

    def ears(self, hand: tuple[Card, ...]) -> Ears:
        """With no memory of any earlier sound."""
        ears: Ears = PlainLoop(self.model) if self.plain else Listener(_recognizer(self.model))
        expect(ears, hand)
        return ears

    def hear(self, samples: Samples, hand: tuple[Card, ...]) -> list[Hearing]:
        padded = np.pad(samples, (0, 3 * RATE // 2))
        events = self.ears(hand).feed(padded, np.zeros_like(padded))
        return [
            event.hearing for event in events if isinstance(event, VoiceEnded) and event.hearing
        ]


def contenders(model: Path | None) -> tuple[Contender, Contender]:
    return Contender(False, model), Contender(True, model)


def expect(ears: Ears, hand: tuple[Card, ...]) -> None:
    ears.expect(grammar_for(context_for(hand, 0)))


def read_manifest(manifest: Path) -> list[Clip]:
    with manifest.open(encoding="utf-8", newline="") as rows:
        return [
            Clip(manifest.parent / r["file"], r["kind"], r["text"], r["speaker"], r["source"])
            for r in csv.DictReader(rows)
        ]


def share(outcomes: Sequence[bool]) -> str:
    if not outcomes:
        return "no clips"
    return f"{sum(outcomes) / len(outcomes):.1%}, {sum(outcomes)} of {len(outcomes)}"


@cache
def _recognizer(model: Path | None) -> Recognizer:
    return open_recognizer("auto", model)
