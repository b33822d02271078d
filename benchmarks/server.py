"""Loads one real server process, on loopback, with tables of four.

Each play is timed from when it was due until its update is back, so a server that falls behind
cannot hide it. Run it as `python -m benchmarks.server`.
"""

import argparse
import asyncio
import gc
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from benchmarks.server_load import Load
from voicegame.online.server.process import allow_open_files

PLAY_SECONDS = 3.0
WARM_UP_SECONDS = 4.0
SEATING_SECONDS = 30.0
TARGET_MILLISECONDS = 50


class Stage(NamedTuple):
    tables: int
    hard_bot_tables: int = 0


@contextmanager
def running_server() -> Iterator[tuple[psutil.Process, str]]:
    limits = ["connections", "connections-per-address", "tables", "tables-per-address"]
    command = [sys.executable, "-m", "voicegame", "serve", "--port", "0"]
    command += [f"--max-{limit}=100000" for limit in limits]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command,
            env={**os.environ, "NINETY_NINE_HOME": home},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as server,
    ):
        try:
            line = server.stdout.readline() if server.stdout else ""
            if not line:
                raise SystemExit("The server did not start.")
            yield psutil.Process(server.pid), line.split()[-1]
        finally:
            server.terminate()


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


async def measure(server: psutil.Process, load: Load, stage: Stage, seconds: float) -> float:
    """Prints one line, and gives the 99th percentile in milliseconds."""
    await asyncio.wait_for(load.grow(stage.tables, stage.hard_bot_tables), SEATING_SECONDS)
    await asyncio.sleep(WARM_UP_SECONDS)
    load.waits.clear()
    load.bot_plays = 0
    processes = (server, psutil.Process())
    before, began = [cpu_seconds(each) for each in processes], time.monotonic()
    await asyncio.sleep(seconds)
    elapsed = time.monotonic() - began
    used, own = (cpu_seconds(each) - was for each, was in zip(processes, before, strict=True))
    waits = [1000 * wait for wait in load.waits]
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    memory = sum(each.memory_info().rss for each in (server, *server.children()))
    bots = f" and {stage.hard_bot_tables} of hard bots" if stage.hard_bot_tables else ""
    print(
        f"{stage.tables} tables{bots}: {len(waits) / elapsed:.0f} plays a second"
        + (f", and {load.bot_plays / elapsed:.0f} by bots" if bots else "")
        + f"; median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, "
        f"worst {max(waits):.0f} ms; {memory / 1e6:.0f} MB; "
        f"server {used / elapsed:.0%} of a core, "
        f"{1000 * used / (len(waits) + load.bot_plays):.2f} ms a play; "
        f"load generator {own / elapsed:.0%}; {load.failures} refusals or drops.",
        flush=True,
    )
    return cuts[98]


async def run(arguments: argparse.Namespace) -> None:
    with running_server() as (server, url):
        load = Load(url, PLAY_SECONDS)
        try:
            await climb(server, load, arguments)
        except TimeoutError:
            print(f"Saturated: the next tables were not seated in {SEATING_SECONDS:.0f} seconds.")
        finally:
            load.close()


async def climb(server: psutil.Process, load: Load, arguments: argparse.Namespace) -> None:
    for tables in arguments.tables:
        await measure(server, load, Stage(tables), arguments.seconds)
    if arguments.bot_tables:
        await measure(server, load, Stage(tables, arguments.bot_tables), arguments.seconds)
    for tables in arguments.beyond:
        if await measure(server, load, Stage(tables), arguments.seconds) > TARGET_MILLISECONDS:
            print(f"Saturated: over {TARGET_MILLISECONDS} ms at {tables} tables.")
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, nargs="+", default=[100, 250, 500, 1000], help="rising counts")
    add("--bot-tables", type=int, default=50, help="tables of hard bots added to the last count")
    add(
        "--beyond",
        type=int,
        nargs="*",
        default=[1500, 2000, 2500, 3000],
        help="further counts, tried until one saturates the server",
    )
    add("--seconds", type=float, default=12, help="measured at each count")
    arguments = parser.parse_args()
    allow_open_files(5 * max(arguments.tables + arguments.beyond) + 1000)
    gc.disable()  # A pause here would be counted against the server.
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores.")
    asyncio.run(run(arguments))


if __name__ == "__main__":
    main()
