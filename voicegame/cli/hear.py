"""The `hear` command: what the game would make of a recording."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile
import soxr

from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.hearing.rehearsal import Reaction, context_for, react
from voicegame_audio.listening.echo.blocks import RATE, Samples
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers import RecognizerError, open_recognizer
from voicegame_models.cards import Card
from voicegame_models.hearing import Hearing, VoiceEnded


def run(
    files: Sequence[Path],
    hand: tuple[Card, ...],
    total: int,
    recognizer: Literal["auto", "vosk", "sphinx"],
    model: Path | None,
) -> int:
    """Prints a JSON line for each file. The status is 1 if any could not be listened to."""
    try:
        opened = open_recognizer(recognizer, model)
    except RecognizerError as error:
        print(error, file=sys.stderr)
        return 1
    grammar = grammar_for(context_for(hand, total))
    status = 0
    for file in files:
        listener = Listener(opened)
        listener.expect(grammar)
        try:
            heard = list(_hearings(listener, recording(file)))
        except (OSError, soundfile.SoundFileError) as error:
            cause = error.strerror if isinstance(error, OSError) else "Not a WAV or FLAC recording"
            print(f"Cannot read {file}. {cause}.", file=sys.stderr)
            status = 1
        else:
            _report(file, react(heard, hand, total))
    return status


def recording(file: Path) -> Iterator[Samples]:
    """Any sound file as 16 kHz mono, a second at a time."""
    with file.open("rb") as stream, soundfile.SoundFile(stream) as sound:
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
        while len(block := sound.read(sound.samplerate, dtype="float32", always_2d=True)):
            yield resampler.resample_chunk(block.mean(axis=1))
        yield resampler.resample_chunk(np.zeros(0, dtype=np.float32), last=True)


def _hearings(listener: Listener, blocks: Iterable[Samples]) -> Iterator[Hearing]:
    closing_silence = np.zeros(RATE, dtype=np.float32)
    for block in chain(blocks, [closing_silence]):
        for event in listener.feed(block, np.zeros_like(block)):
            if isinstance(event, VoiceEnded) and event.hearing:
                yield event.hearing


def _report(file: Path, reaction: Reaction) -> None:
    print(json.dumps({"file": str(file), **reaction._asdict()}), flush=True)
