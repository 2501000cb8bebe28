"""The SQLite file: opening and migrating it, and the one path by which it is written."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.errors import StartupError
from bot.game.entities import Actor, Roll
from bot.store.change import Change
from bot.store.reads import Reads

_OWNER_ONLY = 0o600


def _migrations() -> list[str]:
    """Script N takes the file to version N, and holds its own transaction."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in scripts if file.name.endswith(".sql")]


def _read_only(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=ro"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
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


def _migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(_OWNER_ONLY)
    with closing(sqlite3.connect(path)) as connection:
        version = _version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        for script in _migrations()[version:]:
            connection.executescript(script)


def inspect_database(path: Path) -> str:
    """Check the file without changing it, and say what state it is in."""
    with _explained(path):
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
            raise PermissionError(f"{nearest} cannot be written to")
        if nearest != path:
            return f"{path} will be created"
        with closing(sqlite3.connect(_read_only(path), uri=True)) as connection:
            version = _version(connection)
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or connection.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError("it is damaged, so restore a backup")
        return f"{path} is sound, at format {version}"


class Store:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._open = AsyncExitStack()
        self._shown: list[tuple[int, int, int, int, int]] = []

    async def open(self) -> None:
        with _explained(self._path):
            await asyncio.to_thread(_migrate, self._path)
            # The first write begins the transaction, which saves a thread hop for BEGIN.
            writer = aiosqlite.connect(self._path, isolation_level="IMMEDIATE")
            self._writer = await self._open.enter_async_context(writer)
            await self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            reader = aiosqlite.connect(_read_only(self._path), uri=True)
            self._reader = await self._open.enter_async_context(reader)
        self._open.push_async_callback(self._flush)

    async def close(self) -> None:
        await self._open.aclose()

    async def read(self, actor: Actor) -> Reads:
        """On a connection of its own, so that it never sees a half-made change."""
        return await Reads.load(self._reader, actor)

    @asynccontextmanager
    async def change(self, actor: Actor) -> AsyncIterator[Change]:
        """Load, decide, draw dice and save inside this. It all commits, or none of it."""
        async with self._transaction():
            change = await Change.load(self._writer, actor)
            await change.found_campaign()
            yield change

    def mark_shown(
        self, actor: Actor, rolls: Sequence[Roll], channel_id: int, message_id: int
    ) -> None:
        """Saved with the next commit, so that showing a roll costs no commit of its own."""
        self._shown += [
            (channel_id, message_id, actor.server_id, roll.campaign_id, roll.number)
            for roll in rolls
        ]

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
                if shown := self._shown.copy():
                    await self._writer.executemany(
                        "UPDATE rolls SET channel_id = ?, message_id = ?"
                        " WHERE server_id = ? AND campaign_id = ? AND number = ?",
                        shown,
                    )
                await self._writer.commit()
                del self._shown[: len(shown)]
            except BaseException:  # a cancelled task would otherwise leave the transaction open
                await self._writer.rollback()
                raise

    async def _flush(self) -> None:
        async with self._transaction():
            pass
