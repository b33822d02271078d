"""The static site beside the desktop, in Chromium.

python -m benchmarks.phone [--slower 4] [--minutes N] [--manifest FILE]

A slower processor is made by stopping the browser for part of every 20 milliseconds, since
Chromium's own throttle leaves workers alone. With a manifest of recordings, it also listens.
"""

import argparse
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.recognition.corpus import Corpus
from benchmarks.recognition.outcomes import of_commands, outcome
from benchmarks.recognition.setup import Contender, context_for, read_manifest
from tests.site.support import Phone, StaticHost, kept_for_offline
from tests.support.hub_models import hub_model
from tests.support.program import Running
from tests.web.support.player import Player, launch
from voicegame.browser.parcels import packed, unpacked
from voicegame_audio.supervision.microphone_messages import FRAME_SAMPLES
from voicegame_models.hearing import VoiceEnded

sys.path.append(str(Path(__file__).parents[1] / "packaging"))

_SLICE = 0.02
_TIMED_CLIPS = 12
_TIMED = """async (line) => {
    const before = probe.logged, began = performance.now();
    if (line) {
        const field = document.querySelector("#line input");
        field.value = line;
        field.form.requestSubmit();
    } else {
        const asked = document.querySelector("#game.asking #options button");
        (asked ?? document.querySelector("#cards button, #options button")).click();
    }
    while (probe.logged === before && performance.now() - began < 5000) {
        await new Promise((resolve) => setTimeout(resolve, 1));
    }
    return performance.now() - began;
}"""
_OPEN_EAR = """() => new Promise((resolve) => {
    window.reports = [];
    window.ear = new Worker("workers/site/ear.js", { type: "module" });
    ear.onmessage = ({ data }) => {
        if (data.type === "heard") reports.push([performance.now(), data.report]);
        if (data.type === "ready") window.onReady();
    };
    window.onReady = resolve;
    ear.postMessage({ type: "open", language: "en" });
})"""
# Each frame goes when a microphone would give it, or at once. Opening again waits for the rest.
_HEAR = """async ({ context, samples, size, timed }) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    reports.length = 0;
    ear.postMessage({ type: "expect", context });
    if (timed) await pause(1500);
    const began = performance.now();
    for (let at = 0; at + size <= samples.length; at += size) {
        if (timed) await pause(began + (at + size) / 16 - performance.now());
        const frame = Int16Array.from(samples.slice(at, at + size)).buffer;
        ear.postMessage({ type: "frame", frame, at: Date.now() + 1e6 });
    }
    await new Promise((resolve) => {
        window.onReady = resolve;
        ear.postMessage({ type: "open", language: "en" });
    });
    return reports.map(([at, report]) => [(at - began) / 1000, report]);
}"""


def _renderers() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(times: float) -> Iterator[None]:
    done = threading.Event()

    def hold_back() -> None:
        processes, listed = [], 0.0
        while not done.wait(_SLICE / times):
            with suppress(psutil.Error):
                if time.monotonic() - listed > 0.3:
                    processes, listed = _renderers(), time.monotonic()
                try:
                    for each in processes:
                        each.suspend()
                    time.sleep(_SLICE - _SLICE / times)
                finally:
                    for each in processes:
                        with suppress(psutil.Error):
                            each.resume()

    holder = threading.Thread(target=hold_back if times > 1 else done.wait)
    holder.start()
    try:
        yield
    finally:
        done.set()
        holder.join()


def desktop_start() -> float:
    with tempfile.TemporaryDirectory() as home:
        began = time.monotonic()
        with Running(Path(home), "play", "--no-mic", "--output", "text") as game:
            game.expect("New game")
            return time.monotonic() - began


def visit(phone: Phone) -> tuple[Player, float]:
    began = time.monotonic()
    player = phone.open().start()
    player.hears("Menu:")
    return player, time.monotonic() - began


def tap_for(player: Player, seconds: float) -> list[float]:
    delays, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        player.page.wait_for_selector("#cards.to-move button, #game.asking #options button")
        player.page.wait_for_timeout(900)  # Sooner, a tap counts as a bounce of the last one.
        delays.append(player.page.evaluate(_TIMED, ""))
    return delays


def megabytes() -> float:
    return max(each.memory_full_info().pss for each in _renderers()) / 1e6


def listen(player: Player, manifest: Path) -> None:
    desktop = Contender("whisper", "en", None, hub_model("whisper"))
    samples = list(Corpus(read_manifest(manifest), None, "en", held_out=True).cards(narrow=False))
    here, there, delays = [], [], []
    for number, (_, sound, text, hand) in enumerate(samples):
        timed = number < _TIMED_CLIPS
        whole = (np.pad(sound, (0, 16_000)).clip(-1, 1) * 32767).astype(int).tolist()
        context = replace(context_for(hand, "en"), understands=None)
        given = {"context": packed(context), "size": FRAME_SAMPLES, "timed": timed}
        reports = player.page.evaluate(_HEAR, given | {"samples": whole})
        ends = [(at, r) for at, parcel in reports if isinstance(r := unpacked(parcel), VoiceEnded)]
        heard = [(at, end.hearing) for at, end in ends if end.hearing]
        delays += [at - hearing.end for at, hearing in heard if timed]
        there.append(outcome([hearing for _, hearing in heard], text, hand, "en"))
        here.append(outcome(desktop.hear(sound, hand), text, hand, "en"))
    print(f"Real people, in the browser: {of_commands(there)}.")
    print(f"The desktop's Whisper alone: {of_commands(here)}.")
    print(f"Last word to hearing, in the browser: median {1000 * median(delays):.0f} ms.")


def main() -> None:
    from static_site.build import build

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=float, default=1)
    parser.add_argument("--minutes", type=float, default=2, help="of play")
    parser.add_argument("--manifest", type=Path)
    options = parser.parse_args()
    desktop = median(desktop_start() for _ in range(3))
    with StaticHost(build()) as host, sync_playwright() as driver, launch(driver) as browser:
        phone = Phone(browser, host.url).regular()
        player, _ = visit(phone)
        first = {name for name in host.sent if "packs/talk" not in name}
        print(f"Before the first game: {sum(len(host.files[n]) for n in first) / 1e6:.1f} MB.")
        kept_for_offline(player)
        with slowed(options.slower):
            returns = []
            for _ in range(3):
                player.page.close()
                player, seconds = visit(phone)
                returns.append(seconds)
            print(f"A return visit: {median(returns):.1f} s. The desktop starts in {desktop:.2f}.")
            player.page.wait_for_timeout(4000)  # The time that the menu takes to hear.
            for line in "let's have a game shall we", "hint":
                print(f'The first "{line}": {player.page.evaluate(_TIMED, line):.0f} ms.')
                player.page.wait_for_timeout(3000)
            if options.manifest:
                player.page.evaluate(_OPEN_EAR)
            early = tap_for(player, 30 * options.minutes), megabytes()
            late = tap_for(player, 30 * options.minutes), megabytes()
            taps = early[0] + late[0]
            print(f"{len(taps)} taps: median {median(taps):.0f} ms, slowest {max(taps):.0f}.")
            print(f"Memory: {early[1]:.0f} MB halfway, and {late[1]:.0f} at the end.")
            if options.manifest:
                listen(player, options.manifest)
                print(f"Memory after listening: {megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
