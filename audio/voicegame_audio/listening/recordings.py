"""Sound files in place of a microphone."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.listener import Listener
from voicegame_models.hearing import Hearing, VoiceEnded


class RecordingError(Exception):
    """The message is the cause."""


def recording(file: Path) -> Iterator[Samples]:
    """Any sound file as 16 kHz mono, a second at a time."""
    with ExitStack() as stack:
        try:
            stream: IO[bytes] = stack.enter_context(file.open("rb"))
            if not stream.seekable():  # libsndfile cannot read FLAC from a pipe.
                pipe, stream = stream, stack.enter_context(TemporaryFile())
                shutil.copyfileobj(pipe, stream)
                stream.seek(0)
            sound = stack.enter_context(soundfile.SoundFile(stream))
        except OSError as error:
            raise RecordingError(error.strerror) from error
        except soundfile.SoundFileError as error:
            raise RecordingError("Not a WAV or FLAC recording") from error
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
        try:
            yield from map(resampler.resample_chunk, _mono(sound))
        except soundfile.SoundFileError as error:
            raise RecordingError("The recording is cut short or damaged") from error
        yield resampler.resample_chunk(np.zeros(0, dtype=np.float32), last=True)


def hearings(listener: Listener, blocks: Iterable[Samples]) -> Iterator[Hearing]:
    closing_silence = np.zeros(RATE, dtype=np.float32)
    for block in chain(blocks, [closing_silence]):
        for event in listener.feed(block, np.zeros_like(block)):
            if isinstance(event, VoiceEnded) and event.hearing:
                yield event.hearing


def _mono(sound: soundfile.SoundFile) -> Iterator[Samples]:
    """A channel that is wired the other way round would cancel the first, so it is turned over."""
    # Only floats can pass full scale, as when an editor stores 16-bit values unscaled.
    floats = sound.subtype in ("FLOAT", "DOUBLE")
    scale = max([1.0, *(np.abs(block).max() for block in _seconds(sound))]) if floats else 1.0
    agreement = np.zeros(sound.channels)
    for block in _seconds(sound):
        block /= scale
        agreement += (block * block[:, :1]).sum(axis=0)
        yield np.where(agreement < 0, -block, block).mean(axis=1, dtype=np.float32)


def _seconds(sound: soundfile.SoundFile) -> Iterator[NDArray[np.float64]]:
    if sound.tell():
        sound.seek(0)
    while len(block := sound.read(sound.samplerate, always_2d=True)):
        yield np.nan_to_num(block, posinf=1, neginf=-1)
