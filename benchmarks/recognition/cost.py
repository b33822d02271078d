"""The recognition benchmark's rows for delay, processor time and memory."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from statistics import median

import numpy as np
import psutil

from benchmarks.recognition.corpus import Corpus
from benchmarks.recognition.scripts import commands
from benchmarks.recognition.setup import Contender, Figures
from tests.support.readout import readout
from tests.support.room import Ears, Room, at_level
from tests.support.voices import synthesize
from voicegame_audio.listening.echo.blocks import BLOCK, RATE, Samples
from voicegame_audio.listening.listener import Report
from voicegame_models.hearing import Grammar, VoiceEnded

_SECONDS = 600
_WARM_UP = 120


class _Timed:
    """Counts audio and processor time, and the time that ears on a core of their own would show."""

    def __init__(self, ears: Ears) -> None:
        self._ears = ears
        self.audio = self.processor = self.clock = 0.0

    def expect(self, grammar: Grammar) -> None:
        before = time.process_time()
        self._ears.expect(grammar)
        self.processor += time.process_time() - before

    def feed(self, microphone: Samples, output: Samples) -> list[Report]:
        before = time.process_time()
        events = self._ears.feed(microphone, output)
        spent = time.process_time() - before
        self.audio += len(microphone) / RATE
        self.processor += spent
        self.clock = max(self.clock, self.audio) + spent
        return events


def delay(contender: Contender, corpus: Corpus) -> Figures:
    delays = []
    for _, speech, _, hand in islice(corpus.commands(), 0, 120, 3):
        last_sound = np.flatnonzero(np.abs(speech) > 0.02 * np.abs(speech).max())[-1] / RATE
        ears = _Timed(contender.ears(hand, time.process_time))
        for block in np.pad(speech, (0, 64 * BLOCK - len(speech) % BLOCK)).reshape(-1, BLOCK):
            if any(isinstance(event, VoiceEnded) for event in ears.feed(block, 0 * block)):
                delays.append(1000 * (ears.clock - last_sound))
    return {"Last word to hearing": f"median {median(delays):.0f} ms, worst {max(delays):.0f} ms"}


def cost(contender: Contender, corpus: Corpus) -> Figures:
    with ProcessPoolExecutor(1, get_context("spawn")) as own_process:
        return own_process.submit(_ten_minutes_of_play, contender).result()


def _ten_minutes_of_play(contender: Contender) -> Figures:
    """Each turn has a readout through speakers, two seconds of thought and a command."""
    turns = [
        (line.hand, at_level(synthesize(readout(line.hand))), synthesize(line.text, "rms"))
        for line in commands(12, "cost")
    ]
    ears = _Timed(contender.ears(turns[0][0], time.process_time))
    room = Room(ears, echo=-6, drift=50)
    megabytes = []
    for hand, narration, speech in cycle(turns):
        contender.expect(ears, hand)
        room.turn(narration, at_level(speech), at=len(narration) / RATE + 2)
        room.events.clear()
        if ears.audio > _WARM_UP:
            megabytes.append(psutil.Process().memory_info().rss / 1e6)
        if ears.audio > _SECONDS:
            break
    return {
        "Share of a core in play": f"{ears.processor / ears.audio:.1%}",
        "Memory": f"{megabytes[0]:.0f} MB after two minutes, {megabytes[-1]:.0f} MB after ten",
    }
