"""The page's size, and its server under a crowd, on loopback: python -m benchmarks.web"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.client import connect

from tests.web.support.bare_page import BarePage
from tests.web.support.player import PHONE, Player, launch
from tests.web.support.server import WebServer
from voicegame.online.server.process import allow_open_files


def size(server: WebServer) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch(playwright) as browser:
        page = Player(browser.new_context(**PHONE), server.url).page
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    print(f"To the first screen: {sum(sizes) / 1000:.0f} kB in {sum(map(bool, sizes))} requests.")


async def tap_away(server: WebServer, secret: str, think: float, delays: list[float]) -> None:
    """Plays as a screen reader's user does, whose bots answer without waiting for speech."""
    address, origin = server.url.replace("http", "ws") + "visit", server.url.rstrip("/")
    async with connect(address, origin=origin, proxy=None, open_timeout=60) as socket:
        await socket.send(json.dumps({"type": "hello", "secret": secret}))
        screen = {}

        async def update() -> None:
            while (reply := json.loads(await socket.recv()))["type"] != "update":
                assert reply["type"] != "dismissed", reply
            screen.update(reply["screen"])

        await update()
        while True:
            try:
                async with asyncio.timeout(think * random.uniform(0.5, 1.5)):
                    while True:
                        await update()
            except TimeoutError:
                pass
            table, menu = screen["table"], screen["menu"]
            if menu and menu["kind"] == "question":
                label = menu["offers"][0]["label"]
                request = {"type": "choose", "menu": menu["number"], "label": label}
            elif table and table["to_move"]:
                card = random.choice(table["hand"])["code"]
                request = {"type": "card", "card": card, "revision": table["revision"]}
            else:
                continue
            started = time.perf_counter()
            await socket.send(json.dumps(request))
            await update()
            delays.append(time.perf_counter() - started)


def time_the_page(server: WebServer, secret: str, seconds: float) -> list[float]:
    """One more visitor is a real browser: from the click to the frame after the change."""
    from playwright.sync_api import sync_playwright

    tap = """() => new Promise((done) => {
        const button = document.querySelector("#options button, .to-move button");
        if (!button || button.closest(".settling")) return done(null);
        const started = performance.now();
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => done((performance.now() - started) / 1000));
        });
        watcher.observe(document.querySelector("#log"), { childList: true });
        button.click();
    })"""
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = Player(browser.new_context(**PHONE), server.url, secret).start().page
        delays, end = [], time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.9)
            delays.append(page.evaluate(tap))
    return [each for each in delays if each]


@asynccontextmanager
async def crowd(server: WebServer, secrets: list[str], think: float, delays: list[float]):
    tasks = []
    for secret in secrets:
        tasks.append(asyncio.create_task(tap_away(server, secret, think, delays)))
        await asyncio.sleep(0.02)
    yield
    for task in tasks:
        assert task.cancel(), task.exception()
    await asyncio.wait(tasks)


async def taps(server: WebServer, arguments: argparse.Namespace) -> None:
    allow_open_files(2 * arguments.visitors + 100)
    process = psutil.Process(server.process.pid)
    secrets = [server.in_game(bot_pace="normal") for _ in range(arguments.visitors + 2)]
    async with crowd(server, [secrets.pop()], 0.1, []):  # Loads what all visitors share.
        await asyncio.sleep(2)
    idle = process.memory_info().rss
    delays: list[float] = []
    watched = secrets.pop()
    async with crowd(server, secrets, arguments.think, delays):
        delays.clear()
        process.cpu_percent()
        started = time.monotonic()
        drawn = await asyncio.to_thread(time_the_page, server, watched, arguments.seconds)
        seconds, load = time.monotonic() - started, process.cpu_percent()
        each = (process.memory_info().rss - idle) / arguments.visitors
    print(f"{arguments.visitors} visitors: {len(delays) / seconds:.0f} taps a second.")
    for what, times in ("Tap to update, all visitors", delays), ("Tap to frame, Chromium", drawn):
        median, worst = 1000 * statistics.median(times), 1000 * np.percentile(times, 99)
        print(f"{what}: median {median:.0f} ms, 99th percentile {worst:.0f} ms, of {len(times)}.")
    print(f"Server: {load:.0f}% of a core, or {10 * load * seconds / len(delays):.1f} ms a tap.")
    print(f"Memory: {idle / 1e6:.0f} MB, and {each / 1e6:.2f} MB a visitor.")


def bystander(server: WebServer) -> None:
    """Everyone has one address, so only the sharing between visitors protects the bystander."""
    floods = {"en": ("help, total, hand, " * 20)[:300], "hi": "\ufdfa" * 300}
    for language, line in floods.items():
        with ExitStack() as stack:
            secrets = [server.in_game(), *(server.in_game(language=language) for _ in range(32))]
            pages = [stack.enter_context(BarePage(server, secret)) for secret in secrets]
            for page in pages:
                page.type("total please, and my hand")  # Loads what all visitors share.
                page.until(lambda _, page=page: '"hush"' in page.received[-1])
            for page in 5 * pages[1:]:
                page.type(line)
            started = time.perf_counter()
            pages[0].type("help")
            pages[0].receive()
            waited = time.perf_counter() - started
        print(f"Help, behind 32 visitors' five long lines in {language}: {1000 * waited:.0f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=500)
    parser.add_argument("--think", type=float, default=5, help="seconds between a visitor's taps")
    parser.add_argument("--seconds", type=float, default=50)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, WebServer(Path(home)) as server:
        size(server)
        bystander(server)
        asyncio.run(taps(server, arguments))


if __name__ == "__main__":
    main()
