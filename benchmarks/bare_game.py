"""The least that a voice game could be, as a yardstick for `benchmarks.latency`.

It imports and starts the game's libraries, speaks one sentence, and then answers each utterance
that the plain loop hears.
"""

import queue
import tempfile
from pathlib import Path

import hassil  # noqa: F401
import numpy as np
import prompt_toolkit  # noqa: F401
import pydantic
import sounddevice
from pocketsphinx import Decoder

from voicegame_audio.speaking.clips import sentence_clip
from voicegame_audio.speaking.voices.system import SystemDriver

RATE = 16_000
BLOCK = 160


class Greeting(pydantic.BaseModel):
    text: str


def main(scratch: Path) -> None:
    synthesizer = SystemDriver(scratch)
    voice = next(voice for voice in synthesizer.voices if voice.language == "en")
    Decoder(lm=None, loglevel="FATAL")
    heard: queue.SimpleQueue[np.ndarray] = queue.SimpleQueue()
    waiting = [np.zeros(0, np.float32)]

    def speak(text: str) -> None:
        waiting[0] = sentence_clip(synthesizer.render(text, 190, voice), 190, RATE)

    def exchange(microphone: np.ndarray, speaker: np.ndarray, frames: int, *_: object) -> None:
        heard.put(microphone[:, 0].copy())
        now, waiting[0] = waiting[0][:frames], waiting[0][frames:]
        speaker[:, 0] = np.pad(now, (0, frames - len(now)))

    speak(Greeting(text="New game.").text)
    with sounddevice.Stream(RATE, BLOCK, channels=1, latency=0.03, callback=exchange):
        # Loaded after the first sound, so that they do not count towards it.
        from tests.support.conversation import game
        from tests.support.plain_loop import PlainLoop
        from voicegame.dialogue.hearing.decision import grammar_for

        loop = PlainLoop()
        loop.expect(grammar_for(game("AS 5H KC", 2).situation.context))
        while True:
            block = heard.get()
            if loop.feed(block, np.zeros_like(block)):
                speak("Total 2.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "sentence.wav"))
