"""Shortens the wait for the first sound."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Importing makes many objects and no garbage, so collecting would only add to the wait."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Into the oldest generation unexamined, or the next two collections would scan them.
        gc.freeze()
        gc.unfreeze()
        if was_enabled:
            gc.enable()
