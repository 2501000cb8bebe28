"""What a released version stored or posted must stay readable."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.chat.addresses import parse_address
from bot.game.campaign import BOT, Actor
from bot.game.entities import Character
from bot.game.pending import Pending
from bot.services import briefing, drafts, sheets
from bot.services.context import Context
from bot.store import Store

# The fields of each address that may be on a posted component, in their order.
RELEASED_ADDRESSES = {
    "start1": "rules name",
    "go1": "campaign draft revision step button",
    "jump1": "campaign draft revision",
    "menu1": "campaign draft revision menu",
    "open1": "campaign draft revision step form",
    "form1": "campaign draft revision step form",
    "finish1": "campaign draft revision",
    "name1": "campaign draft revision",
    "discard1": "campaign draft revision confirmed",
    "share1": "campaign character",
    "list1": "page",
    "npc1": "campaign character fingerprint",
    "cast1": "page",
    "reveal1": "campaign number",
    "correct1": "campaign number",
    "correction1": "campaign number",
    "work1": "campaign character last_roll",
    "decide1": "campaign pending accept",
    "decision1": "campaign pending",
    "answer1": "campaign pending round character",
    "others1": "campaign pending round character",
    "offer1": "campaign pending round character menu",
    "pass1": "campaign pending round character",
    "read1": "campaign pending",
    "request1": "campaign pending button",
    "nudge1": "campaign pending revision how",
    "openterms1": "campaign pending",
    "terms1": "campaign pending",
    "todo1": "page",
    "clear1": "up_to",
    "found1": "",
    "campaign1": "campaign revision",
    "log1": "campaign kind character before",
    "logreveal1": "campaign",
    "undo1": "campaign entry",
    "help1": "",
}


def test_every_released_address_is_still_read_the_same_way():
    for prefix, fields in RELEASED_ADDRESSES.items():
        values = ["roll" if field == "how" else "1" for field in fields.split()]
        address = parse_address(":".join([prefix, *values]))
        assert [field for field, _ in address][: len(values)] == fields.split()


async def test_a_database_of_format_1_opens_whole(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
        ((server, player),) = old.execute("SELECT server_id, owner_id FROM drafts WHERE id > 4")
    now = datetime(2026, 1, 2, tzinfo=UTC)
    store = Store(path)
    await store.open()
    try:
        context = Context(store, None, Actor(server, BOT, False, now))
        db = await context.read()
        assert [each.name for each in db.campaigns] == ["Open campaign", "Convoy"]
        views = [sheets.view_of(each) for each in await db.all(Character)]
        assert [view.character.name for view in views] == ["Rook", "Nomad", "Max", "Rex", "Thug"]
        rolls = await db.rolls(range(1, 11))
        assert len(rolls) == 10
        assert rolls[2].score.total == rolls[2].faces[0] + 2 - 1  # Fast Talk 2, corrected by -1
        entries = await db.entries(100)
        touches = [touch for entry in entries for touch in await db.touches(entry)]
        assert len({touch.kind for touch in touches}) == 5
        cards = [await briefing.posted(context, each.id) for each in await db.all(Pending)]
        assert sum(card.view is not None for card in cards) == 7
        assert await db.gm_inbox()
        assert await store.next_notice()
        (draft,) = await (await store.read(Actor(server, player, False, now))).drafts()
        assert drafts.view_of(draft).screen.heading == "Step 3 of 10: Attributes"
    finally:
        await store.close()
