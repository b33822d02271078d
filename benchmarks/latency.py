"""Delays on the virtual sound card, beside a bare script's: python -m benchmarks.latency"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import psutil

from benchmarks.plain_loop import WAIT
from tests.support.program import Running, wait_for
from tests.support.sound_card import SoundCard
from tests.support.voices import synthesize

STARTS = 7
LOAD_SECONDS = 20
PLAY = ("play", "--total", "2", "--hand", "AS 5H KC", "--seed", "1")
BARE = [sys.executable, "-m", "benchmarks.bare_game"]
COMMANDS = ("play the five of hearts", "king", "play ace as eleven", "total", "tokens")
VOICES = ("slt", "rms", "awb")
_BLOCK = 80  # 5 ms.
_AUDIBLE = 0.01
_RAW = ["--raw", "--format=float32le", "--rate=16000", "--channels=1"]


class Meter:
    """Notes when sound passes a point on the card. Every meter has the same small delay."""

    def __init__(self, card: SoundCard, source: str) -> None:
        self.loud_at: list[float] = []
        record = ["pacat", "-r", "-d", source, "--latency-msec=5", *_RAW]
        self._process = subprocess.Popen(record, env=os.environ | card.env, stdout=subprocess.PIPE)
        threading.Thread(target=self._watch, daemon=True).start()

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    def first_after(self, moment: float) -> float | None:
        return next((at for at in self.loud_at if at > moment), None)

    def wait_for_quiet(self, seconds: float = 1.0) -> None:
        time.sleep(seconds)
        wait_for(lambda: self.loud_at and time.monotonic() - self.loud_at[-1] > seconds)

    def _watch(self) -> None:
        while block := self._process.stdout.read(4 * _BLOCK):
            if np.abs(np.frombuffer(block, "<f4")).max() > _AUDIBLE:
                self.loud_at.append(time.monotonic())


def add_mouth(card: SoundCard) -> None:
    """A way into the room that can be metered apart from the echo."""
    module = ["module-remap-sink", "sink_name=mouth", "master=room"]
    pactl = ["pactl", "load-module", *module]
    subprocess.run(pactl, env=os.environ | card.env, check=True, capture_output=True)


def say(card: SoundCard, words: str, voice: str) -> None:
    play = ["pacat", "-p", "-d", "mouth", "--latency-msec=30", *_RAW]
    sound = synthesize(words, voice).astype("<f4").tobytes()
    subprocess.run(play, input=sound, env=os.environ | card.env, check=True)


@contextmanager
def running(card: SoundCard, bare: bool):
    with tempfile.TemporaryDirectory() as home:
        # With no earcons, the first sound is the first word.
        Path(home, "settings.toml").write_text("effects_volume = 0\nbot_pace = 'slow'\n")
        with Running(home, *PLAY, card=card, start=BARE if bare else None) as program:
            yield program


def first_sound(card: SoundCard, speaker: Meter, bare: bool) -> float:
    time.sleep(1)
    started = time.monotonic()
    with running(card, bare):
        return wait_for(lambda: speaker.first_after(started)) - started


def reply_delays(card: SoundCard, speaker: Meter, mouth: Meter, bare: bool) -> list[float]:
    delays = []
    with running(card, bare) as program:
        speaker.wait_for_quiet(3)
        for voice in VOICES:
            for words in COMMANDS:
                say(card, words, voice)
                time.sleep(2 if bare else 1)
                delays.append(
                    (speaker.first_after(mouth.loud_at[-1]) or np.inf) - mouth.loud_at[-1]
                )
                if not bare:
                    for line in ("cancel", "undo", "stop"):
                        program.type(line)
                speaker.wait_for_quiet(1)
    return delays


def stop_delays(card: SoundCard, speaker: Meter, mouth: Meter) -> list[float]:
    """Negative when the narrator fell silent before the word was over, and stayed so."""
    delays = []
    with running(card, bare=False) as program:
        speaker.wait_for_quiet(3)
        for voice in VOICES * 2:
            program.type("rules")
            time.sleep(3)
            say(card, "stop", voice)
            speaker.wait_for_quiet(1)
            delays.append(speaker.loud_at[-1] - mouth.loud_at[-1])
    return delays


def load(card: SoundCard, speaker: Meter) -> str:
    """Processor time and memory of the game and all its workers."""
    with running(card, bare=False) as program:
        speaker.wait_for_quiet(3)
        processes = [psutil.Process(program.process.pid), *program.children]
        shares = []
        for line in ("stop", "commands"):
            program.type(line)
            before = sum(sum(process.cpu_times()[:2]) for process in processes)
            time.sleep(LOAD_SECONDS)
            used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
            shares.append(used / LOAD_SECONDS)
        memory = sum(process.memory_full_info().pss for process in processes)
    return f"{shares[0]:.1%} of a core in silence, {shares[1]:.1%} speaking, {memory / 1e6:.0f} MB"


def summary(delays: list[float]) -> str:
    return f"median {statistics.median(delays) * 1000:.0f} ms, worst {max(delays) * 1000:.0f} ms"


def main() -> None:
    with ExitStack() as stack:
        card = stack.enter_context(SoundCard(stack.enter_context(tempfile.TemporaryDirectory())))
        add_mouth(card)
        speaker = stack.enter_context(Meter(card, "speaker.monitor"))
        mouth = stack.enter_context(Meter(card, "mouth.monitor"))
        starts = [
            [first_sound(card, speaker, bare) for bare in (False, True)] for _ in range(STARTS)
        ]
        game, bare = (statistics.median(times) for times in zip(*starts, strict=True))
        print(f"First sound: {game:.2f} s, the bare script {bare:.2f} s, ratio {game / bare:.2f}.")
        plain = reply_delays(card, speaker, mouth, bare=True)
        print(f"Last word to reply, plain loop: {summary(plain)}.", flush=True)
        for setting in ("headphones", "speakers"):
            if setting == "speakers":
                card.add_echo()
            delays = reply_delays(card, speaker, mouth, bare=False)
            middle = statistics.median(delays)
            print(
                f"Last word to reply, {setting}: {summary(delays)}."
                f" That is {middle / statistics.median(plain):.2f} of the plain loop,"
                f" and {middle / WAIT:.2f} of its wait."
            )
            stops = stop_delays(card, speaker, mouth)
            print(f"End of 'stop' to silence, {setting}: {summary(stops)}.", flush=True)
        print(f"All processes, on speakers: {load(card, speaker)}.")


if __name__ == "__main__":
    main()
