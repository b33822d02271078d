"""The speech recognizers. Each library is imported only when its model is loaded."""

from voicegame_audio.listening.recognizers.base import Recognizer, RecognizerError
from voicegame_audio.listening.recognizers.vosk.folder import find_model

__all__ = ["Recognizer", "RecognizerError", "find_model"]
