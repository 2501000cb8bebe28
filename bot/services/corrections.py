"""Correcting a roll's modifier or target. The dice stand."""

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.entities import Audience, Character
from bot.game.journal import Entry
from bot.game.notices import Announce, Redraw
from bot.game.pending import Appeal, Pending
from bot.game.requests import Request
from bot.game.rolls import Correction, Roll
from bot.services import rolls, waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.store import Change


async def correct(context: Context, number: int, modifier: int | None, target: int | None) -> Roll:
    """What is None stays as it is."""
    async with context.change() as db:
        db.viewer.require_gm()
        roll = await rolls.numbered(db, number)
        modifier = roll.check.situation if modifier is None else modifier
        if (modifier, target or roll.check.target) == (roll.check.situation, roll.check.target):
            raise Refusal(f"That leaves roll #{number} as it is. Give a new mod or tn.")
        audience = Audience.GMS if roll.audience is Audience.GMS else Audience.TABLE
        entry = await db.record(
            "correction", f"Roll #{number} was corrected", audience, roll.character_id
        )
        roll = await apply(db, entry, roll, modifier, target or roll.check.target)
        await carry_to_request(db, context.dice, entry, roll)
        if roll.audience is Audience.HIDDEN_TARGET:  # its reply is private
            await db.notify(Announce(roll=number, channel_id=db.actor.channel_id), cause=entry)
        return roll


async def apply(db: Change, entry: Entry, roll: Roll, modifier: int, target: int | None) -> Roll:
    """It also answers any plea about that roll."""
    if target != roll.check.target and not roll.check.takes_target:
        raise Refusal(f"Roll #{roll.number} has no target number to change. Change its modifier.")
    ruling = Correction(
        campaign_id=roll.campaign_id,
        owner_id=db.viewer.user_id,
        roll=roll.number,
        modifier=modifier,
        target=target,
        result=roll.judged_again(modifier, target),
    )
    if roll.correction:
        ruling = ruling.but(id=roll.correction.id, revision=roll.correction.revision)
    if plea := await _plea(db, roll.number):
        await waiting.resolve(db, entry, plea, "accepted")
        await db.notify(Redraw(pending_id=plea.id))
    return roll.corrected(await db.save(entry, ruling))


async def _plea(db: Change, number: int) -> Pending | None:
    pleas = (each for each in await db.open_pendings() if each.matter == Appeal(roll=number))
    return next(pleas, None)


async def carry_to_request(db: Change, dice: Dice, entry: Entry, roll: Roll) -> None:
    pending = await db.get(Pending, roll.request_id) if roll.request_id else None
    if pending and isinstance(pending.matter, Request):
        await progress.advance(db, dice, entry, pending, pending.matter)


async def correctable(context: Context, number: int) -> Roll | None:
    """The roll, if the viewer may correct it. Anyone else can only appeal."""
    db = await context.read()
    return await rolls.numbered(db, number) if db.viewer.is_gm else None


async def appeal(context: Context, number: int) -> waiting.DecisionView:
    async with context.change() as db:
        roll = await rolls.numbered(db, number)
        character = await db.get(Character, roll.character_id or 0)
        # A character's roll is its player's, even if the GM or the bot made it.
        whose = character and character.owner_id if roll.character_id else roll.roller_id
        if db.viewer.user_id != whose:
            raise Refusal("Only whoever made that roll can ask for a correction.")
        if await _plea(db, number):
            raise Refusal("The GM has already been asked about that roll.")
        summary = f"A correction to roll #{number} was asked for"
        entry = await db.record("correction.ask", summary, character_id=roll.character_id)
        return await waiting.ask_gm(db, entry, Appeal(roll=number))
