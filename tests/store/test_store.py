import asyncio
import sqlite3
import stat
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.errors import Refusal, StartupError
from bot.game.campaign import Actor
from bot.store import Store
from tests.cast import classic

ACTOR = Actor(server_id=1, user_id=2, manages_server=True, now=datetime(2027, 1, 1, tzinfo=UTC))


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "deep" / "er #1?" / "store.db")
    await store.open()
    await rename(store, "First")
    yield store
    await store.close()


async def rename(store, name, before_commit=None):
    async with store.change(ACTOR) as db:
        await db.save(await db.record("rename", name), db.viewer.campaign.but(name=name))
        if before_commit:
            await before_commit()


async def stored_name(store):
    return (await store.read(ACTOR)).viewer.campaign.name


async def test_a_refusal_halfway_leaves_nothing_behind(store):
    async def refuse():
        raise Refusal("no")

    with pytest.raises(Refusal):
        await rename(store, "Second", refuse)
    async with store.change(ACTOR) as db:
        assert db.viewer.campaign.name == "First"


async def test_a_half_made_change_is_never_read_and_a_cancelled_one_is_rolled_back(store):
    written = asyncio.Event()

    async def hang():
        written.set()
        await asyncio.Future()

    task = asyncio.create_task(rename(store, "Second", hang))
    await written.wait()
    assert await stored_name(store) == "First"
    task.cancel()
    await asyncio.wait([task])
    async with store.change(ACTOR) as db:
        assert db.viewer.campaign.name == "First"


async def test_simultaneous_changes_lose_nothing(store):
    async def add_a_minute():
        async with store.change(ACTOR) as db:
            campaign = db.viewer.campaign
            longer = campaign.downtime.but(minutes=campaign.downtime.minutes + 1)
            await db.save(await db.record("add", ""), campaign.but(downtime=longer))

    await asyncio.gather(*(add_a_minute() for _ in range(50)))
    assert (await store.read(ACTOR)).viewer.campaign.downtime.minutes == 8 * 60 + 50


async def test_the_journal_holds_the_before_and_after_of_a_change(table):
    await classic(table.alice, "Rook")
    await table.alice.run("character retire")
    assert table.rows(
        "SELECT before ->> 'retired', after ->> 'retired' FROM touches"
        " JOIN journal ON id = entry_id WHERE action = 'character.retire'"
        " AND after ->> 'name' = 'Rook'"
    ) == [(0, 1)]


async def test_a_roll_learns_its_message_by_the_next_commit_or_shutdown(table):
    first, second = await table.alice.roll("d6", 1), await table.alice.roll("d6", 2)
    shown = "SELECT message_id FROM journal WHERE roll ORDER BY roll"
    assert table.rows(shown) == [(first.message.id,), (None,)]
    await table.restart()
    assert table.rows(shown) == [(first.message.id,), (second.message.id,)]


async def test_a_stored_roll_cannot_be_rewritten(table):
    await table.alice.roll("d6", 1)
    with pytest.raises(sqlite3.IntegrityError, match="never changes"):
        table.rows("UPDATE rolls SET document = '{}'")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such mode bits")
async def test_only_the_owner_can_read_the_files(store, tmp_path):
    modes = {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.rglob("store.db*")}
    assert modes == {0o600}


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 999", "newer"), ("CREATE TABLE recipes (x)", "another program")],
)
async def test_a_database_that_is_not_ours_is_left_untouched(tmp_path, script, cause):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StartupError, match=cause):
        await Store(path).open()
    assert path.read_bytes() == before
