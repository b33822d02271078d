"""What is kept on disk between runs, and where."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from voicegame_models.logs import DiscreetFormatter

LOG_NAME = "errors.log"
_LOG_BYTES = 500_000


def home_folder() -> Path:
    if moved := os.environ.get("NINETY_NINE_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path

    return user_data_path("ninety-nine", appauthor=False)


def log_to_file(home: Path) -> None:
    handler = _ErrorLog(home)
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(name)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)


class _ErrorLog(logging.Handler):
    """Opens its file for each entry, so that two copies can share it, even on Windows."""

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._path = home / LOG_NAME

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # A full disk must not put a traceback on the terminal.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8", errors="replace") as log:
                print(self.format(record), file=log)
            if self._path.stat().st_size > _LOG_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
