"""Whether the sounds of the table cost the listener anything: python -m benchmarks.table_sounds

Each command is said twice into a simulated room with speakers: over the narrator alone, and over
the narrator and the sounds. It uses the Whisper in the folder that NINETY_NINE_MODELS names.
"""

import argparse
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.recognition.outcomes import of_commands, outcome
from benchmarks.recognition.scripts import commands
from benchmarks.recognition.setup import Contender
from tests.support.readout import readout
from tests.support.rendering import render
from tests.support.room import VOICE_LEVEL, Room, at_level
from tests.support.voices import synthesize
from voicegame.dialogue.hearing.ears import BLIP_SECONDS
from voicegame_audio.catalogue.installed import InstalledModels
from voicegame_audio.devices.mixer import Mixer, Samples
from voicegame_audio.listening.echo.blocks import RATE
from voicegame_audio.speaking import earcons
from voicegame_models.sound import Earcon, SoundSettings

VOICES = ("slt", "rms", "awb")
SOUNDS = ((Earcon.SHUFFLE, Earcon.DEAL), (Earcon.TOKEN,) * 3, (Earcon.DANGER,))
COMMANDS_IN_A_ROOM = 10
USUAL = SoundSettings()


def mixed(speech: Samples, sounds: tuple[Earcon, ...]) -> Samples:
    """As the game plays them at the usual volumes, in mono."""
    mixer = Mixer(RATE)
    mixer.set_volumes(USUAL.speech_volume, USUAL.effects_volume)
    for earcon in sounds:
        mixer.queue(0, speech[:0], earcons.synthesize(earcon, RATE), background=True)
    mixer.queue(0, speech)
    return mixer.read(len(speech)).mean(axis=1)


def measure(contender: Contender, count: int, with_sounds: bool) -> str:
    random, outcomes = np.random.default_rng(0), []
    trials = zip(commands(count, "table sounds"), cycle(VOICES), strict=False)
    for number, ((text, hand), voice) in enumerate(trials):
        if number % COMMANDS_IN_A_ROOM == 0:
            room = Room(contender.ears(hand), -6, random.uniform(0.02, 0.25), drift=50)
        contender.expect(room.ears, hand)
        speech, sounds = render(readout(hand), USUAL.rate), SOUNDS[random.integers(len(SOUNDS))]
        gain = VOICE_LEVEL / mixed(speech, ()).std()
        command, at = at_level(synthesize(text, voice)), random.uniform(0.2, 0.9)
        output = gain * mixed(speech, sounds if with_sounds else ())
        hearings = room.turn(output[: int(at * RATE) + len(command)], command, at)
        heard = [each for each in hearings if each.end - each.start >= BLIP_SECONDS]
        outcomes.append(outcome(heard, text, hand, "en"))
    return of_commands(outcomes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=200)
    count = parser.parse_args().commands
    whisper = InstalledModels(Path()).for_listening("en").get("whisper")
    contender = Contender("both", "en", None, whisper)
    print("With Whisper." if whisper else "With PocketSphinx alone.")
    for name, with_sounds in (("The narrator alone", False), ("With the sounds", True)):
        print(f"{name}: {measure(contender, count, with_sounds)}.", flush=True)


if __name__ == "__main__":
    main()
