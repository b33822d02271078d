"""Speech through the page, on loopback: python -m benchmarks.web_speech

It uses the models in NINETY_NINE_MODELS, and flite's synthetic voices.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.client import connect

from benchmarks.latency import Meter, add_mouth, say
from tests.support.program import Running, wait_for
from tests.support.sound_card import SoundCard
from tests.support.voices import RATE, synthesize
from tests.web.support.player import DESKTOP, Player, launch
from tests.web.support.server import WebServer
from voicegame_audio.supervision.microphone_messages import FRAME_SAMPLES

QUESTIONS = ("total", "whose turn is it", "tokens", "what is the total")
VOICES = ("slt", "rms", "awb")
OPEN_MICROPHONE = {"headphones": True, "effects_volume": 0}
SECONDS_BETWEEN_COMMANDS = 8


def delay(server: WebServer) -> None:
    """The same words into the same virtual microphone, until the answer's text is handed over."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, SoundCard(f"{folder}/card") as card:
        add_mouth(card)
        with Meter(card, "mouth.monitor") as mouth:
            Path(folder, "settings.toml").write_text("headphones = true\neffects_volume = 0\n")
            deal = ("--total", 22, "--hand", "5H AS KC", "--seed", 1)
            with Running(folder, "play", "--output", "text", *deal, card=card) as desktop:
                desktop.expect("Your turn")
                at_desk = _delays(card, mouth, lambda: len(desktop.output))
            flag = "--use-fake-ui-for-media-stream"
            os.environ.update(card.env)
            # Chromium does not take a sink's monitor for a microphone.
            remap = ("module-remap-source", "source_name=microphone", "master=room.monitor")
            for order in ("load-module", *remap), ("set-default-source", "microphone"):
                subprocess.run(["pactl", *order], check=True, capture_output=True)
            with sync_playwright() as playwright, launch(playwright, flag) as browser:
                secret = server.in_game(**OPEN_MICROPHONE)
                player = Player(browser.new_context(**DESKTOP), server.url, secret).start()
                player.button("Microphone").click()
                player.hears("Microphone on")
                on_page = _delays(card, mouth, lambda: player.probe("announced.length"))
    for where, delays in ("desktop", at_desk), ("page", on_page):
        median = 1000 * statistics.median(delays)
        print(f"Last word to announcement, {where}: median {median:.0f} ms, of {len(delays)}.")


def _delays(card: SoundCard, mouth: Meter, progress) -> list[float]:
    def ask(words: str, voice: str) -> float | None:
        before, deadline = progress(), time.monotonic() + 4
        speaker = threading.Thread(target=say, args=(card, words, voice))
        speaker.start()
        while progress() == before and time.monotonic() < deadline:
            time.sleep(0.005)
        answered = time.monotonic()
        speaker.join()
        time.sleep(0.5)
        return answered - mouth.loud_at[-1] if answered < deadline else None

    wait_for(lambda: ask(QUESTIONS[0], VOICES[0]), "the models to load")
    delays = [ask(words, voice) for voice in VOICES[:2] for words in QUESTIONS]
    return [each for each in delays if each is not None]


async def _talk(
    server: WebServer, secret: str, ready: asyncio.Barrier, delays: list[float]
) -> None:
    address, origin = server.url.replace("http", "ws") + "visit", server.url.rstrip("/")
    async with connect(address, origin=origin, proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", "secret": secret}))
        while "Your turn" not in await socket.recv():
            pass
        await socket.send(json.dumps({"type": "microphone", "on": True}))
        while "Microphone on" not in await socket.recv():
            pass
        await ready.wait()
        asked_at = []

        async def note_answers() -> None:
            async for reply in socket:
                if '"say"' in reply and asked_at:
                    delays[asked_at[1]] = time.monotonic() - asked_at[0]
                    asked_at.clear()

        noting = asyncio.create_task(note_answers())
        due, lead = time.monotonic(), random.uniform(1, SECONDS_BETWEEN_COMMANDS - 3)
        try:
            while True:
                sound = np.random.default_rng().normal(0, 1e-3, SECONDS_BETWEEN_COMMANDS * RATE)
                words = synthesize(random.choice(QUESTIONS), random.choice(VOICES))
                sound[int(lead * RATE) :][: len(words)] += words
                last_word = int(lead * RATE) + np.flatnonzero(np.abs(words) > 0.01)[-1]
                for at in range(0, len(sound), FRAME_SAMPLES):
                    due += FRAME_SAMPLES / RATE
                    await asyncio.sleep(due - time.monotonic())
                    frame = sound[at : at + FRAME_SAMPLES]
                    await socket.send((32767 * frame).astype("<i2").tobytes())
                    if at <= last_word < at + FRAME_SAMPLES:
                        asked_at[:] = time.monotonic(), len(delays)
                        delays.append(np.inf)
        finally:
            noting.cancel()


async def microphones(server: WebServer, arguments: argparse.Namespace) -> None:
    for words in QUESTIONS:
        for voice in VOICES:
            synthesize(words, voice)
    count, delays = arguments.microphones, []
    ready = asyncio.Barrier(count + 1)
    secrets = [server.in_game(**OPEN_MICROPHONE) for _ in range(count)]
    tasks = [asyncio.create_task(_talk(server, secret, ready, delays)) for secret in secrets]
    await asyncio.wait_for(ready.wait(), 60)
    await asyncio.sleep(SECONDS_BETWEEN_COMMANDS)
    processes = [psutil.Process(server.process.pid), *server.children]
    for process in processes:
        process.cpu_percent()
    first = len(delays)
    await asyncio.sleep(arguments.seconds)
    load, last = sum(process.cpu_percent() for process in processes), len(delays)
    await asyncio.sleep(2)
    for task in tasks:
        assert task.cancel(), task.exception()
    await asyncio.wait(tasks)
    answered = [each for each in delays[first:last] if each < np.inf]
    memory = sum(process.memory_info().rss for process in processes[1:]) / 1e6
    print(f"{count} microphones, each with a command every {SECONDS_BETWEEN_COMMANDS} seconds.")
    print(f"Server and listener: {load:.0f}% of a core, or {100 * count / load:.1f} a core.")
    print(f"The listener: {len(processes) - 1} process, {memory:.0f} MB.")
    median, worst = 1000 * np.percentile(answered, [50, 95])
    print(
        f"Answered {len(answered)} of {last - first}: median {median:.0f} ms, 95% in {worst:.0f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("delay", "microphones"))
    parser.add_argument("--microphones", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=4 * SECONDS_BETWEEN_COMMANDS)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        WebServer(Path(home), "--max-microphones", arguments.microphones) as server,
    ):
        if arguments.only != "microphones":
            delay(server)
        if arguments.only != "delay":
            asyncio.run(microphones(server, arguments))


if __name__ == "__main__":
    main()
