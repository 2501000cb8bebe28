"""Support: one character's roll, which helps an ally's next."""

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.check import Intent
from bot.game.entities import Character
from bot.game.procedures import card_modifiers, support_bonus
from bot.game.requests import DramaticTask
from bot.services import lookup
from bot.services.requests import answering, progress
from bot.services.requests.answering import Asked, Rolled
from bot.services.throwing import build_check, clean_reason, throw
from bot.store import Change


async def give(
    db: Change, dice: Dice, character: Character, name: str, intent: Intent, reason: str
) -> Rolled:
    ally, check = await lookup.named(db, name), build_check(character, intent)
    if not check.has_raises or intent.target or ally.rules != character.rules:
        raise Refusal("Support is a savage trait roll, with no tn, for another savage character.")
    if ally.id == character.id or ally.retired:
        raise Refusal("Support is for another character who is in play.")
    if any(roll.character_id == character.id for roll in (await db.rolls(ally.support)).values()):
        raise Refusal(f"{character.name} is already supporting {ally.name}'s next roll.")
    own, lead = await _shared_task(db, character, ally) or (None, None)
    if own and lead:
        check = check.plus(*card_modifiers(own.call), *card_modifiers(lead.call, f"{ally.name}'s "))
    else:
        await answering.require_not_asked(db, character, check)
    reason = clean_reason(f"Supporting {ally.name}", reason)
    roll = await throw(db, dice, character, check, reason)
    entry = await db.record_about(ally, "character.support", f"is supported by {character.name}")
    await db.save(entry, ally.but(support=(*ally.support, roll.number)))
    if own:
        request = own.request.with_call(
            own.place, state="supported", roll=roll.number, remark=f"supported {ally.name}"
        )
        await progress.advance(db, dice, entry, own.pending, request)
    return Rolled(roll, remark=f"{ally.name}'s next roll is at {support_bonus(roll.score):+}.")


async def _shared_task(
    db: Change, helper: Character, ally: Character
) -> tuple[Asked, Asked] | None:
    """In a Dramatic Task, Support is the helper's action for the round."""
    leads = {asked.pending.id: asked for asked in await answering.calls_on(db, ally)}
    for own in await answering.calls_on(db, helper):
        if isinstance(own.request.procedure, DramaticTask) and own.pending.id in leads:
            return own, leads[own.pending.id]
    return None
