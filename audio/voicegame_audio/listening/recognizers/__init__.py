"""The speech recognizers. Each library is imported only when its recognizer is opened."""

from pathlib import Path
from typing import Literal

from voicegame_audio.listening.recognizers.base import Recognizer, RecognizerError
from voicegame_audio.listening.recognizers.model_folder import WAY_ON, find_model

__all__ = ["Recognizer", "RecognizerError", "find_model", "open_recognizer"]


def open_recognizer(kind: Literal["auto", "vosk", "sphinx"], model: Path | None) -> Recognizer:
    """With "auto", that is Vosk when there is a model, and otherwise PocketSphinx."""
    if kind == "sphinx" or (kind == "auto" and model is None):
        sphinx = _sphinx_if_installed()
        if sphinx is None:
            raise RecognizerError(f"This computer has no built-in speech recognizer. {WAY_ON}")
        return sphinx
    if model is None:
        raise RecognizerError(f"Vosk has no speech model yet. {WAY_ON}")
    folder = find_model(model)
    try:
        from voicegame_audio.listening.recognizers.vosk import VoskRecognizer
    except (ImportError, OSError) as error:
        raise RecognizerError(
            "The Vosk library could not be loaded. Install the game again to mend it."
        ) from error
    return VoskRecognizer(folder, built_in=_sphinx_if_installed())


def _sphinx_if_installed() -> Recognizer | None:
    try:
        from voicegame_audio.listening.recognizers.sphinx import SphinxRecognizer
    except ImportError:
        return None
    return SphinxRecognizer()
