"""The game record: a JSON line for each start and each play."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from voicegame_models.events import Event, GameStarted, Played


def open_record(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", newline="\n")


class Recorder:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, events: Iterable[Event], rules: str) -> None:
        """Flushes each line, so that another program can follow the game as it goes."""
        for event in events:
            if isinstance(event, GameStarted | Played):
                self._stream.write(json.dumps(_fields(event, rules)) + "\n")
                self._stream.flush()

    def write_undo(self, plays: int) -> None:
        """Marks the last `plays` plays as taken back."""
        print(json.dumps({"event": "undo", "plays": plays}), file=self._stream, flush=True)


def _fields(event: GameStarted | Played, rules: str) -> dict[str, object]:
    if isinstance(event, GameStarted):
        return {"event": "start", "tokens": event.tokens, "rules": rules}
    return {
        "event": "play",
        "seat": event.seat,
        "card": event.card,
        "choice": event.choice,
        "before": event.before,
        "total": event.total,
        "tokens": event.tokens,
    } | ({} if event.chosen is None else {"chosen": event.chosen})
