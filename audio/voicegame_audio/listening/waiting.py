"""Listening awaits its neural networks, since a browser's answer later. Native ones never wait."""

from collections.abc import Coroutine
from typing import Any, TypeVar

_Result = TypeVar("_Result")


def at_once(work: Coroutine[Any, Any, _Result]) -> _Result:
    """Runs it with no event loop."""
    try:
        work.send(None)
    except StopIteration as finished:
        result: _Result = finished.value
        return result
    work.close()
    raise RuntimeError("a network that answers later must be awaited")
