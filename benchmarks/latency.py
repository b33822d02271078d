"""Delays and load on the virtual sound card: python -m benchmarks.latency [start|reply|stop|load]

`reply` takes four seconds a reply, and the others about a minute. Run it on an idle machine.
The game uses the models in the folder that NINETY_NINE_MODELS names.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path

import numpy as np
import psutil

from tests.support.program import Running, wait_for
from tests.support.sound_card import SoundCard
from tests.support.voices import synthesize

MEASURES = ("start", "reply", "stop", "load")
STARTS = 7
LOAD_SECONDS = 15
THINKING_SECONDS = 2  # Less than it takes to hear a hand.
UNANSWERED_SECONDS = 4
PLAY = ("play", "--total", "2", "--hand", "AS 5H KC", "--seed", "1")
BARE = [sys.executable, "-m", "benchmarks.bare_game"]
COMMANDS = ("play the five of hearts", "king", "play ace as eleven", "total", "tokens")
VOICES = ("slt", "rms", "awb")
HISS = 0.001  # 60 decibels below full scale.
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


@contextmanager
def hissing(card: SoundCard):
    """No real microphone gives exact zeros, and they would spare the game some work."""
    play = ["pacat", "-p", "-d", "room", *_RAW]
    noise = np.random.default_rng(0).normal(0, HISS, 160_000).astype("<f4").tobytes()
    process = subprocess.Popen(play, env=os.environ | card.env, stdin=subprocess.PIPE, bufsize=0)

    def pour() -> None:
        with suppress(BrokenPipeError):
            while True:
                process.stdin.write(noise)

    threading.Thread(target=pour, daemon=True).start()
    try:
        yield
    finally:
        process.kill()
        process.wait()


def say(card: SoundCard, words: str, voice: str) -> None:
    play = ["pacat", "-p", "-d", "mouth", "--latency-msec=30", *_RAW]
    sound = synthesize(words, voice).astype("<f4").tobytes()
    subprocess.run(play, input=sound, env=os.environ | card.env, check=True)


class Bench:
    def __init__(self, stack: ExitStack, options: argparse.Namespace) -> None:
        self.options = options
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        self.card = stack.enter_context(SoundCard(folder))
        if options.speakers:
            self.card.add_echo()
        add_mouth(self.card)
        stack.enter_context(hissing(self.card))
        self.speaker = stack.enter_context(Meter(self.card, "speaker.monitor"))
        self.mouth = stack.enter_context(Meter(self.card, "mouth.monitor"))

    @contextmanager
    def running(self):
        options = self.options
        arguments = [*PLAY, "--recognizer", options.recognizer]
        start = BARE if options.bare else options.program and [options.program, *arguments]
        # With no earcons, the first sound is the first word.
        settings = (
            "effects_volume = 0\nbot_pace = 'slow'\n" + "natural_voice = true" * options.natural
        )
        with tempfile.TemporaryDirectory() as home:
            Path(home, "settings.toml").write_text(settings)
            with Running(home, *arguments, card=self.card, start=start) as program:
                yield program
        if fallbacks := re.findall(r".*(?:so I am|cannot keep up|too slow).*", program.output):
            print("The game did without something:", *fallbacks)

    @contextmanager
    def settled(self):
        with self.running() as program:
            self.speaker.wait_for_quiet(3)
            yield program

    def start(self) -> str:
        delays = []
        for _ in range(STARTS):
            time.sleep(1)
            started = time.monotonic()
            with self.running():
                delays.append(wait_for(partial(self.speaker.first_after, started)) - started)
        return f"Start to first sound: {summary(delays)}."

    def reply(self) -> str:
        delays, spoken = [], islice(cycle(product(VOICES, COMMANDS)), self.options.replies)
        with self.settled() as program:
            for number, (voice, words) in enumerate(spoken):
                delays.append(self._time_reply(words, voice))
                if not self.options.bare:
                    # At a new rate, the voice has only what it renders in this turn.
                    for line in ("cancel", "undo", f"rate {191 + number}", "stop"):
                        program.type(line)
                    program.expect(str(191 + number))  # Piped lines wait for the bot's move.
                self.speaker.wait_for_quiet(THINKING_SECONDS)
        each = " ".join(f"{delay * 1000:.0f}" for delay in delays)
        return f"Last word to first sound: {summary(delays)}.\nIn order: {each}."

    def _time_reply(self, words: str, voice: str) -> float:
        say(self.card, words, voice)
        self.mouth.wait_for_quiet(0.2)
        last_word = self.mouth.loud_at[-1]
        while not (answered := self.speaker.first_after(last_word)):
            if time.monotonic() > last_word + UNANSWERED_SECONDS:
                return np.inf
            time.sleep(0.05)
        return answered - last_word

    def stop(self) -> str:
        """Negative when the narrator fell silent before the word was over, and stayed so."""
        delays = []
        with self.settled() as program:
            for voice in VOICES * 2:
                program.type("rules")
                time.sleep(3)
                say(self.card, "stop", voice)
                self.speaker.wait_for_quiet(1)
                delays.append(self.speaker.loud_at[-1] - self.mouth.loud_at[-1])
        return f"End of 'stop' to silence: {summary(delays)}."

    def load(self) -> str:
        """Processor time and memory of the game and all its workers, once it has heard commands."""
        with self.settled() as program:
            for words in ("total", "how many tokens does robin have"):
                say(self.card, words, VOICES[0])
                self.speaker.wait_for_quiet(1)
            processes = [psutil.Process(program.process.pid), *program.children]
            lines = []
            for state, typed in (("In silence", "stop"), ("Speaking", "commands")):
                program.type(typed)
                time.sleep(2)  # The reply to it is not part of the state.
                before = processor_seconds(processes)
                time.sleep(LOAD_SECONDS)
                shares = (processor_seconds(processes) - before) / LOAD_SECONDS
                each = ", ".join(map("{} {:.1%}".format, map(job_of, processes), shares))
                lines.append(f"{state}: {shares.sum():.1%} of a core ({each}).")
            memory = {job_of(each): each.memory_full_info().pss / 1e6 for each in processes}
        each = ", ".join(f"{job} {megabytes:.0f}" for job, megabytes in memory.items())
        return "\n".join([*lines, f"Memory: {sum(memory.values()):.0f} MB ({each})."])


def processor_seconds(processes: list[psutil.Process]) -> np.ndarray:
    return np.array([sum(process.cpu_times()[:2]) for process in processes])


def job_of(process: psutil.Process) -> str:
    *start, last = process.cmdline()
    return last if "voicegame_audio.workers" in start else "game"


def summary(delays: list[float]) -> str:
    return f"median {statistics.median(delays) * 1000:.0f} ms, worst {max(delays) * 1000:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("measure", nargs="?", choices=MEASURES, help="default: each in turn")
    add("--recognizer", default="auto", help="as for the game; sphinx leaves the models out")
    add("--replies", type=int, default=50, help="how many to time")
    add("--natural", action="store_true", help="speak with Piper")
    add("--speakers", action="store_true", help="let the microphone hear the game")
    add("--bare", action="store_true", help="measure the bare script, for start and reply")
    add("--program", help="measure this ninety-nine command, such as an earlier release's")
    options = parser.parse_args()
    for measure in [options.measure] if options.measure else MEASURES:
        with ExitStack() as stack:
            print(getattr(Bench(stack, options), measure)(), flush=True)


if __name__ == "__main__":
    main()
