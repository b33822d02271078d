"""The ears: each folder is one speech recognizer, whose library is imported only when it loads."""

from voicegame_audio.listening.recognizers.ear import RecognizerError

__all__ = ["RecognizerError"]
