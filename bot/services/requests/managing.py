"""What a GM can do with a request once it is out."""

from bot.errors import Refusal
from bot.game.notices import Summon
from bot.game.requests import Nudge, Opposed
from bot.services import corrections, waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import RequestView, request_of, rolls_of, view_of

_SUMMARIES = frozendict(
    roll="Rolled for those left",
    skip="Skipped those left",
    extend="Gave more time",
    cancel="Cancelled",
)


async def look(context: Context, pending_id: int) -> RequestView:
    db = await context.read()
    db.viewer.require_gm()
    return await view_of(db, await waiting.by_id(db, pending_id), for_gm=True)


async def nudge(
    context: Context, pending_id: int, revision: int, how: Nudge
) -> tuple[RequestView, bool]:
    """The request, and whether it was nudged: not if it has moved on since that revision."""
    async with context.change() as db:
        db.viewer.require_gm()
        pending = await waiting.by_id(db, pending_id)
        request = request_of(pending)
        if pending.revision != revision or not pending.is_open:
            return await view_of(db, pending, for_gm=True), False
        entry = await db.record("request.manage", f"{_SUMMARIES[how]}: {request.heading}")
        if how in ("roll", "skip"):
            for place in request.waiting:
                request = await progress.take_default(
                    db, context.dice, pending.id, request, place, how, "by the GM"
                )
        elif how == "cancel":
            pending = pending.but(resolution="cancelled")
        else:
            was_stopped = (
                clock := (await db.posting(pending.id)).clock
            ) and clock.state == "stopped"
            await progress.start_clock(db, pending)
            if was_stopped:
                await db.notify(Summon(pending_id=pending.id), cause=entry)
        pending = await progress.advance(db, context.dice, entry, pending, request)
        return await view_of(db, pending, for_gm=True), True


async def change_terms(
    context: Context, pending_id: int, modifier: int, target: int | None
) -> RequestView:
    """For those who have rolled already, this is a correction."""
    async with context.change() as db:
        db.viewer.require_gm()
        pending = await waiting.by_id(db, pending_id)
        request = request_of(pending)
        if isinstance(request.procedure, Opposed):
            raise Refusal("Each side has its own modifier. Correct its roll with /gm correct.")
        # The form comes filled in, and what is left alone must not undo one roll's correction.
        target = None if target == request.target else target
        if target is None and modifier == request.calls[0].modifier:
            raise Refusal("That leaves the request as it is. Give a new modifier or target.")
        if target and all(call.on_chart for call in request.calls):
            raise Refusal("That roll has no target number to change. Change its modifier.")
        entry = await db.record("correction", f"Changed the modifier or target: {request.heading}")
        rolls = await rolls_of(db, request)
        for call in request.calls:
            if call.state == "rolled" and call.roll:
                roll, shift = rolls[call.roll], modifier - call.modifier
                check = roll.check
                against = target if target and check.takes_target else check.target
                if shift or against != check.target:
                    await corrections.apply(db, entry, roll, check.situation + shift, against)
        calls = tuple(call.but(modifier=modifier) for call in request.calls)
        request = request.but(calls=calls, target=target or request.target)
        pending = await progress.advance(db, context.dice, entry, pending, request)
        return await view_of(db, pending, for_gm=True)
