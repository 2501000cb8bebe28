"""Moves a request on. A player's tap, a GM's button and the deadline all end up here."""

from collections.abc import Collection
from dataclasses import replace

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.campaign import Default
from bot.game.check import Check, Intent
from bot.game.entities import Character
from bot.game.journal import Entry
from bot.game.notices import Alarm, Announce, Redraw, Summon, TellGm
from bot.game.pending import Clock, Pending, warning_minutes
from bot.game.procedures import card_modifiers, deal_round, holds_club, standing
from bot.game.requests import Call, DramaticTask, Opposed, Plain, Request
from bot.game.rolls import Roll
from bot.services.requests.views import request_of, rolls_of
from bot.services.throwing import build_check, clean_reason, throw
from bot.store import Change


def check_for(request: Request, call: Call, character: Character, intent: Intent) -> Check:
    """The request's target stands, whatever the player typed. A chart has its own."""
    defends = isinstance(request.procedure, Opposed) and call == request.calls[1]
    check = build_check(character, replace(intent, target=None, defending=defends))
    if request.target and check.takes_target:
        check = check.but(target=request.target)
    check = check.with_situation("From the GM", call.modifier).plus(*card_modifiers(call))
    if isinstance(request.procedure, Opposed):
        return check.but(opposed=True, chart=(), target=None)
    return check


async def roll_call(
    db: Change,
    dice: Dice,
    pending_id: int,
    request: Request,
    character: Character,
    check: Check,
    reason: str = "",
) -> Roll:
    reasons = "; ".join(filter(None, [request.reason, clean_reason(reason)]))
    return await throw(db, dice, character, check, reasons, request.audience, pending_id)


async def take_default(
    db: Change,
    dice: Dice,
    pending_id: int,
    request: Request,
    place: int,
    default: Default,
    why: str,
) -> Request:
    """Nobody is made to risk the whole task on a Club in their absence."""
    call = request.calls[place]
    character = await db.unsealed().get(Character, call.character_id)
    passes = holds_club(call) and call.player_id is not None
    if default == "roll" and passes:
        return request.with_call(place, state="skipped", remark="passes on a Club")
    if default != "roll" or character is None:
        return request.with_call(place, state="skipped", remark=why)
    try:
        check = check_for(request, call, character, Intent(call.what))
    except Refusal:  # the sheet has changed since it was asked
        return request.with_call(place, state="skipped", remark="cannot roll that")
    roll = await roll_call(db.as_bot(), dice, pending_id, request, character, check)
    channel_id = (await db.posting(pending_id)).channel_id
    await db.notify(Announce(roll=roll.number, channel_id=channel_id))
    return request.with_call(place, state="rolled", roll=roll.number, remark=why)


def _unattended(request: Request, away: Collection[int]) -> int | None:
    """A call that nobody is coming to answer. A defender's is kept until the actor has rolled."""
    waiting = list(request.waiting.items())
    if isinstance(request.procedure, Opposed):
        waiting = waiting[:1]
    return next(
        (n for n, call in waiting if call.player_id is None or call.player_id in away), None
    )


async def needs_moving(db: Change, request: Request) -> bool:
    return _unattended(request, await db.absences()) is not None


async def _conclusion(db: Change, request: Request) -> str:
    if isinstance(request.procedure, Plain):  # it has none, so its rolls need not be read
        return ""
    return standing(request, await rolls_of(db, request)).conclusion


async def _run_on(db: Change, dice: Dice, pending_id: int, request: Request) -> Request:
    """Starts afresh each time, since a correction or a decision can reopen what was settled."""
    if isinstance(request.procedure, Plain) and not request.waiting:
        return request
    away = await db.absences()
    for spared, call in request.this_round.items():
        if call.state == "spared":
            request = request.with_call(spared, state="waiting")
    in_play = {each.id for each in await db.unsealed().listings() if not each.retired}
    request = request.without({call.character_id for call in request.calls} - in_play, "left play")
    while not await _conclusion(db, request):
        if (place := _unattended(request, away)) is not None:
            is_npc = request.calls[place].player_id is None
            default: Default = "roll" if is_npc else request.default
            why = "" if is_npc else "away"
            request = await take_default(db, dice, pending_id, request, place, default, why)
        elif not request.waiting and isinstance(request.procedure, DramaticTask):
            request = deal_round(request, request.procedure, dice)
        else:
            return request
    for place in request.waiting:
        request = request.with_call(place, state="spared")
    return request


async def _lapse_support(db: Change, entry: Entry, before: Request, request: Request) -> None:
    """A task has turns, and Support lapses with a turn that ends in no roll."""
    for place, call in enumerate(request.calls):
        was_due = place in before.waiting or place >= len(before.calls)
        if was_due and call.state in ("skipped", "spared") and not call.gone:
            character = await db.unsealed().get(Character, call.character_id)
            if character and character.support:
                await db.save(entry, character.but(support=()))


async def advance(
    db: Change,
    dice: Dice,
    entry: Entry,
    pending: Pending,
    request: Request,
    *,
    is_new: bool = False,
) -> Pending:
    """Save `request` as the pending's new state, after doing all that needs nobody."""
    before, was_open = request_of(pending), pending.is_open
    if pending.resolution != "cancelled":
        request = await _run_on(db, dice, pending.id, request)
        pending = pending.but(resolution=None if request.waiting else "complete")
    if isinstance(request.procedure, DramaticTask):
        await _lapse_support(db, entry, before, request)
    completed = was_open and not pending.is_open
    pending = await db.save(entry, pending.but(matter=request))
    if not is_new:
        await db.notify(Redraw(pending_id=pending.id))
    asks_again = bool(request.waiting.keys() - before.waiting.keys())
    if pending.is_open and (is_new or asks_again):
        await start_clock(db, pending)
        if not is_new:
            await db.notify(Summon(pending_id=pending.id), cause=entry)
    conclusion = await _conclusion(db, request) if completed else ""
    if conclusion and not is_new:
        await db.notify(Summon(pending_id=pending.id), cause=entry)
    if completed and db.viewer.user_id != pending.owner_id:
        text = f"{request.heading} is complete. {conclusion}".strip()
        await db.notify(
            TellGm(text=text, pending_id=pending.id, gm_id=pending.owner_id), cause=entry
        )
    return pending


async def start_clock(db: Change, pending: Pending) -> None:
    minutes, calendar = request_of(pending).deadline_minutes, db.viewer.campaign.calendar
    clock = Clock(
        remind_at=calendar.after(db.actor.now, minutes - warning_minutes(minutes)),
        due=calendar.after(db.actor.now, minutes),
    )
    await db.set_clock(pending.id, clock)
    await db.notify(Alarm(pending_id=pending.id), at=clock.remind_at)


async def open_requests(db: Change) -> list[Pending]:
    return [each for each in await db.open_pendings() if isinstance(each.matter, Request)]


async def restart_clocks(db: Change) -> None:
    """After a pause, everyone gets the whole of their time again."""
    for pending in await open_requests(db):
        await start_clock(db, pending)
        await db.notify(Redraw(pending_id=pending.id))
        if await needs_moving(db, request_of(pending)):  # someone went away meanwhile
            await db.notify(Alarm(pending_id=pending.id))


async def withdraw(db: Change, dice: Dice, entry: Entry, character: Character, why: str) -> None:
    """Stop waiting for a character who is leaving play."""
    for pending in await open_requests(db):
        request = request_of(pending)
        if pending.involves(character.id):
            await advance(db, dice, entry, pending, request.without({character.id}, why))
