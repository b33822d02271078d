"""Runs one worker: `python -m voicegame_audio.workers JOB`."""

import importlib
import sys
import traceback

from voicegame_audio.workers.link import Link
from voicegame_audio.workers.messages import Crashed

link = Link()
try:
    importlib.import_module(f"voicegame_audio.workers.{sys.argv[1]}").serve(link)
except Exception:
    link.send(Crashed(traceback.format_exc()))
finally:
    link.leave()
