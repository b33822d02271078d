"""Where a worker's process begins."""

import importlib
import sys
import traceback
from typing import NoReturn

from voicegame_audio.supervision.messages import FROZEN_FLAG, Crashed
from voicegame_audio.supervision.pipe import GamePipe


def run_if_worker() -> None:
    """A frozen program has no `python -m`, so it starts itself again, and must call this first."""
    if len(sys.argv) == 3 and sys.argv[1] == FROZEN_FLAG:
        run_job(sys.argv[2])


def run_job(job: str) -> NoReturn:
    pipe = GamePipe()
    try:
        importlib.import_module(f"voicegame_audio.workers.{job}").serve(pipe)
    except Exception:
        pipe.send(Crashed(traceback.format_exc()))
    finally:
        pipe.leave()
