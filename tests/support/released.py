"""The released program itself, taken from the repository's history."""

import io
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

FIRST_RELEASE, LAST_RELEASE = "cbf6166", "a303cc7"
ROOT = Path(__file__).parents[2]


def unpack_release(folder, commit=LAST_RELEASE):
    """Gives the PYTHONPATH that runs it, with no sound."""
    paths = ["voicegame", "audio", "engine", "models"]
    try:
        archive = ["git", "-C", ROOT, "archive", "--format=zip", commit, *paths]
        packed = subprocess.run(archive, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs git, and a clone whose history has the released commit {commit}")
    zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)
    silent = ROOT / "tests" / "support" / "no_portaudio"
    return os.pathsep.join(map(str, [folder, *(folder / path for path in paths[1:]), silent]))
