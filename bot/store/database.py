"""The open database, and the one path by which it is written."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import aiosqlite
from pydantic import TypeAdapter

from bot.game.campaign import Actor
from bot.game.journal import Entry
from bot.game.notices import Notice, Owed, TellGm
from bot.game.rolls import Roll
from bot.store.file import explained, migrate, read_only
from bot.store.reads import Reads
from bot.store.writes import Change

_NOTICE: TypeAdapter[Notice] = TypeAdapter(Notice)
_MARK = "SET channel_id = ?, message_id = ? WHERE server_id = ?"
_MARK_ROLL = f"UPDATE journal {_MARK} AND campaign_id = ? AND roll = ?"
_MARK_ENTRY = f"UPDATE journal {_MARK} AND id = ?"
_MARK_PENDING = f"UPDATE postings {_MARK} AND pending_id = ?"


@dataclass(frozen=True, slots=True)
class Shown:
    """What one message showed."""

    server_id: int
    channel_id: int
    message_id: int
    rolls: Sequence[Roll] = ()
    entries: Sequence[Entry] = ()
    pending_id: int | None = None


class Store:
    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._open = AsyncExitStack()
        self._unsaved: list[tuple[str, tuple[int, ...]]] = []

    async def open(self) -> None:
        with explained(self._path):
            await asyncio.to_thread(migrate, self._path)
            # The first write begins the transaction, which saves a thread hop for BEGIN.
            writer = aiosqlite.connect(self._path, isolation_level="IMMEDIATE")
            self._writer = await self._open.enter_async_context(writer)
            await self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            reader = aiosqlite.connect(read_only(self._path), uri=True)
            self._reader = await self._open.enter_async_context(reader)
        self._open.push_async_callback(self.flush)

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
            if not change.viewer.campaign.id:
                await change.found(
                    change.viewer.campaign, "campaign.open", "The open campaign began"
                )
                change.recorded.clear()
            yield change

    def mark(self, shown: Shown) -> None:
        """Saved with the next commit, so that showing a roll costs no commit of its own."""
        place = (shown.channel_id, shown.message_id, shown.server_id)
        self._unsaved += [(_MARK_ROLL, (*place, r.campaign_id, r.number)) for r in shown.rolls]
        self._unsaved += [(_MARK_ENTRY, (*place, entry.id)) for entry in shown.entries]
        if shown.pending_id:
            self._unsaved.append((_MARK_PENDING, (*place, shown.pending_id)))

    async def flush(self) -> None:
        if self._unsaved:
            async with self._transaction():
                pass

    async def next_notice(self) -> tuple[datetime, Owed] | None:
        """The one that is due first, on any server."""
        await self.flush()  # its delivery may need to know where a card is
        rows = await self._reader.execute_fetchall(
            "SELECT due_at, document, id, server_id, campaign_id, attempts FROM notices"
            " WHERE due_at IS NOT NULL ORDER BY due_at, id LIMIT 1"
        )
        for due_at, document, notice_id, server_id, campaign_id, attempts in rows:
            owed = Owed(
                notice_id, server_id, campaign_id, attempts, _NOTICE.validate_json(document)
            )
            return datetime.fromtimestamp(due_at, UTC), owed
        return None

    async def settle_notice(self, owed: Owed, retry_at: datetime | None = None) -> None:
        """Call it only after trying to deliver: a rare repeat costs less than a lost turn."""
        async with self._transaction():
            if retry_at or (isinstance(owed.notice, TellGm) and owed.notice.keep):
                await self._writer.execute_fetchall(
                    "UPDATE notices SET due_at = ?, attempts = attempts + 1 WHERE id = ?",
                    (retry_at and retry_at.timestamp(), owed.id),
                )
            else:
                await self._writer.execute_fetchall("DELETE FROM notices WHERE id = ?", (owed.id,))

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
                marks = self._unsaved.copy()
                for sql, group in groupby(marks, key=itemgetter(0)):
                    await self._writer.executemany(sql, [values for _, values in group])
                await self._writer.commit()
                del self._unsaved[: len(marks)]
            except BaseException:  # a cancelled task would otherwise leave the transaction open
                await self._writer.rollback()
                raise
