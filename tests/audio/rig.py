"""Drives a real `SoundSystem` from an ordinary test: its loop runs whenever the test waits."""

import asyncio
import time
from itertools import count

import numpy as np
import psutil

from voicegame.language.language import load_language
from voicegame_audio.system import SoundSystem
from voicegame_models.sound import SoundNotice, SoundSettings, SoundStatus, SpeechFinished

FAST = SoundSettings(rate=400)


class Rig:
    def __init__(self, settings=FAST, *, speak=True, listen=False, **options):
        self.reports = []
        self.on_report = lambda report: None
        self._errors = []
        self._numbers = count(1)
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, context: self._errors.append(context))
        self.system = SoundSystem(settings, self._note, speak=speak, listen=listen, **options)
        self.call(self.system.start)

    def call(self, method, *arguments):
        async def on_the_loop():
            return method(*arguments)

        return self._loop.run_until_complete(on_the_loop())

    def in_background(self, function, *arguments):
        return self._loop.run_until_complete(asyncio.to_thread(function, *arguments))

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting, after {self.reports}"
            assert not self._errors
            self._loop.run_until_complete(asyncio.sleep(0.01))
        return result

    def say(self, *parts):
        number = next(self._numbers)
        self.call(self.system.say, number, parts)
        return number

    def finish(self, number):
        self.until(lambda: number in self.finished)

    def say_whole(self, *parts):
        # The pause lets the recording catch up.
        self.finish(self.say(*parts, 0.25))

    def settled(self):
        return self.until(lambda: self.status)

    def notice(self, words):
        return self.until(lambda: [text for text in self.notices if words in text])

    def of(self, kind):
        return [report for report in self.reports if isinstance(report, kind)]

    @property
    def finished(self):
        return [report.number for report in self.of(SpeechFinished)]

    @property
    def notices(self):
        return [load_language().render(report.phrase) for report in self.of(SoundNotice)]

    @property
    def status(self):
        return next(reversed(self.of(SoundStatus)), None)

    def close(self):
        if not self._loop.is_closed():
            self._loop.run_until_complete(self.system.close())
            self._loop.run_until_complete(self._loop.shutdown_default_executor())
            self._loop.close()
        assert not self._errors

    def _note(self, report):
        self.reports.append(report)
        self.on_report(report)


def workers(job=None, parent=None):
    found = []
    for child in psutil.Process(parent).children():
        try:
            command = child.cmdline()
        except psutil.Error:
            continue
        if "voicegame_audio.workers" in command and job in (None, command[-1]):
            found.append(child)
    return found


def sounding(samples, rate=16_000):
    """How many seconds of these samples are not silence."""
    frame = rate // 100
    frames = samples[: len(samples) // frame * frame].reshape(-1, frame)
    return np.count_nonzero(np.abs(frames).max(axis=1, initial=0) > 0.01) / 100


def energy(samples):
    """Unlike a length, this is the same however often a busy machine made the card stutter."""
    return float(np.square(samples).sum())
