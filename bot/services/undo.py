"""Reversing a journalled change. It is itself a change, and it never erases a roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.game.entities import Character
from bot.game.journal import Entry, Touch
from bot.game.notices import Redraw
from bot.game.pending import Offer, Pending
from bot.game.requests import Request
from bot.game.rolls import Correction
from bot.game.text import quoted, shortened
from bot.services import campaigns, lookup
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
        entry_id = next((each.id for each in await _candidates(db) if each.action != "undo"), 0)
    return await _checked(db, entry_id)


async def undo(context: Context, entry_id: int) -> UndoView:
    async with context.change(even_if_archived=True) as db:
        db.viewer.require_gm()
        view = await _checked(db, entry_id)
        entry = view.entry
        summary = shortened(f"Undid: {entry.summary}", 300)
        await db.reverse(await db.record("undo", summary, entry.audience), entry, view.touches)
        for touch in view.touches:
            await _catch_up(db, touch)
        return view


async def _checked(db: Reads, entry_id: int) -> UndoView:
    entry = await db.entry(entry_id)
    if entry is None:
        raise Refusal("There is no such change in this campaign. /log shows what there is.")
    if entry.action in _FINAL:
        raise Refusal(_FINAL[entry.action])
    if entry.undone:
        raise Refusal("That has already been undone.")
    # Whatever followed an undo or a founding took it for granted.
    if entry.action in ("undo", "campaign.create"):
        latest = (await db.entries(1))[0]
        if latest.id != entry.id:
            raise _depends(latest)
    touches = await db.touches(entry)
    for touch in touches:
        later = await db.last_to_touch(touch.id)
        if touch.now != touch.after or (later and later.id > entry.id):
            raise _depends(later if later and later.id > entry.id else None)
        await _require_fits(db, touch, {each.id for each in touches})
    return UndoView(
        db.viewer.campaign.id, entry, touches, {e.id: e.name for e in await db.listings()}
    )


def _depends(later: Entry | None) -> Refusal:
    if later is None:
        return Refusal("What that changed has been changed again since, in another campaign.")
    if later.roll:
        return Refusal(f"That cannot be undone: roll #{later.roll} was made after it.")
    return Refusal(f"A later change depends on that: {quoted(later.summary)}. Undo that one first.")


async def _require_fits(db: Reads, touch: Touch, touched: set[int]) -> None:
    """Dependencies that are not on the entity itself."""
    before, now = touch.before, touch.now
    if isinstance(before, Campaign):
        campaigns.require_no_clash(db, before)
    if isinstance(before, Character):
        home = (await db.within(before.campaign_id)).unsealed()
        await lookup.require_free_name(home, before.name, for_npc=before.is_npc, keeps=before.id)
    others = [each for each in await db.open_pendings() if each.id not in touched]
    if isinstance(now, Pending) and any(
        isinstance(each.matter, Offer) and each.matter.request_id == now.id for each in others
    ):
        raise Refusal("An offered answer to that request waits for you. Decide it first, in /todo.")
    if isinstance(now, Character) and (before is None or before.campaign_id != now.campaign_id):
        if any(each.involves(now.id) for each in others):
            raise Refusal(f"An open request depends on {now.name}. Close it first, from /todo.")
        if before is None and await db.has_rolled(now):
            raise Refusal(f"{now.name} has rolled since. Retire or remove them instead.")


async def _catch_up(db: Change, touch: Touch) -> None:
    """Clocks and cards are not journalled, so they are brought into line with what is."""
    match touch.before or touch.now:
        case Pending() as pending:
            home = await db.within(pending.campaign_id)
            await home.notify(Redraw(pending_id=pending.id))
            if touch.before and pending.is_open and isinstance(pending.matter, Request):
                await progress.start_clock(home, pending)
        case Campaign() as campaign if isinstance(touch.now, Campaign):
            if campaign.state != touch.now.state:
                await progress.restart_clocks(db)
        case Correction() as correction:
            roll = await db.roll(correction.roll)
            if roll and roll.request_id:
                await db.notify(Redraw(pending_id=roll.request_id))
