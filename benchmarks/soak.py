"""Many games in one process, with real speech both ways: python -m benchmarks.soak [GAMES]

Nothing waits for a sound card, so the audio goes by faster than real time. Every sentence is
rendered, every move is spoken by a synthetic voice and recognized, and every play is saved.
The models are those in the folder that NINETY_NINE_MODELS names.
"""

import contextlib
import gc
import io
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

import numpy as np
import psutil

from tests.support.conversation import Conversation, said
from tests.support.program import with_choice
from tests.support.voices import RATE, synthesize
from voicegame.dialogue import effects, openings
from voicegame.dialogue.hearing.decision import grammar_for
from voicegame.dialogue.play.wording import rank_name
from voicegame.storage.store import Store
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.listening.listener import Listener
from voicegame_audio.listening.recognizers.engines import Engines
from voicegame_audio.listening.silero import voice_detector
from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.system import SystemDriver

GAMES = int(sys.argv[1]) if sys.argv[1:] else 50
SPEECH_RATE = 400
_BLOCK = RATE // 50
_PAUSE = np.zeros(RATE // 2, np.float32)


class Soak:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds = 0.0
        self.typed_instead = self.spoken = 0
        self._voice = SystemDriver(folder / "sentence.wav")
        self.engines = Engines("auto", "en", InstalledModels(folder).for_listening("en"))
        self._listener = Listener(self.engines.recognizer(), voice_detector())
        self._store = Store(folder)
        self._chance = Random(0)
        opening = openings.Play(tokens=3, seed=0)
        self._talk = Conversation(opening, verbosity="brief", warnings=False)

    def play_a_game(self) -> None:
        talk = self._talk
        while talk.session.scene.unfinished:
            self._say(
                f"play the {with_choice(said(rank_name(self._chance.choice(talk.view.hand).rank)))}"
            )
        self._say("yes")

    def _say(self, words: str) -> None:
        self._carry_out_effects()
        self._talk.wait(2)
        before = self._talk.view
        self.spoken += 1
        self._hear(np.concatenate([synthesize(words), _PAUSE]), None)
        if self._talk.view is before:
            self.typed_instead += 1
            self._talk.type(words)

    def _carry_out_effects(self) -> None:
        talk = self._talk
        self._listener.expect(grammar_for(talk.situation.context))
        todo, talk.effects, talk.lines = talk.effects, [], []
        for effect in todo:
            if isinstance(effect, effects.Storing):
                self._store.apply(effect)
            elif isinstance(effect, effects.Say):
                with contextlib.redirect_stdout(io.StringIO()):
                    sound = self._voice.render(effect.text, SPEECH_RATE, self._voice.voices[0])
                output = sentence_clip(sound, SPEECH_RATE, RATE)
                self._hear(np.zeros_like(output), output)

    def _hear(self, microphone: np.ndarray, output: np.ndarray | None) -> None:
        output = np.zeros_like(microphone) if output is None else output
        self.seconds += len(microphone) / RATE
        for start in range(0, len(microphone), _BLOCK):
            block = slice(start, start + _BLOCK)
            for event in self._listener.feed(microphone[block], output[block]):
                self._talk.give(event)


def main() -> None:
    process, started = psutil.Process(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        tempfile.tempdir = folder  # So that any temporary file left behind is counted.
        soak = Soak(Path(folder))
        for game in range(1, GAMES + 1):
            soak.play_a_game()
            if game % max(GAMES // 5, 1) == 0:
                gc.collect()
                handles = process.num_handles() if sys.platform == "win32" else process.num_fds()
                print(
                    f"Game {game}: {process.memory_info().rss / 1e6:.0f} MB,"
                    f" {process.num_threads()} threads ({threading.active_count()} of Python's),"
                    f" {handles} open files, {len(list(soak.folder.rglob('*')))} files on disk.",
                    flush=True,
                )
    print(
        f"With {soak.engines.name}:"
        f" {soak.seconds / 60:.0f} minutes of audio in {(time.monotonic() - started) / 60:.1f}."
        f" {soak.typed_instead} of {soak.spoken} spoken commands were not acted on at once."
    )


if __name__ == "__main__":
    main()
