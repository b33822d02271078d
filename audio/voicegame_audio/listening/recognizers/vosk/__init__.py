"""Vosk as a quick ear: it names one sentence of the grammar."""

from pathlib import Path

from voicegame_audio.listening.recognizers.ear import Driver, Model
from voicegame_audio.listening.recognizers.vosk.downloads import SMALL_ENGLISH
from voicegame_audio.listening.recognizers.vosk.folder import find_model


def _load(folder: Path) -> Model:
    folder = find_model(folder)
    from voicegame_audio.listening.recognizers.vosk.model import Vosk

    return Vosk(folder)


DRIVER = Driver("Vosk", _load, downloads=(SMALL_ENGLISH,))
