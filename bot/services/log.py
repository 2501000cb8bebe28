"""Paging through what has happened, as far as the viewer may see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.game.campaign import Campaign
from bot.game.journal import Entry
from bot.game.rolls import Roll
from bot.services import lookup, rolls
from bot.services.context import Context

PAGE_SIZE = 10
KINDS = frozendict(
    roll="Rolls",
    change="All changes",
    secret="Secret, blind and hidden rolls",
    request="Requests",
    correction="Corrections",
    character="Characters and NPCs",
    repair="Repairs",
    downtime="Downtime",
    campaign="Campaign",
    undo="Undos",
)


@dataclass(frozen=True, slots=True)
class Filter:
    kind: str = ""
    character_id: int = 0
    before: int = 0  # an entry's id; 0 is the latest page


@dataclass(frozen=True, slots=True)
class LogPage:
    campaign: Campaign
    filter: Filter
    character_name: str
    entries: Sequence[Entry]
    rolls: Mapping[int, Roll]
    has_older: bool
    is_gm: bool


async def first_page(context: Context, name: str | None, kind: str | None) -> LogPage:
    character = await lookup.named(await context.read(), name) if name else None
    return await page(context, Filter(kind or "", character.id if character else 0))


async def page(context: Context, shown: Filter) -> LogPage:
    await context.store.flush()  # so that the latest roll has its link
    db = await context.read()
    name = (await lookup.by_id(db, shown.character_id)).name if shown.character_id else ""
    found = await db.entries(
        PAGE_SIZE + 1, before=shown.before, family=shown.kind, character_id=shown.character_id
    )
    entries = found[:PAGE_SIZE]
    thrown = await db.rolls([entry.roll for entry in entries if entry.roll])
    return LogPage(
        db.viewer.campaign, shown, name, entries, thrown, len(found) > PAGE_SIZE, db.viewer.is_gm
    )


async def one_roll(context: Context, number: int) -> tuple[Roll, Entry, bool]:
    """The roll, its line in the log, and whether the viewer is a GM."""
    await context.store.flush()
    db = await context.read()
    roll, entry = await rolls.numbered(db, number), await db.entry_of_roll(number)
    assert entry is not None  # a roll and its entry share one audience
    return roll, entry, db.viewer.is_gm
