"""Has an installed game play one spoken turn on the virtual sound card.

From the repository's root: PYTHONPATH=. python .ci/spoken_turn.py PATH_TO_NINETY_NINE
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.support.sound_card import RATE, SoundCard
from tests.support.voices import synthesize


def wait_for(condition, what):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return result


def spoke_then_paused(samples):
    loud = np.abs(samples) > 0.01
    return loud.sum() > RATE / 2 and not loud[-2 * RATE :].any()


def plays(record):
    lines = record.read_text().split("\n")[:-1] if record.exists() else []
    return [event for event in map(json.loads, lines) if event["event"] == "play"]


def main(program):
    with tempfile.TemporaryDirectory() as folder, SoundCard(folder) as card:
        record = Path(folder, "game.jsonl")
        env = {**os.environ, **card.env, "NINETY_NINE_HOME": str(Path(folder, "home"))}
        env.pop("PYTHONPATH", None)  # The checkout must not stand in for the installed game.
        command = [program, "play", "--total", "22", "--hand", "AS 5H KC", "--record", record]
        game = subprocess.Popen(command, cwd=folder, env=env, stdin=subprocess.DEVNULL)
        try:
            wait_for(lambda: spoke_then_paused(card.heard()), "the game to speak")
            card.speak(synthesize("play ace as eleven"))
            answered_from = len(card.heard())
            play = wait_for(lambda: plays(record), "the card to be played")[0]
            if (play["card"], play["total"]) != ("AS", 33):
                sys.exit(f"The wrong move was played: {play}")
            wait_for(lambda: spoke_then_paused(card.heard()[answered_from:]), "the reply")
        finally:
            game.kill()
            game.wait()
    print("The installed game played a spoken turn.")


if __name__ == "__main__":
    main(sys.argv[1])
