"""Where ninety-nine.exe begins. With no Python to start, it is its own workers too."""

import multiprocessing
import sys

from voicegame.cli import main
from voicegame_audio.workers.entry import run_if_worker

if __name__ == "__main__":
    multiprocessing.freeze_support()
    run_if_worker()
    sys.exit(main())
