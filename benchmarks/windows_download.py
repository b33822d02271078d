"""The size of the Windows download, and its time to start under Wine.

After packaging/build-windows: PYTHONPATH=packaging python -m benchmarks.windows_download
Wine has no system voice, so the start is timed to the printed welcome.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests.support.sound_card import SoundCard
from trials.programs import Program, UnderWine
from windows.build import FOLDER

_STARTS = 7
_SETTLING_SECONDS = 5  # Wine strands a child that is still being made when its parent is killed.


def time_start(program: Program, home: Path, card: SoundCard) -> tuple[float, float]:
    """Seconds by the clock, and seconds of the main process's processor time."""
    began = time.monotonic()
    with program.start(home, card=card) as game:
        game.expect("Welcome")
        taken = time.monotonic() - began, sum(psutil.Process(game.process.pid).cpu_times()[:2])
        time.sleep(_SETTLING_SECONDS)
        program.kill(game)
    return taken


def main() -> None:
    sizes = [path.stat().st_size for path in FOLDER.rglob("*") if path.is_file()]
    zipped = FOLDER.with_name("ninety-nine-windows.zip").stat().st_size
    print(f"Zip: {zipped / 1e6:.0f} MB. Folder: {sum(sizes) / 1e6:.0f} MB in {len(sizes)} files.")
    with (
        tempfile.TemporaryDirectory() as folder,
        SoundCard(folder) as card,
        UnderWine(FOLDER / "ninety-nine.exe") as program,
    ):
        starts = [time_start(program, Path(folder, str(n)), card) for n in range(_STARTS)]
    clock, processor = map(median, zip(*starts, strict=True))
    print(f"To the welcome, median of {_STARTS}: {clock:.1f} s, and {processor:.1f} s of CPU.")


if __name__ == "__main__":
    main()
