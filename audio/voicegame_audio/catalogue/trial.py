"""Prepares and tries a model in a process of its own."""

import pickle
import threading
from contextlib import suppress
from pathlib import Path

from voicegame_audio.speech_model import SpeechModel
from voicegame_audio.supervision.messages import Trial, TrialEnded
from voicegame_audio.supervision.supervisor import spawn
from voicegame_models.phrase import Phrase, PhrasedError

_TRIAL_SECONDS = 600


def try_model(model: SpeechModel, folder: Path, language: str) -> None:
    """Raises `PhrasedError` unless the game could use this model."""
    answer: object = None
    # The process ends when its pipes are closed.
    with suppress(EOFError, OSError, pickle.UnpicklingError), spawn("trial") as process:
        assert process.stdin and process.stdout
        deadline = threading.Timer(_TRIAL_SECONDS, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump(Trial(model.purpose, model.engine, folder, language), process.stdin)
            process.stdin.flush()
            while not isinstance(answer, TrialEnded):
                answer = pickle.load(process.stdout)
        finally:
            deadline.cancel()
            process.kill()
    if not isinstance(answer, TrialEnded):
        raise PhrasedError(Phrase("model-damaged"))
    if answer.refusal:
        raise PhrasedError(answer.refusal)
