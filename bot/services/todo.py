"""All that waits on one person in one server, and their absences."""

from dataclasses import dataclass, field
from datetime import date, datetime
from operator import itemgetter

from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.game.notices import Alarm, TellGm
from bot.game.pending import Approval, Posting
from bot.game.requests import Request
from bot.game.wizard.draft import Draft
from bot.services import waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import RequestView, request_of, view_of
from bot.store import Reads

_BACK = ("back", "now", "no", "none", "off", "0")


@dataclass(frozen=True, slots=True)
class Todo:
    user_id: int
    away_until: datetime | None
    names_campaigns: bool
    rolls: list[RequestView] = field(default_factory=list)
    decisions: list[tuple[Campaign, waiting.DecisionView, Posting]] = field(default_factory=list)
    news: list[tuple[Campaign, int, TellGm]] = field(default_factory=list)
    held_up: list[RequestView] = field(default_factory=list)
    returned: list[tuple[Campaign, str]] = field(default_factory=list)  # characters, by name
    drafts: list[tuple[Campaign, Draft]] = field(default_factory=list)


async def todo(context: Context) -> Todo:
    await context.store.flush()  # so that the latest cards have their links
    db = await context.read()
    user_id = db.viewer.user_id
    found = Todo(user_id, (await db.absences()).get(user_id), len(db.campaigns) > 1)
    for campaign in db.campaigns:
        if campaign.state != "archived":
            await _gather(await db.within(campaign.id), found)
    found.news.sort(key=itemgetter(1))  # oldest first, since it is cleared up to an id
    return found


async def _gather(db: Reads, found: Todo) -> None:
    viewer, campaign = db.viewer, db.viewer.campaign
    pendings = await db.open_pendings()
    for pending in pendings:
        if not isinstance(pending.matter, Request):
            if viewer.is_gm:
                view = await waiting.decision_view(db, pending)
                found.decisions.append((campaign, view, await db.posting(pending.id)))
        else:
            players = {call.player_id for call in pending.matter.waiting.values()}
            if viewer.user_id in players:
                found.rolls.append(await view_of(db, pending))
            if viewer.is_gm and players - {viewer.user_id, None}:
                found.held_up.append(await view_of(db, pending, for_gm=True))
    found.news.extend((campaign, *item) for item in (await db.gm_inbox()).items())
    approvals = [each.matter for each in pendings if isinstance(each.matter, Approval)]
    sent_in = {(each.draft_id, each.draft_revision) for each in approvals}
    drafts = (draft for draft in await db.drafts() if (draft.id, draft.revision) not in sent_in)
    found.drafts.extend((campaign, draft) for draft in drafts)
    active = viewer.active
    if active and active.unapproved and all(each.character_id != active.id for each in approvals):
        found.returned.append((campaign, active.name))


async def clear_news(context: Context, up_to: int) -> Todo:
    """Only as far as it has been shown: later pages stay, and so does what has come since."""
    async with context.within(0).change() as db:
        for campaign in db.campaigns:
            if campaign.has_gm(db.actor):
                await (await db.within(campaign.id)).clear_gm_inbox(up_to)
    return await todo(context)


async def away(context: Context, until: str | None) -> datetime | None:
    """It holds for the whole server. With no date, the person is back."""
    async with context.change(even_if_archived=True) as db:
        if until is None or until.strip().casefold() in _BACK:
            if db.viewer.user_id not in await db.absences():
                raise Refusal("You are not away. To go away, give until: your last day away.")
            await db.set_absence(db.actor.now)
            return None
        moment = db.viewer.campaign.calendar.read_return(until, db.actor.now)
        await db.set_absence(moment)
        for campaign in db.campaigns:
            home = await db.within(campaign.id)
            for pending in await progress.open_requests(home):
                if await progress.needs_moving(home, request_of(pending)):
                    await home.notify(Alarm(pending_id=pending.id))
        return moment


async def today(context: Context) -> date:
    return (await context.read()).viewer.campaign.calendar.today(context.actor.now)
