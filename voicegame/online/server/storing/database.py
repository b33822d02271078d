"""Tables in an SQLite file."""

import json
import logging
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Protocol

from voicegame.online.tables.effects import MoveMade, TableChange
from voicegame_models.cards import Move, parse_card
from voicegame_models.stored_tables import StoredTable

# Each version only adds fields with defaults, so an older file needs just its number changed.
FORMAT_VERSION = 3

_MARK = f"PRAGMA user_version = {FORMAT_VERSION};"
_UPGRADE = f"ALTER TABLE moves ADD COLUMN chosen INTEGER; {_MARK}"
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE moves (
    code TEXT NOT NULL, revision INTEGER NOT NULL, card TEXT NOT NULL, choice TEXT, chosen INTEGER,
    PRIMARY KEY (code, revision)
) WITHOUT ROWID;
{_MARK}
COMMIT;
"""
_SELECT_MOVES = """
SELECT revision, CAST(card AS TEXT), CAST(choice AS TEXT), chosen FROM moves
WHERE code = ? ORDER BY revision
"""
_DELETE_MOVES = "DELETE FROM moves WHERE code IN (SELECT value FROM json_each(?))"
_DELETE_TABLES = "DELETE FROM tables WHERE code IN (SELECT value FROM json_each(?))"
_INSERT_TABLES = """
INSERT INTO tables SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)
"""
_INSERT_MOVES = """
INSERT INTO moves SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
    json_extract(value, '$[2][0]'), json_extract(value, '$[2][1]'),
    json_extract(value, '$[2][2]') FROM json_each(?)
"""

log = logging.getLogger(__name__)


class StoreError(Exception):
    """Its message is a sentence for whoever runs the server."""

    def __init__(self, message: str, cause: Literal["in-use", "newer", "other"] = "other") -> None:
        super().__init__(message)
        self.cause = cause


class DamagedStore(StoreError):
    pass


class TableStore(Protocol):
    def load(self) -> list[StoredTable]: ...

    def write(self, changes: Sequence[TableChange]) -> None:
        """Makes all of the changes durable, or none. May be called from any one thread."""

    def close(self) -> None: ...


class SqliteStore:
    """A row for each table, and a small row for each move made since that was written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # It holds every hand.
            self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
            self._db.text_factory = bytes  # Else one bad byte fails a whole query, and is quoted.
        except (OSError, sqlite3.Error) as error:
            raise self._explained(error) from error
        try:
            self._prepare()
        except StoreError:
            self._db.close()
            raise

    def load(self) -> list[StoredTable]:
        tables = []
        try:
            for (body,) in self._db.execute("SELECT CAST(body AS TEXT) FROM tables").fetchall():
                try:
                    tables.append(self._with_moves(StoredTable.model_validate_json(body)))
                except ValueError:
                    log.warning("A stored table is damaged, and was left out.")
        except sqlite3.Error as error:
            raise self._explained(error) from error
        return tables

    def write(self, changes: Sequence[TableChange]) -> None:
        try:
            with self._db:
                for statement, rows in _statements(changes):
                    if rows:
                        self._db.execute(statement, (json.dumps(rows),))
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def close(self) -> None:
        self._db.close()

    def _prepare(self) -> None:
        try:
            # The lock keeps a second server out, and ends with the process however that ends.
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise StoreError(
                    f"The tables in {self._path} were stored by a newer version of Ninety-Nine. "
                    "Update this one, or move that file away.",
                    "newer",
                )
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            mark = (
                _UPGRADE if version < FORMAT_VERSION else ""
            )  # Else it could not open a full disk.
            self._db.executescript(_SCHEMA if version == 0 else f"BEGIN IMMEDIATE; {mark} COMMIT;")
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def _with_moves(self, table: StoredTable) -> StoredTable:
        if not table.current:
            return table
        moves = list(table.current.moves)
        for revision, card, choice, chosen in self._db.execute(_SELECT_MOVES, (table.code,)):
            if revision != len(moves):
                raise ValueError("a move is missing")
            moves.append(
                Move(parse_card(card.decode()), choice.decode() if choice else None, chosen)
            )
        current = table.current.model_copy(update={"moves": tuple(moves)})
        return table.model_copy(update={"current": current})

    def _explained(self, error: OSError | sqlite3.Error) -> StoreError:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            return StoreError(
                f"Another copy of Ninety-Nine is serving the tables in {self._path}. "
                "Stop it first.",
                "in-use",
            )
        if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")):
            return DamagedStore(
                f"The file {self._path} is damaged. Restore it, or move it away to start afresh."
            )
        cause = error.strerror if isinstance(error, OSError) else error
        return StoreError(
            f"Tables cannot be stored in {self._path}: {cause}. "
            "Check the folder's permissions and the free space."
        )


def _statements(changes: Sequence[TableChange]) -> list[tuple[str, Sequence[object]]]:
    """A few for any batch, since after each one this thread must win the GIL back from the loop."""
    rewritten: dict[str, TableChange] = {}
    moves: dict[str, list[MoveMade]] = {}
    for change in changes:
        if isinstance(change, MoveMade):
            moves.setdefault(change.code, []).append(change)
        else:
            rewritten[change.code], moves[change.code] = change, []
    kept = [table for table in rewritten.values() if isinstance(table, StoredTable)]
    return [
        (_DELETE_MOVES, list(rewritten)),
        (_DELETE_TABLES, list(rewritten)),
        (_INSERT_TABLES, [(table.code, table.model_dump_json()) for table in kept]),
        (_INSERT_MOVES, [move for made in moves.values() for move in made]),
    ]
