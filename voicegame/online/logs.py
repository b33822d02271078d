"""Keeps secrets, hands and tracebacks out of the log, and the log out of a player's terminal."""

import logging
import traceback
from pathlib import Path

logging.getLogger("voicegame.online").addHandler(logging.NullHandler())

# For `websockets`, which logs a traceback for each stray connection, and whole frames at DEBUG.
silent_log = logging.Logger("silent", logging.CRITICAL + 1)


def describe(error: BaseException) -> str:
    """The kind of error and its place. Its message is left out, as it could quote a hand."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" in {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
    return type(error).__name__ + place
