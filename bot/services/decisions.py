"""A GM's one tap: on a character, an edit, an offered answer or a plea for a correction."""

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.entities import Character
from bot.game.journal import Entry
from bot.game.notices import Redraw, Summon
from bot.game.pending import Approval, Offer, Pending, Resolution
from bot.services import corrections, rolls, sheets, waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import request_of
from bot.services.waiting import DecisionView
from bot.store import Change


async def look(context: Context, pending_id: int) -> DecisionView:
    db = await context.read()
    db.viewer.require_gm()
    return await waiting.decision_view(db, await waiting.by_id(db, pending_id))


async def decide(
    context: Context, pending_id: int, accept: bool, seen_in: int | None
) -> DecisionView:
    """A second click changes nothing, and shows the decision that stands."""
    async with context.change() as db:
        db.viewer.require_gm()
        pending = await waiting.by_id(db, pending_id)
        view = await waiting.decision_view(db, pending)
        if not pending.is_open:
            return view
        entry = await db.record("decision", f"{view.title}: {'accepted' if accept else 'declined'}")
        resolution: Resolution = "accepted" if accept else "declined"
        if isinstance(pending.matter, Approval) and accept:
            await _approve(db, entry, pending.matter)
        elif isinstance(pending.matter, Offer):
            await _take_offer(db, context.dice, entry, pending.matter, accept)
        pending = await waiting.resolve(db, entry, pending, resolution)
        if (await db.posting(pending.id)).message_id != seen_in:
            await db.notify(Redraw(pending_id=pending.id))
        if _frees_the_player(pending):
            await db.notify(Summon(pending_id=pending.id), cause=entry)
        return await waiting.decision_view(db, pending)


def _frees_the_player(pending: Pending) -> bool:
    """Whether they were held up, and it is now their move."""
    match pending.matter:
        case Approval(before=before):
            return before is None or pending.resolution == "declined"
        case Offer(is_substitute=is_substitute):  # a declined one reopens the request, which pings
            return pending.resolution == "accepted" or not is_substitute
        case _:
            return False


async def _approve(db: Change, entry: Entry, approval: Approval) -> None:
    character = await db.get(Character, approval.character_id)
    if character is None or character.build != (approval.before or approval.after):
        raise Refusal("That character has changed since this was asked. Return it, to start again.")
    await db.save(entry, sheets.rebuilt(character, approval.after).but(unapproved=False))
    await db.delete_draft(approval.draft_id, approval.draft_revision)


async def _take_offer(db: Change, dice: Dice, entry: Entry, offer: Offer, accept: bool) -> None:
    """A declined bonus comes off the roll. A declined skill leaves the first one still to roll."""
    pending = await waiting.by_id(db, offer.request_id)
    request = request_of(pending).with_call(offer.call, withheld=False)
    if not accept and offer.is_substitute:
        request = request.with_call(
            offer.call, state="waiting", roll=None, remark="", insisted=True
        )
    elif not accept:
        roll = await rolls.numbered(db, offer.roll)
        await corrections.apply(
            db, entry, roll, request.calls[offer.call].modifier, roll.check.target
        )
        request = request.with_call(offer.call, remark="bonus declined")
    await progress.advance(db, dice, entry, pending, request)


async def outdate(db: Change, entry: Entry, character: Character) -> None:
    """An approval that still waits is overtaken by anything else that befalls the character."""
    for pending in await db.open_pendings():
        if isinstance(pending.matter, Approval) and pending.involves(character.id):
            await waiting.resolve(db, entry, pending, "outdated")
            await db.notify(Redraw(pending_id=pending.id))
