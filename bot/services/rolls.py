"""Rolling from a sheet or from notation, in the open or in secret."""

import re
from dataclasses import replace

from bot import limits
from bot.dice import Dice, looks_like_notation
from bot.errors import Refusal
from bot.game.check import Check, Intent, Rollable, Thrown, resolve
from bot.game.entities import Audience, Character, Roll
from bot.game.names import search
from bot.game.text import one_line, quoted, within
from bot.services import lookup
from bot.services.context import Context
from bot.store import Change

RATING_MARK = " · "  # between a suggestion's name and its rating; phones may send both back
_TYPED_MODIFIER = re.compile(r"(?<! ) ?([-+‐‑‒–—−]) ?([0-9]{1,3})$")
_EXAMPLES = (Rollable("2d6", "two dice"), Rollable("s8", "a d8 with a Wild Die"))


async def roll(context: Context, intent: Intent, reason: str | None, name: str | None) -> Roll:
    async with context.change() as db:
        character = db.viewer.active if name is None else await lookup.controlled(db, name)
        return await _roll(db, context.dice, character, intent, reason, Audience.TABLE)


async def gm_roll(
    context: Context, intent: Intent, reason: str | None, name: str | None, secret: bool
) -> Roll:
    async with context.change() as db:
        db.viewer.require_gm()
        # A GM's bare dice are the table's, not those of a character that the GM also plays.
        default = None if looks_like_notation(intent.what) else db.viewer.active
        character = default if name is None else await lookup.controlled(db, name)
        audience = Audience.GMS if secret else Audience.TABLE
        return await _roll(db, context.dice, character, intent, reason, audience)


async def _roll(
    db: Change,
    dice: Dice,
    character: Character | None,
    intent: Intent,
    reason: str | None,
    audience: Audience,
) -> Roll:
    reason = within(one_line(reason or ""), limits.REASON_LENGTH, "A reason")
    check, comment = build_check(character, intent)
    reason = "; ".join(filter(None, [reason, comment]))
    return await store_roll(db, character, check, resolve(check, dice), reason, audience)


def build_check(character: Character | None, intent: Intent) -> tuple[Check, str]:
    """The check for `Driving +1 # ramming` or `2d6`, and the comment of the first kind."""
    within(intent.what, limits.NOTATION_LENGTH, "A roll")
    what = intent.what.partition(RATING_MARK)[0]
    if looks_like_notation(what):
        check = Check(name="Dice", dice=what, source="notation")
        return check.but(modifiers=intent.modifiers, target=intent.target), ""
    what, _, comment = one_line(what).partition("#")
    if character is None:
        raise Refusal(
            f"{quoted(what)} is not dice notation, such as 2d6, and there is no character to look "
            "it up on. Name one, or make one with /character create."
        )
    what, modifier = what.strip(), intent.modifier
    while typed := _TYPED_MODIFIER.search(what):
        modifier += int(typed[2]) * (1 if typed[1] == "+" else -1)
        what = what[: typed.start()]
    rules, sheet = lookup.rules_and_sheet(character)
    return rules.check(sheet, replace(intent, what=what, modifier=modifier)), comment.strip()


async def store_roll(
    db: Change,
    character: Character | None,
    check: Check,
    thrown: Thrown,
    reason: str,
    audience: Audience = Audience.TABLE,
) -> Roll:
    if character and character.is_npc:
        check = check.but(sheet_notes=())  # the roll may be revealed; the sheet never is
    return await db.add_roll(
        Roll(
            audience=audience,
            campaign_id=db.viewer.campaign.id,
            roller_id=db.viewer.user_id,
            character_id=character.id if character else None,
            character_name=character.name if character else None,
            at=db.actor.now,
            reason=reason,
            check=check,
            faces=thrown.faces,
            result=thrown.result,
        )
    )


async def reveal(context: Context, number: int) -> tuple[Roll, bool]:
    """The roll, and whether it was still secret."""
    async with context.change() as db:
        db.viewer.require_gm()
        secret = await db.roll(number)
        if secret is None:
            raise Refusal(f"This campaign has no roll #{number}.")
        if secret.audience is Audience.TABLE:
            return secret, False
        await db.record("reveal", f"Roll #{number} was revealed", character_id=secret.character_id)
        return await db.reveal(secret), True


async def secret_rolls(context: Context, limit: int) -> list[Roll]:
    return await (await context.read()).rolls(audience=Audience.GMS, limit=limit)


async def suggest(context: Context, typed: str, name: str | None) -> list[Rollable]:
    typed = one_line(typed)
    if looks_like_notation(typed) or "#" in typed or _TYPED_MODIFIER.search(typed):
        return [Rollable(typed, "")]  # any other suggestion would drop part of it
    db = await context.read()
    character = await lookup.controlled(db, name) if name else db.viewer.active
    if character is None:
        return list(_EXAMPLES)
    rules, sheet = lookup.rules_and_sheet(character)
    rollables = {each.name: each for each in rules.rollables(sheet)}
    return [rollables[found] for found in search(typed, rollables)]
