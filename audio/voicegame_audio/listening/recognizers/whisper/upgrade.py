"""Opens a model that an earlier release converted."""

import os
from contextlib import suppress
from pathlib import Path


def current_graph(file: Path) -> Path | bytes:
    """A graph of version 1 is upgraded in place, or in memory where nothing can be written."""
    old = file.with_name(file.name.replace("-2", "-1"))
    if file.exists():
        return file
    from voicegame_audio.listening.recognizers.whisper.conversion import upgraded

    try:
        graph = upgraded(old)
    except FileNotFoundError:
        return file  # Another copy of the game may just have done it.
    part = file.with_suffix(f".{os.getpid()}.part")
    with suppress(OSError):
        try:
            with part.open("wb") as stream:
                stream.write(graph)
                stream.flush()
                os.fsync(stream.fileno())
            part.replace(file)
            old.unlink()
        finally:
            part.unlink(missing_ok=True)
    return graph
