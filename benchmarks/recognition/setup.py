"""The recordings, and the ways of listening that the recognition benchmark compares."""

import argparse
import csv
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.recognition.remembering import RememberingEar
from tests.support.plain_loop import PlainLoop
from tests.support.room import Ears
from voicegame.dialogue.hearing.context import Context
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.set_position import SetPosition
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.recognizers.recognizer import Recognizer
from voicegame_audio.listening.recordings import recording
from voicegame_audio.listening.silero import voice_detector
from voicegame_models.cards import DECK, Card
from voicegame_models.hearing import Hearing, VoiceEnded

Figures = dict[str, str]
Hand = tuple[Card, ...]

CONTENDERS = ("both", "quick", "whisper", "plain")


@dataclass(frozen=True)
class Clip:
    file: Path
    kind: str
    text: str
    speaker: str
    source: str

    @property
    def held_out(self) -> bool:
        """The probabilities are fitted on the other speakers."""
        return zlib.crc32(self.speaker.encode()) % 2 == 1

    def samples(self) -> Samples:
        return np.concatenate(list(recording(self.file)))


@dataclass(frozen=True)
class Contender:
    name: str
    language: str
    vosk: Path | None
    whisper: Path | None
    cache: Path | None = None

    def ears(self, hand: Hand, clock: Callable[[], float] | None = None) -> Ears:
        """With no memory of any earlier sound."""
        if self.name == "plain":
            ears: Ears = PlainLoop(self.vosk)
        else:
            ears = Listener(engines_for(self).recognizer(clock), voice_detector())
        self.expect(ears, hand)
        return ears

    def expect(self, ears: Ears, hand: Hand) -> None:
        ears.expect(grammar_for(context_for(hand, self.language)))

    def hear(self, samples: Samples, hand: Hand) -> list[Hearing]:
        padded, ears = np.pad(samples, (0, RATE)), self._for_a_recording(hand)
        events = ears.feed(padded, np.zeros_like(padded))
        return [
            event.hearing for event in events if isinstance(event, VoiceEnded) and event.hearing
        ]

    def _for_a_recording(self, hand: Hand) -> Ears:
        if self.name == "plain" or self.vosk or not self.cache:
            return self.ears(hand)
        position = f"{self.language} {hand}"
        ears = [RememberingEar(ear, self.cache, position) for ear in engines_for(self).ears()]
        listener = Listener(Recognizer(self.language, ears, None), voice_detector())
        self.expect(listener, hand)
        return listener


def add_material(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("manifest", type=Path, help="a CSV of file, kind, text, speaker, source")
    add("--kokoro", type=Path, help="a folder with Kokoro's onnx/model.onnx and voices/*.bin")
    add("--whisper", type=Path, help="the folder that `model get` made for the language's Whisper")
    add("--language", default="en")


def context_for(hand: Hand, language: str) -> Context:
    """With no hand, it is that of the main menu."""
    return replace(_context(bool(hand), language), hand=hand)


@cache
def _context(on_turn: bool, language: str) -> Context:
    return SetPosition(DECK[:3] if on_turn else (), 0, language).context


@cache
def engines_for(contender: Contender) -> Engines:
    models = {"vosk": contender.vosk} if contender.vosk else {}
    if contender.whisper and contender.name != "quick":
        models["whisper"] = contender.whisper
    return Engines("whisper" if contender.name == "whisper" else "auto", contender.language, models)


def read_manifest(manifest: Path) -> list[Clip]:
    with manifest.open(encoding="utf-8", newline="") as rows:
        return [
            Clip(manifest.parent / r["file"], r["kind"], r["text"], r["speaker"], r["source"])
            for r in csv.DictReader(rows)
        ]


def first_column(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines if line and line[0] != "#"]


def share(outcomes: Sequence[bool]) -> str:
    if not outcomes:
        return "no clips"
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)} of {len(outcomes)})"
