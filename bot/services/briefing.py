"""What the courier reads, as the bot, to deliver a notice."""

from dataclasses import dataclass

from bot.game.campaign import Campaign
from bot.game.pending import Pending, Posting
from bot.game.requests import Request
from bot.game.rolls import Roll
from bot.services import campaigns, waiting
from bot.services.context import Context
from bot.services.requests.views import RequestView, request_of, view_of

_ENTRIES_SEARCHED = 50


@dataclass(frozen=True, slots=True)
class GmCircle:
    campaign: Campaign
    players: set[int]
    # Whom it names, and who lately acted as one: Discord does not list a role's members.
    # Any of them may have handed the campaign on since.
    maybe_gms: list[int]
    away: frozenset[int]


@dataclass(frozen=True, slots=True)
class Posted:
    posting: Posting
    view: RequestView | waiting.DecisionView | None  # None once it has been undone
    away: frozenset[int]


async def posted(context: Context, pending_id: int, *, for_gm: bool = False) -> Posted:
    db = await context.read()
    pending = await db.get(Pending, pending_id)
    view: RequestView | waiting.DecisionView | None = None
    if pending and isinstance(pending.matter, Request):
        view = await view_of(db, pending, for_gm=for_gm)
    elif pending:
        view = await waiting.decision_view(db, pending)
    return Posted(await db.posting(pending_id), view, frozenset(await db.absences()))


async def gm_circle(context: Context) -> GmCircle:
    db = await context.read()
    campaign, players = db.viewer.campaign, await campaigns.players(db)
    acted = [
        entry.actor_id
        for action in ("request", "campaign")
        for entry in await db.entries(_ENTRIES_SEARCHED, family=action)
        if entry.action == action
    ]
    maybe_gms = [*campaign.gms.people, *acted]
    return GmCircle(campaign, players, maybe_gms, frozenset(await db.absences()))


async def roll_to_announce(context: Context, number: int) -> tuple[Roll, bool]:
    """The roll, and whether its request has text for its roller to read."""
    db = await context.read()
    roll = await db.roll(number)
    assert roll is not None
    pending = await db.get(Pending, roll.request_id or 0)
    return roll, bool(pending and request_of(pending).has_text and not roll.for_npc)
