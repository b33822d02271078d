"""Keeps what each ear found in each utterance, so that a changed decision is quick to measure."""

import hashlib
import pickle
from pathlib import Path

from voicegame_audio.listening.echo.blocks import Samples
from voicegame_audio.listening.recognizers.ear import Ear
from voicegame_audio.listening.recognizers.findings import Findings
from voicegame_models.hearing import Grammar


class RememberingEar(Ear):
    """For the fitted ears. Empty the folder after changing a search or the sentences."""

    def __init__(self, ear: Ear, folder: Path, position: str) -> None:
        self.transcribes = ear.transcribes
        self._ear = ear
        self._folder = folder
        self._label = f"{type(ear).__name__} {position}"

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar

    async def examine(self, samples: Samples, so_far: Findings) -> Findings:
        asked = (
            f"{self._label} {so_far.scores is None} {so_far.quick_only}".encode()
            + samples.tobytes()
        )
        file = self._folder / hashlib.sha256(asked).hexdigest()[:24]
        if not file.exists():
            self._ear.expect(self._grammar)
            self._ear.begin_examining(samples)
            found = await self._ear.examine(samples, so_far)
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(found))
        return pickle.loads(file.read_bytes())
