"""What the bot does for a request by itself. The courier calls these, as the bot."""

from collections.abc import Collection
from datetime import datetime, timedelta

from bot.game.notices import Alarm, Redraw, TellGm
from bot.game.pending import Clock, Pending, warning_minutes
from bot.game.requests import Request
from bot.game.text import listed
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import RequestView, request_of, view_of
from bot.store import Change


async def _running(db: Change, pending_id: int) -> tuple[Pending, Clock] | None:
    pending = await db.get(Pending, pending_id)
    if not (pending and pending.is_open and isinstance(pending.matter, Request)):
        return None
    clock = (await db.posting(pending_id)).clock
    assert clock is not None
    return pending, clock


async def _tell_gm(db: Change, pending: Pending, text: str) -> None:
    heading = request_of(pending).heading
    await db.notify(
        TellGm(text=f"{heading}: {text}", pending_id=pending.id, gm_id=pending.owner_id)
    )


def is_due(view: RequestView, now: datetime) -> bool:
    """Whether its reminder or its deadline has come."""
    clock, running = view.posting.clock, view.campaign.state == "running"
    return bool(running and not view.resolution and clock and clock.rings(now))


async def ring(context: Context, pending_id: int) -> RequestView | None:
    """Do whatever is due. If that is the reminder, return what to remind people of."""
    async with context.change(even_if_archived=True) as db:
        found = await _running(db, pending_id)
        if not found or db.viewer.campaign.state != "running":
            return None
        (pending, clock), now = found, db.actor.now
        request = request_of(pending)
        if await progress.needs_moving(db, request):
            entry = await db.record(
                "request.default", f"Went on without those away: {request.heading}"
            )
            await progress.advance(db, context.dice, entry, pending, request)
            await db.notify(Alarm(pending_id=pending_id))
        elif not clock.rings(now):
            if clock.rings_at:
                await db.notify(Alarm(pending_id=pending_id), at=clock.rings_at)
        elif clock.state == "running":
            await _leave_time_to_answer(db, pending, clock)
            return await view_of(db, pending)
        elif not set((await view_of(db, pending)).due_to_move) <= set(clock.reminded):
            await progress.start_clock(db, pending)  # someone was away for the reminder
            await db.notify(Redraw(pending_id=pending_id))
        else:
            await _expire(context, db, pending, clock)
        return None


async def _leave_time_to_answer(db: Change, pending: Pending, clock: Clock) -> None:
    """A reminder that an outage has made late moves the deadline, or it would be no warning."""
    warning = warning_minutes(request_of(pending).deadline_minutes)
    calendar, now = db.viewer.campaign.calendar, db.actor.now
    is_late = now - clock.remind_at > timedelta(minutes=warning // 2)
    if is_late and calendar.after(now, warning // 2) > clock.due:
        await db.set_clock(pending.id, clock.but(due=calendar.after(now, warning)))


async def _expire(context: Context, db: Change, pending: Pending, clock: Clock) -> None:
    request = request_of(pending)
    if request.default == "tell":
        await db.set_clock(pending.id, clock.but(state="overdue"))
        await db.notify(Redraw(pending_id=pending.id))
        late = listed([call.name for call in request.waiting.values() if call.player_id])
        await _tell_gm(db, pending, f"the deadline has passed with no answer from {late}.")
        return
    entry = await db.record("request.default", f"The deadline passed: {request.heading}")
    for place, call in request.waiting.items():
        if call.player_id is not None:
            request = await progress.take_default(
                db, context.dice, pending.id, request, place, request.default, "at the deadline"
            )
    await progress.advance(db, context.dice, entry, pending, request)


async def reminded(context: Context, seen: RequestView) -> None:
    """Only now, with the reminder delivered, may the deadline act."""
    async with context.change(even_if_archived=True) as db:
        found = await _running(db, seen.id)
        if found and found[1] == seen.posting.clock:
            await db.set_clock(
                seen.id, found[1].but(state="reminded", reminded=tuple(seen.due_to_move))
            )
            await db.notify(Alarm(pending_id=seen.id), at=found[1].due)
            # Its deadline may have moved, and no event says if its card has been deleted.
            await db.notify(Redraw(pending_id=seen.id))


async def players_left(context: Context, pending_id: int, user_ids: Collection[int]) -> None:
    async with context.change(even_if_archived=True) as db:
        if not (found := await _running(db, pending_id)):
            return
        request = request_of(found[0])
        gone = [call for call in request.waiting.values() if call.player_id in user_ids]
        if not gone:
            return
        request = request.without({call.character_id for call in gone}, "left the server")
        names = listed([call.name for call in gone])
        entry = await db.record("request.default", f"Skipped {names}, whose player has left")
        advice = "whose player has left the server. /character retire takes them out of the party."
        await _tell_gm(db, found[0], f"skipped {names}, {advice}")
        await progress.advance(db, context.dice, entry, found[0], request)


async def channel_lost(context: Context, pending_id: int, *, deleted: bool) -> None:
    """Nobody can be reminded there, or answer there, so nobody is defaulted."""
    async with context.change(even_if_archived=True) as db:
        if not (found := await _running(db, pending_id)):
            return
        pending, clock = found
        if deleted:
            entry = await db.record("request.manage", f"Cancelled: {request_of(pending).heading}")
            await db.save(entry, pending.but(resolution="cancelled"))
            await _tell_gm(db, pending, "its channel has been deleted, so it is cancelled.")
        elif clock.state != "stopped":
            await db.set_clock(pending_id, clock.but(state="stopped"))
            await db.notify(Redraw(pending_id=pending_id))  # an edit takes fewer permissions
            await _tell_gm(
                db,
                pending,
                "Pit Stop can no longer post in its channel, so its deadline is stopped. Unlock "
                "the thread or give back View Channel, Send Messages and Embed Links, then open "
                "it from /todo and press More time.",
            )


async def card_replaced(context: Context, pending_id: int, *, deleted: bool) -> None:
    async with context.change(even_if_archived=True) as db:
        if found := await _running(db, pending_id):
            cause = "its message was deleted" if deleted else "its thread was archived"
            await _tell_gm(db, found[0], f"{cause}, so it has been posted again.")
