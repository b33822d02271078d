"""Vosk, listening for the grammar, with a second opinion on everything that it hears."""

import json
import os
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

import vosk

from voicegame_audio.echo.blocks import RATE, Samples
from voicegame_audio.recognizers.base import Recognizer, RecognizerError
from voicegame_audio.recognizers.model_folder import WAY_ON
from voicegame_audio.recognizers.pcm import pcm
from voicegame_models.hearing import Grammar, Hearing

_UNKNOWN = "[unk]"
_ENGLISH = ("play", "ace", "eleven", "ten", "of")


class VoskRecognizer:
    name = "vosk"

    def __init__(self, folder: Path, second_opinion: Recognizer | None) -> None:
        self._model = _load(folder)
        if not all(map(self._knows, _ENGLISH)):
            raise RecognizerError(f"That speech model is not for English. {WAY_ON}")
        self._second_opinion = second_opinion
        self._decoder: Any = None

    def expect(self, grammar: Grammar) -> None:
        phrases = [s for s in grammar.sentences if all(map(self._knows, s.split()))]
        self._decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps([*phrases, _UNKNOWN]))

    def start(self) -> None:
        self._decoder.Reset()

    def add(self, samples: Samples) -> None:
        self._decoder.AcceptWaveform(pcm(samples))

    def work_ahead(self) -> None:
        pass

    def finish(self) -> Hearing:
        return Hearing(text=json.loads(self._decoder.FinalResult())["text"])

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    try:
        if sys.platform == "win32" and not str(folder).isascii():
            # There Vosk cannot open a path with accents, but a relative path has none.
            with chdir(folder):
                return vosk.Model(os.curdir)
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing more specific.
        raise RecognizerError(f"The speech model is damaged. {WAY_ON}") from error
