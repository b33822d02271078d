"""Opens and closes tables on one real server process, and shows whether its memory levels off.

Run it as `python -m benchmarks.server_churn`.
"""

import argparse
import asyncio
import json

from websockets.asyncio.client import connect

from benchmarks.server import running_server
from benchmarks.server_load import send
from voicegame_models.messages import SUBPROTOCOL

TABLES_AT_ONCE = 25
READINGS = 10


async def open_and_close(url: str, number: int) -> None:
    """Each has a name of its own, and a game that is begun."""
    async with connect(url, proxy=None, subprotocols=[SUBPROTOCOL]) as connection:
        send(connection, type="host", name=f"Player {number}")
        send(connection, type="add-bot", level="easy")
        send(connection, type="start")
        send(connection, type="leave")
        kinds = [json.loads(frame)["type"] async for frame in connection]
    if "update" not in kinds:
        raise SystemExit("A table was refused.")


async def run(tables: int) -> None:
    with running_server() as (server, url):
        done = 0
        for reading in range(READINGS + 1):
            most = server.memory_info().rss
            while done < tables * reading // READINGS:
                await asyncio.gather(
                    *(open_and_close(url, done + n) for n in range(TABLES_AT_ONCE))
                )
                done += TABLES_AT_ONCE
                most = max(most, server.memory_info().rss)
            print(f"{done} tables: at most {most / 1e6:.1f} MB.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000)
    asyncio.run(run(parser.parse_args().tables))
