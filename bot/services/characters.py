"""Reading sheets, and choosing which character to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.entities import Character, Listing, Seat
from bot.game.journal import Entry
from bot.services import decisions, lookup
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.sheets import SheetView, view_of
from bot.store import Change


@dataclass(frozen=True, slots=True)
class Roster:
    listings: Sequence[Listing]
    active_ids: frozenset[int | None] = frozenset()


async def sheet(context: Context, name: str | None) -> SheetView:
    return view_of(await lookup.named(await context.read(), name))


async def sheet_to_share(context: Context, character_id: int) -> SheetView:
    character = await lookup.by_id(await context.read(), character_id)
    if character.is_npc:
        raise Refusal("An NPC's sheet stays with the GMs.")
    return view_of(character)


async def roster(context: Context) -> Roster:
    db = await context.read()
    return Roster(
        [each for each in await db.listings() if each.owner_id is not None],
        frozenset(seat.active_id for seat in await db.all(Seat)),
    )


async def activate(db: Change, entry: Entry, character: Character) -> None:
    if character.owner_id is None:
        return
    seats = (seat for seat in await db.all(Seat) if seat.owner_id == character.owner_id)
    seat = next(seats, Seat(campaign_id=character.campaign_id, owner_id=character.owner_id))
    await db.save(entry, seat.but(active_id=character.id))


async def leave_play(db: Change, dice: Dice, entry: Entry, character: Character, why: str) -> None:
    """Nothing goes on waiting for, or pointing at, a character who leaves."""
    for seat in await db.all(Seat):
        if seat.active_id == character.id:
            await db.save(entry, seat.but(active_id=None))
    await decisions.outdate(db, entry, character)
    await progress.withdraw(db, dice, entry, character, why)


async def switch(context: Context, name: str) -> Character:
    """Switching to a retired character brings them back."""
    async with context.change() as db:
        character = await lookup.named(db, name, lookup.own)
        if character.id != db.viewer.seat.active_id:
            entry = await db.record_about(character, "character.switch", "is now active")
            await activate(db, entry, character)
            if character.retired:
                await db.save(entry, character.but(retired=False))
        return character


async def retire(context: Context, name: str | None) -> Character:
    async with context.change() as db:
        character = await lookup.controlled(db, name)
        if character.is_npc:
            raise Refusal("NPCs do not retire. Use /npc remove.")
        entry = await db.record_about(character, "character.retire", "retired")
        await leave_play(db, context.dice, entry, character, "retired")
        return await db.save(entry, character.but(retired=True))
