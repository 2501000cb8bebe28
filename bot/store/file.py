"""The SQLite file: making, migrating and checking it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from bot.errors import StartupError

_OWNER_ONLY = 0o600


def _migrations() -> list[str]:
    """Script N takes the file to version N, and holds its own transaction."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in scripts if file.name.endswith(".sql")]


def read_only(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"Cannot use the database {path}: {error}.") from error


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(_migrations()):
        raise sqlite3.DatabaseError("a newer Pit Stop wrote it, so upgrade this one")
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise sqlite3.DatabaseError("it belongs to another program")
    return version


def migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(_OWNER_ONLY)
    with closing(sqlite3.connect(path)) as connection:
        version = _version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        for script in _migrations()[version:]:
            connection.executescript(script)


def inspect_database(path: Path) -> str:
    """Check the file without changing it, and say what state it is in."""
    with explained(path):
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
            raise PermissionError(f"{nearest} cannot be written to")
        if nearest != path:
            return f"{path} will be created"
        with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
            version = _version(connection)
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or connection.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError("it is damaged, so restore a backup")
        return f"{path} is sound, at format {version}"
