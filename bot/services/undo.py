"""Reversing a journalled change. It is itself a change, and it never erases a roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.game.journal import Entry, Touch
from bot.game.notices import Redraw, Summon
from bot.game.pending import Pending
from bot.game.requests import Request
from bot.game.rolls import Correction
from bot.game.text import shortened
from bot.services import dependencies
from bot.services.context import Context
from bot.services.requests import progress
from bot.store import Change, Reads

_LOOK_BACK = 200
_FINAL = frozendict(
    {
        "roll": "Dice stand. /gm correct changes a roll's modifier or target.",
        "reveal": "The table has seen that roll, so it cannot be made secret again.",
        "campaign.open": "The open campaign is always there.",
    }
)


@dataclass(frozen=True, slots=True)
class UndoView:
    campaign_id: int
    entry: Entry
    touches: Sequence[Touch]
    names: Mapping[int, str]  # of characters, by id


async def candidates(context: Context) -> list[Entry]:
    db = await context.read()
    return await _candidates(db) if db.viewer.is_gm else []


async def _candidates(db: Reads) -> list[Entry]:
    changes = await db.entries(_LOOK_BACK, family="change")
    return [entry for entry in changes if not entry.undone and entry.action not in _FINAL]


async def preview(context: Context, entry_id: int | None) -> UndoView:
    """With no entry, the latest that is not an undo, so that repeating it goes further back."""
    db = await context.read()
    db.viewer.require_gm()
    if entry_id is None:
        entry_id = next((each.id for each in await _candidates(db) if each.action != "undo"), None)
    if entry_id is None:
        raise Refusal("There is nothing to undo. Dice stand, but /gm correct can correct a roll.")
    return await _checked(db, entry_id)


async def undo(context: Context, entry_id: int) -> UndoView:
    async with context.change(even_if_archived=True) as db:
        db.viewer.require_gm()
        view = await _checked(db, entry_id)
        entry = view.entry
        summary = shortened(f"Undid: {entry.summary}", 300)
        undoing = await db.record("undo", summary, entry.audience)
        await db.reverse(undoing, entry, view.touches)
        for touch in view.touches:
            await _catch_up(db, undoing, touch)
        return view


async def _checked(db: Reads, entry_id: int) -> UndoView:
    campaign, entry = db.viewer.campaign, await db.entry(entry_id)
    if entry is None:
        raise Refusal("There is no such change in this campaign. Choose one of those suggested.")
    if entry.action in _FINAL:
        raise Refusal(_FINAL[entry.action])
    if entry.undone:
        raise Refusal("That has already been undone.")
    touches = await db.touches(entry)
    if campaign.state == "archived" and all(touch.id != campaign.id for touch in touches):
        raise Refusal(f"{campaign.name} is archived. Use /campaign resume first.")
    await dependencies.require_none(db, entry, touches)
    return UndoView(campaign.id, entry, touches, {e.id: e.name for e in await db.listings()})


def asks_again(touch: Touch) -> bool:
    """Whether undoing this has a request wait for someone that it does not wait for now."""
    return bool(_awaited(touch.before) - _awaited(touch.now))


def _awaited(entity: object) -> set[int]:
    match entity:
        case Pending(matter=Request() as request, resolution=None):
            return set(request.waiting)
        case _:
            return set()


async def _catch_up(db: Change, undoing: Entry, touch: Touch) -> None:
    """Clocks and cards are not journalled, so they are brought into line with what is."""
    match touch.before or touch.now:
        case Pending() as pending:
            home = await db.within(pending.campaign_id)
            await home.notify(Redraw(pending_id=pending.id))
            if asks_again(touch):
                await progress.start_clock(home, pending)
                await home.notify(Summon(pending_id=pending.id), cause=undoing)
        case Campaign() as campaign if isinstance(touch.now, Campaign):
            if campaign.state != touch.now.state:
                await progress.restart_clocks(await db.within(campaign.id))
        case Correction() as correction:
            roll = await db.roll(correction.roll)
            if roll and roll.request_id:
                await db.notify(Redraw(pending_id=roll.request_id))
