"""/roll and /gm roll: a roll of one's own, which may turn out to answer a request."""

from bot.dice import Dice, looks_like_notation
from bot.errors import Refusal
from bot.game.check import Intent, Rollable
from bot.game.entities import Audience, Character
from bot.game.names import search
from bot.game.notices import Redraw
from bot.game.rolls import Roll
from bot.game.text import one_line
from bot.services import lookup, support
from bot.services.context import Context
from bot.services.requests import answering
from bot.services.requests.answering import Rolled
from bot.services.throwing import TYPED_MODIFIER, build_check, clean_reason, split_typed, throw
from bot.store import Change, Reads

_EXAMPLES = (Rollable("2d6", ""), Rollable("s8", ""))


async def roll(
    context: Context, intent: Intent, reason: str | None, name: str | None, ally: str | None
) -> Rolled:
    intent, comment = split_typed(intent)
    reason = clean_reason(reason, comment)
    async with context.change() as db:
        if ally is not None:
            character = await lookup.controlled(db, name)
            return await support.give(db, context.dice, character, ally, intent, reason)
        rolling = db.viewer.active if name is None else await lookup.controlled(db, name)
        if rolling and rolling.unapproved and not name and looks_like_notation(intent.what):
            rolling = None  # plain dice need no character
        return await _roll(db, context.dice, rolling, intent, reason)


async def gm_roll(
    context: Context,
    intent: Intent,
    reason: str | None,
    name: str | None,
    *,
    secret: bool,
) -> Rolled:
    async with context.change() as db:
        db.viewer.require_gm()
        intent, comment = split_typed(intent)
        reason = clean_reason(reason, comment)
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
    reason: str,
    audience: Audience = Audience.TABLE,
) -> Rolled:
    check = build_check(character, intent)
    # A secret roll is no try of the player's, and as an answer it would give itself away.
    is_open = audience is Audience.TABLE
    if character and is_open and (asked := await answering.asked_for(db, character, check)):
        return await answering.answer(db, dice, asked, character, intent, reason)
    return Rolled(await throw(db, dice, character, check, reason, audience))


async def numbered(db: Reads, number: int) -> Roll:
    found = await db.roll(number)
    if found is None:
        raise Refusal(f"This campaign has no roll #{number} that you can see.")
    return found


async def reveal(context: Context, number: int) -> tuple[Roll, bool]:
    """The roll, and whether any of it was still secret."""
    async with context.change(even_if_archived=True) as db:
        db.viewer.require_gm()
        secret = await numbered(db, number)
        if secret.audience is Audience.TABLE:
            return secret, False
        await db.record("reveal", f"Roll #{number} was revealed", character_id=secret.character_id)
        if secret.request_id:
            await db.notify(Redraw(pending_id=secret.request_id))
        return await db.reveal(secret), True


async def suggest(context: Context, typed: str, name: str | None) -> list[Rollable]:
    typed = one_line(typed)
    if looks_like_notation(typed) or "#" in typed or TYPED_MODIFIER.search(typed):
        return [Rollable(typed, "")]  # any other suggestion would drop part of it
    db = await context.read()
    character = await lookup.controlled(db, name) if name else db.viewer.active
    if character is None:
        return list(_EXAMPLES)
    rules, sheet = lookup.rules_and_sheet(character)
    rollables = {each.name: each for each in rules.rollables(sheet)}
    return [rollables[found] for found in search(typed, rollables)]


async def suggest_for_party(context: Context, typed: str) -> list[str]:
    db = await context.read()
    names: dict[str, None] = {}
    for character in await lookup.party(db):
        rules, sheet = lookup.rules_and_sheet(character)
        names |= dict.fromkeys(each.name for each in rules.rollables(sheet))
    return [typed] if looks_like_notation(typed) else search(typed, names)
