"""Whisper as a careful ear: it scores the grammar's sentences, and transcribes what they lack."""

from pathlib import Path

from voicegame_audio.listening.recognizers.ear import Driver, Model
from voicegame_audio.listening.recognizers.whisper.downloads import BASE, SMALL, TINY


def _load(folder: Path) -> Model:
    from voicegame_audio.listening.recognizers.whisper.onnx_network import load_whisper

    return load_whisper(folder)


def _prepare(folder: Path) -> None:
    from voicegame_audio.listening.recognizers.whisper.conversion import convert

    convert(folder)


DRIVER = Driver("Whisper", _load, downloads=(TINY, BASE, SMALL), prepare=_prepare)
