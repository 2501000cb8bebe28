"""From what someone typed to a stored roll. Every kind of roll passes through here."""

import re
from dataclasses import replace

from bot import limits
from bot.dice import Dice, looks_like_notation
from bot.errors import Refusal
from bot.game.check import Check, Intent, Thrown, resolve
from bot.game.entities import Audience, Character
from bot.game.procedures import support_modifiers
from bot.game.rolls import Purpose, Roll
from bot.game.text import one_line, quoted, within
from bot.services import lookup
from bot.store import Change

RATING_MARK = " · "  # between a suggestion's name and its rating; phones may send both back
TYPED_MODIFIER = re.compile(r"(?<! ) ?([-+‐‑‒–—−]) ?([0-9]{1,3})$")
_NO_DICE = re.compile(r"[0-9]+(?:[x×][0-9]+)?")
_RATING = re.compile(
    rf"{RATING_MARK}(?:d[0-9]+(?:[+-][0-9]+)?(?:, unfamiliar)?|Level [0-9]+|untrained|unskilled)"
)


def clean_reason(*parts: str | None) -> str:
    tidy = (within(one_line(part or ""), limits.REASON_LENGTH, "A reason") for part in parts)
    return "; ".join(filter(None, tidy))


def split_typed(intent: Intent) -> tuple[Intent, str]:
    """Take the modifier and comment out of `Driving +1 # ramming`. Notation keeps its own."""
    within(intent.what, limits.NOTATION_LENGTH, "A roll")
    if looks_like_notation(intent.what):
        return intent, ""
    what, _, comment = one_line(intent.what).partition("#")
    what, modifier = _RATING.sub("", what, count=1).strip(), intent.modifier
    while typed := TYPED_MODIFIER.search(what):
        modifier += int(typed[2]) * (1 if typed[1] == "+" else -1)
        what = what[: typed.start()]
    if abs(modifier) > limits.MODIFIER:
        raise Refusal(f"A modifier can be {limits.MODIFIER} at most, up or down.")
    return replace(intent, what=what, modifier=modifier), comment.strip()


def build_check(character: Character | None, intent: Intent) -> Check:
    if character:
        lookup.require_approved(character)
    if looks_like_notation(intent.what):
        dice = "".join(intent.what.partition("#")[0].casefold().split())
        if _NO_DICE.fullmatch(dice):
            raise Refusal(f"There are no dice in {quoted(dice)}. Two six-sided dice are 2d6.")
        check = Check(
            name="Dice", dice=intent.what, target=intent.target, source="notation", trait=dice
        )
    elif character is None:
        raise Refusal(
            f"{quoted(intent.what)} is not dice notation, such as 2d6, and there is no character "
            f"to look it up on. Name one with the character option. {lookup.HOW_TO_JOIN}"
        )
    else:
        rules, sheet = lookup.rules_and_sheet(character)
        check = rules.check(sheet, intent)
    if intent.unfamiliar and not check.has_raises:
        raise Refusal("The unfamiliar option is for a savage skill's specialization. Leave it out.")
    if intent.group and not check.has_raises:
        raise Refusal("A group roll is a trait roll for a savage NPC that is not a Wild Card.")
    return check.with_situation("Situation", intent.modifier)


async def use_support(db: Change, character: Character, check: Check) -> tuple[Character, Check]:
    """The character with their Support spent, and the check that it was spent on."""
    if not (character.support and check.has_raises):
        return character, check
    supporters = await db.rolls(character.support)
    entry = await db.record_about(character, "character.support", "used their Support")
    helped = check.plus(*support_modifiers(supporters.values(), check.trait))
    return await db.save(entry, character.but(support=())), helped


async def throw(
    db: Change,
    dice: Dice,
    character: Character | None,
    check: Check,
    reason: str,
    audience: Audience = Audience.TABLE,
    request_id: int | None = None,
    purpose: Purpose = "roll",
) -> Roll:
    # Using up Support on a secret roll would tell the table that there was one.
    if character and audience is not Audience.GMS:
        character, check = await use_support(db, character, check)
    thrown = resolve(check, dice)
    return await store_roll(db, character, check, thrown, reason, audience, request_id, purpose)


async def store_roll(
    db: Change,
    character: Character | None,
    check: Check,
    thrown: Thrown,
    reason: str,
    audience: Audience = Audience.TABLE,
    request_id: int | None = None,
    purpose: Purpose = "roll",
) -> Roll:
    return await db.add_roll(
        Roll(
            audience=audience,
            campaign_id=db.viewer.campaign.id,
            roller_id=db.viewer.user_id,
            character_id=character.id if character else None,
            character_name=character.name if character else None,
            for_npc=bool(character and character.is_npc),
            purpose=purpose,
            request_id=request_id,
            at=db.actor.now,
            reason=reason,
            check=check,
            faces=thrown.faces,
            result=thrown.result,
        )
    )
