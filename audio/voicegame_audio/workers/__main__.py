"""Runs one worker: `python -m voicegame_audio.workers JOB`."""

import sys

from voicegame_audio.workers.entry import run_job

run_job(sys.argv[1])
