"""The one list of speech recognizers."""

# Each is a folder in voicegame_audio/listening/recognizers, with a `DRIVER`. Heaviest first.
EARS = ["whisper", "vosk", "sphinx"]
