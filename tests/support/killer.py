"""Resumes a game, kills it while it plays, and reports what was announced and what was saved."""

import json
import os
import re
import signal
import sys
import time
from random import Random

import voicegame.dialogue.handlers
import voicegame.terminal.app  # noqa: F401  Loaded once here, so that no fork has to.
from voicegame.cli import main
from voicegame.language.language import load_language
from voicegame.storage import home_folder
from voicegame.storage.store import Store
from voicegame_audio.system import SoundSystem
from voicegame_engine.coach import appraise
from voicegame_engine.game import new_game
from voicegame_engine.views import view_of
from voicegame_models.game import Rules
from voicegame_models.sound import SoundStatus

MOVES = "".join(f"first card\n{choice}\n" for choice in ("one", "minus", "halve")) * 200
PLAY = re.compile(r"^(?:\w+ plays \w+ of|\w+ of \w+[,. ].*(?:Total|Over|!))", re.MULTILINE)


def start_without_workers(sound):
    """Starting the sound workers 200 times would take minutes, and they store nothing."""
    import asyncio

    asyncio.get_running_loop().call_soon(sound._report, SoundStatus())


def play_and_kill(arguments, chance):
    (game_reads, we_write), (we_read, game_writes) = os.pipe(), os.pipe()
    if not (child := os.fork()):
        os.dup2(game_reads, 0)
        os.dup2(game_writes, 1)
        os._exit(main([*arguments, "--no-mic", "--output", "text"]))
    os.close(game_writes)
    os.write(we_write, MOVES.encode())
    with os.fdopen(we_read) as output:
        text = ""
        while (line := output.readline()) and not PLAY.search(text := text + line):
            pass
        time.sleep(chance.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        text += output.read()
    os.close(game_reads)
    os.close(we_write)
    return len(PLAY.findall(text))


def run(kills):
    SoundSystem.start = start_without_workers
    for move in set(MOVES.splitlines()):
        load_language().parse(move)
    appraise(view_of(new_game(2, Rules(), 0, 0), 0))
    chance = Random(0)
    store = Store(home_folder())
    for number in range(kills):
        saves, results = store.saves(), len(store.results())
        before = len(saves[0].record.moves) if saves else 0
        fresh = ["play", "--tokens", "12", "--seed", str(number)]
        announced = before + play_and_kill(["resume"] if saves else fresh, chance)
        saves = store.saves()
        finished = len(store.results()) > results
        saved = announced if finished else len(saves[0].record.moves)
        faults = [fault.id for fault in store.take_faults()]
        report = {"before": before, "announced": announced, "saved": saved, "faults": faults}
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    run(int(sys.argv[1]))
