"""Tries a Vosk model in a process of its own, because a damaged one can abort the library."""

import subprocess
import sys
from pathlib import Path

from voicegame_audio.listening.recognizers import RecognizerError, open_recognizer

_TRIAL_SECONDS = 120


def try_model(folder: Path) -> None:
    """Raises `RecognizerError` unless the game could listen with this model."""
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, str(folder)]
    try:
        trial = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TRIAL_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise RecognizerError("The speech model takes too long to load.") from error
    if trial.returncode:
        reason = trial.stdout.decode(errors="replace").strip()
        raise RecognizerError(reason or "The speech model is damaged.")


if __name__ == "__main__":
    try:
        open_recognizer("vosk", Path(sys.argv[1]))
    except RecognizerError as refusal:
        print(refusal)
        sys.exit(1)
