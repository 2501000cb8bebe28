"""A player answers: with a tap, with another skill, or with any roll that matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.check import Check, Intent, Rollable
from bot.game.entities import Character
from bot.game.notices import Announce, Redraw
from bot.game.pending import Offer, Pending
from bot.game.requests import Call, Plain, Request
from bot.game.rolls import Roll
from bot.services import lookup, waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import request_of, rolls_of
from bot.services.throwing import build_check
from bot.store import Change, Reads


@dataclass(frozen=True, slots=True)
class Asked:
    """One call that waits."""

    pending: Pending
    place: int

    @property
    def request(self) -> Request:
        return request_of(self.pending)

    @property
    def call(self) -> Call:
        return self.request.calls[self.place]


@dataclass(frozen=True, slots=True)
class Rolled:
    roll: Roll
    remark: str = ""
    reveals: str = ""  # for the roller alone
    offer: waiting.DecisionView | None = None
    shown_elsewhere: bool = False  # the courier posts it where the request is


class WhichCharacter(Refusal):
    """Taking the first would let a doubled tap answer for the second too."""

    def __init__(self, calls: Sequence[Call]) -> None:
        super().__init__("Several of your characters are asked. Which one is this for?")
        self.calls = calls


async def calls_on(db: Reads, character: Character) -> list[Asked]:
    return [
        Asked(pending, place)
        for pending in (await db.open_pendings() if db.was_waiting else ())
        if isinstance(pending.matter, Request)
        for place, call in pending.matter.waiting.items()
        if call.character_id == character.id
    ]


async def asked_for(db: Reads, character: Character, check: Check) -> Asked | None:
    """The oldest call that this roll answers."""
    calls = await calls_on(db, character)
    return next((asked for asked in calls if asked.call.trait == check.trait), None)


async def require_not_asked(db: Reads, character: Character, check: Check) -> None:
    """For a roll that cannot be an answer, and so would be a second try."""
    if asked := await asked_for(db, character, check):
        raise Refusal(f"The GM has asked {character.name} for {asked.call.what}. Roll that first.")


async def answer(
    db: Change,
    dice: Dice,
    asked: Asked,
    character: Character,
    intent: Intent,
    reason: str = "",
) -> Rolled:
    request, call = asked.request, asked.call
    check = progress.check_for(request, call, character, intent)
    is_substitute = check.trait != call.trait
    if is_substitute:
        _require_open_to_offers(call)
        if request.has_text and check.target is None:
            raise Refusal(f"{check.label} has no success or failure here. Choose another skill.")
    elif build_check(character, Intent(call.what)).narrowed:
        check = progress.check_for(request, call, character, replace(intent, what=call.what))
    roll = await progress.roll_call(db, dice, asked.pending.id, request, character, check, reason)
    remark = _unusual(check, intent, is_substitute) if not db.viewer.is_gm or is_substitute else ""
    withheld = bool(remark) and request.has_text and not db.viewer.is_gm
    request = request.with_call(
        asked.place, state="rolled", roll=roll.number, remark=remark, withheld=withheld
    )
    entry = await db.record(
        "request.answer", f"{call.name} answered: {request.heading}", character_id=character.id
    )
    await progress.advance(db, dice, entry, asked.pending, request)
    if not withheld:
        return Rolled(roll, "This answers the GM's request.", _revealed(request, roll))
    offer = Offer(
        character_id=character.id,
        request_id=asked.pending.id,
        call=asked.place,
        roll=roll.number,
        is_substitute=is_substitute,
        text=f"{call.name} answered {call.what} {remark}",
    )
    view = await waiting.ask_gm(db, entry, offer, asked.pending.owner_id)
    channel_id = (await db.posting(asked.pending.id)).channel_id
    if channel_id == db.actor.channel_id:
        return Rolled(roll, offer=view)
    await db.post(view.pending.id, channel_id)
    await db.notify(Redraw(pending_id=view.pending.id))
    return Rolled(roll, "What it reveals waits for a GM.")


def _require_open_to_offers(call: Call) -> None:
    if call.insisted:
        raise Refusal(f"The GM has declined another skill here. Roll {call.what}.")


def _unusual(check: Check, intent: Intent, is_substitute: bool) -> str:
    if is_substitute:
        return f"with {check.label}"
    return f"with {intent.modifier:+} of their own" if intent.modifier > 0 else ""


def _revealed(request: Request, roll: Roll) -> str:
    plain, verdict = request.procedure, roll.score.verdict
    if not (request.has_text and isinstance(plain, Plain)):
        return ""
    text = plain.success if verdict and verdict.outcome.succeeded else plain.failure
    return text or "Nothing more comes of it."


async def _own_call(
    db: Reads, pending_id: int, round_number: int, character_id: int
) -> tuple[Asked, Character]:
    """The round and the character keep a doubled or old tap from answering the next call."""
    pending = await waiting.by_id(db, pending_id)
    request = request_of(pending)
    own = [
        place
        for place, call in enumerate(request.calls)
        if call.player_id == db.viewer.user_id and character_id in (0, call.character_id)
    ]
    if not own:
        raise Refusal("That request does not ask any character of yours.")
    waits = [place for place in own if place in request.waiting and pending.is_open]
    if not waits:
        raise Refusal("That request is not waiting on you any more. /todo shows what is.")
    if round_number != request.round:
        raise Refusal(f"That button was for round {round_number}. Use the latest, or /todo.")
    if len(waits) > 1:
        raise WhichCharacter([request.calls[place] for place in waits])
    asked = Asked(pending, waits[0])
    return asked, await lookup.by_id(db, asked.call.character_id)


async def tap(
    context: Context,
    pending_id: int,
    round_number: int,
    character_id: int,
    what: str | None = None,
) -> Rolled:
    """Roll what was asked for, or else `what`."""
    async with context.change() as db:
        asked, character = await _own_call(db, pending_id, round_number, character_id)
        intent = Intent(what or asked.call.what)
        rolled = await answer(db, context.dice, asked, character, intent)
        channel_id = (await db.posting(pending_id)).channel_id
        if channel_id == db.actor.channel_id:
            return rolled
        await db.notify(Announce(roll=rolled.roll.number, channel_id=channel_id))
        return replace(rolled, shown_elsewhere=True)


async def other_skills(
    context: Context, pending_id: int, round_number: int, character_id: int
) -> tuple[Character, Sequence[Rollable]]:
    asked, character = await _own_call(await context.read(), pending_id, round_number, character_id)
    _require_open_to_offers(asked.call)
    rules, sheet = lookup.rules_and_sheet(character)
    return character, [each for each in rules.rollables(sheet) if each.name != asked.call.what]


async def pass_round(
    context: Context, pending_id: int, round_number: int, character_id: int
) -> str:
    async with context.change() as db:
        asked, character = await _own_call(db, pending_id, round_number, character_id)
        entry = await db.record_about(character, "request.pass", f"passed: {asked.request.heading}")
        request = asked.request.with_call(asked.place, state="skipped", remark="passed")
        await progress.advance(db, context.dice, entry, asked.pending, request)
        return character.name


async def read(context: Context, pending_id: int) -> dict[str, str]:
    """What each of the viewer's characters has learned."""
    db = await context.read()
    request = request_of(await waiting.by_id(db, pending_id))
    rolls = await rolls_of(db, request)
    texts = {
        call.name: "This waits for the GM to accept your answer."
        if call.withheld
        else _revealed(request, rolls[call.roll])
        for call in request.calls
        if call.roll and call.player_id == db.viewer.user_id
    }
    if not texts:
        raise Refusal("There is nothing to read until a character of yours has rolled.")
    return texts
