"""Whether anything that came after a change depends on it, so that it cannot be undone."""

from collections.abc import Collection, Sequence

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.game.entities import Character, Seat
from bot.game.journal import Entry, Touch
from bot.game.pending import Appeal, Approval, Pending
from bot.game.requests import Request
from bot.game.text import quoted
from bot.services import campaigns, lookup
from bot.store import Reads


async def require_none(db: Reads, entry: Entry, touches: Sequence[Touch]) -> None:
    if entry.action == "campaign.create" and (await db.entries(1))[0].id != entry.id:
        raise Refusal("The campaign has been used since it began. /campaign archive ends it.")
    # Whatever followed an undo took it for granted.
    if entry.action == "undo" and (later := await db.last_standing_after(entry)):
        raise _depends(later)
    for touch in touches:
        later = await db.last_to_touch(touch.id)
        if later and later.id > entry.id:
            raise _depends(later)
        if touch.now != touch.after:
            raise Refusal("What that changed has been changed again since, in another campaign.")
    touched = {touch.id for touch in touches}
    for touch in touches:
        await _require_fits(db, touch, touched)


def _depends(later: Entry) -> Refusal:
    if later.roll:
        return Refusal(f"That cannot be undone: roll #{later.roll} was made after it.")
    return Refusal(f"A later change depends on that: {quoted(later.summary)}. Undo that one first.")


async def _home(db: Reads, campaign_id: int) -> Reads:
    """A move reaches into the open campaign, where this GM may be none."""
    return db if campaign_id == db.viewer.campaign.id else (await db.within(campaign_id)).unsealed()


async def _require_fits(db: Reads, touch: Touch, touched: Collection[int]) -> None:
    """Dependencies that are not on the entity itself."""
    before, now = touch.before, touch.now
    if isinstance(now, Character) and (before is None or before.campaign_id != now.campaign_id):
        await _require_unneeded(await _home(db, now.campaign_id), now, touched)
        if before is None and await db.has_rolled(now):
            raise Refusal(f"{now.name} has rolled since. Retire or remove them instead.")
    if before is None:
        return
    home = db if isinstance(before, Campaign) else await _home(db, before.campaign_id)
    match before:
        case Campaign():
            campaigns.require_no_clash(db, before, "Rename that one first.")
            if before.state == "archived" and await _others(db, touched):
                raise Refusal(
                    "That would archive it while things still wait. /campaign archive can."
                )
        case Character() if not _keeps_its_name(before, now):
            if await lookup.namesake(home, before.name, for_npc=before.is_npc, keeps=before.id):
                raise Refusal(f"Another character is now called {before.name}. Rename them first.")
        case Seat(active_id=int() as active_id):
            await _require_in_play(home, [active_id], touched)
        case Pending() if before.is_open:
            await _require_can_wait(home, before, touched)


def _keeps_its_name(before: Character, now: object) -> bool:
    """Spares a grant of downtime from looking up every name."""
    place = (before.name, before.campaign_id)
    return isinstance(now, Character) and (now.name, now.campaign_id) == place


async def _others(db: Reads, touched: Collection[int]) -> list[Pending]:
    return [each for each in await db.open_pendings() if each.id not in touched]


async def _require_unneeded(db: Reads, leaving: Character, touched: Collection[int]) -> None:
    if any(each.involves(leaving.id) for each in await _others(db, touched)):
        raise Refusal(f"Something in /todo still waits on {leaving.name}. Close that first.")
    if any(seat.active_id == leaving.id and seat.id not in touched for seat in await db.all(Seat)):
        raise Refusal(f"{leaving.name}'s player has switched to them since.")


async def _require_can_wait(db: Reads, pending: Pending, touched: Collection[int]) -> None:
    match pending.matter:
        case Request() as request:
            called = [call.character_id for call in request.waiting.values()]
            await _require_in_play(db, called, touched)
        case Approval(character_id=character_id):
            await _require_in_play(db, [character_id], touched)
    if any(_ask_the_same(pending, each) for each in await _others(db, touched)):
        raise Refusal("The player has asked again since. Decide that instead, in /todo.")


def _ask_the_same(one: Pending, other: Pending) -> bool:
    if isinstance(one.matter, Approval):
        return isinstance(other.matter, Approval) and other.involves(one.matter.character_id)
    return isinstance(one.matter, Appeal) and one.matter == other.matter


async def _require_in_play(db: Reads, ids: Collection[int], touched: Collection[int]) -> None:
    """Those that the same change touched come back with it."""
    listings = {each.id: each for each in await db.listings()}
    for character_id in ids:
        listing = listings.get(character_id)
        if character_id not in touched and (listing is None or listing.retired):
            who = listing.name if listing else "a character"
            raise Refusal(f"That needs {who}, who has left play since. Undo that first.")
