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
from bot.services.requests.views import request_of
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
    own, lead = await _task_calls(db, character, ally)
    if own:
        check = check.plus(*card_modifiers(own.call))
    else:
        await answering.require_not_asked(db, character, check)
    if lead:
        check = check.plus(*card_modifiers(lead.call, f"{ally.name}'s "))
    reason = clean_reason(f"Supporting {ally.name}", reason)
    roll = await throw(
        db,
        dice,
        character,
        check,
        reason,
        request_id=own.pending.id if own else None,
        purpose="support",
    )
    entry = await db.record_about(ally, "character.support", f"is supported by {character.name}")
    await db.save(entry, ally.but(support=(*ally.support, roll.number)))
    if own:
        request = own.request.with_call(
            own.place, state="supported", roll=roll.number, remark=f"supported {ally.name}"
        )
        await progress.advance(db, dice, entry, own.pending, request)
    bonus = support_bonus(roll.score)
    effect = f"This adds {bonus:+} to" if bonus else "This does nothing for"
    return Rolled(roll, remark=f"{effect} {ally.name}'s next roll.")


async def _task_calls(
    db: Change, helper: Character, ally: Character
) -> tuple[Asked | None, Asked | None]:
    """Theirs in the ally's Dramatic Task, where Support is a team member's action for the round."""
    lead = None
    for pending in await progress.open_requests(db):
        request = request_of(pending)
        team = {call.character_id: Asked(pending, n) for n, call in request.this_round.items()}
        if not isinstance(request.procedure, DramaticTask) or ally.id not in team:
            continue
        if helper.id in team:
            for call in (team[helper.id].call, team[ally.id].call):
                if call.state != "waiting":
                    raise Refusal(
                        f"{call.name} has had their turn in this round of the Dramatic Task. "
                        "Support takes the helper's turn, and comes before the ally's."
                    )
            return team[helper.id], team[ally.id]
        if lead is None and team[ally.id].call.state == "waiting":
            lead = team[ally.id]
    return None, lead
