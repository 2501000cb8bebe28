"""Setting up a campaign, changing it, and passing it on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from bot import limits
from bot.errors import Refusal
from bot.game.calendar import read_deadline, read_time_zone
from bot.game.campaign import Campaign, Default, Gms
from bot.game.entities import clean_name
from bot.game.names import fold, pick, search
from bot.game.notices import Redraw
from bot.services import waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.store import Change, Reads

SILENT_DAYS = 30  # after which a GM who is still on the server counts as having left the game


@dataclass(frozen=True, slots=True)
class Setup:
    name: str
    rules: str | None
    gms: Gms
    channel_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SettingsChange:
    """What is None stays as it is. A `gm_channel_id` of 0 clears it."""

    deadline: str | None = None
    at_deadline: Default | None = None
    weekends_count: bool | None = None
    time_zone: str | None = None
    approves_characters: bool | None = None
    trusting: bool | None = None
    gm_channel_id: int | None = None


async def named(context: Context, name: str | None) -> Context:
    """For a campaign that is not this channel's, such as one whose channels are gone."""
    if name is None:
        return context
    campaigns = (await context.read()).campaigns
    return context.within(pick(name, {each.name: each.id for each in campaigns}, "campaign"))


async def suggest_names(context: Context, typed: str) -> list[str]:
    return search(typed, [each.name for each in (await context.read()).campaigns])


async def show(context: Context) -> tuple[Campaign, Sequence[Campaign]]:
    """This campaign, and the server's others."""
    db = await context.read()
    return db.viewer.campaign, [each for each in db.campaigns if each.id != db.viewer.campaign.id]


async def for_gm(context: Context) -> tuple[Campaign, set[int]]:
    """The campaign, and its players."""
    db = await context.read()
    db.viewer.require_gm()
    return db.viewer.campaign, await players(db)


async def to_edit(context: Context) -> Campaign:
    db = await context.read()
    _require_editor(db)
    return db.viewer.campaign


def _require_editor(db: Reads) -> None:
    if not db.actor.manages_server:
        db.viewer.require_gm()
    require_named(db.viewer.campaign)


async def for_manager(context: Context) -> tuple[Campaign, set[int]]:
    require_manager(context)
    db = await context.read()
    return db.viewer.campaign, await players(db)


async def players(db: Reads) -> set[int]:
    return {each.owner_id for each in await db.listings() if each.owner_id}


def require_manager(context: Context) -> None:
    if not context.actor.manages_server:
        raise Refusal("That takes Manage Server. Ask someone who has it; they can name you as GM.")


def require_named(campaign: Campaign) -> None:
    if not campaign.is_named:
        raise Refusal(
            "This channel is in the open campaign, which is always there and belongs to the "
            "server's managers. /campaign create makes one of your own."
        )


def require_no_clash(db: Reads, campaign: Campaign, advice: str = "Choose another name.") -> None:
    for other in db.campaigns:
        if other.id == campaign.id:
            continue
        if fold(other.name) == fold(campaign.name):
            raise Refusal(f"There is already a campaign called {other.name}. {advice}")
        live = "archived" not in (other.state, campaign.state)
        if live and not set(other.channel_ids).isdisjoint(campaign.channel_ids):
            raise Refusal(
                f"{other.name} already owns one of those channels. "
                "Its GM can give it up with /campaign edit or /campaign archive."
            )


def _checked(db: Reads, gms: Gms) -> Gms:
    if not gms or db.actor.server_id in gms.roles:
        raise Refusal("Name at least one person or role as GM. It cannot be @everyone or a bot.")
    return gms


def _set_up(db: Reads, campaign: Campaign, setup: Setup) -> Campaign:
    campaign = campaign.but(
        name=clean_name(setup.name),
        rules=setup.rules,
        gms=_checked(db, setup.gms),
        channel_ids=setup.channel_ids,
    )
    require_no_clash(db, campaign)
    return campaign


async def create(context: Context, setup: Setup) -> Campaign:
    require_manager(context)
    async with context.within(0).change() as db:
        if len(db.campaigns) > limits.CAMPAIGNS:
            raise Refusal(f"A server can have {limits.CAMPAIGNS} campaigns.")
        campaign = _set_up(db, Campaign(is_named=True), setup)
        await db.found(campaign, "campaign.create", f"{campaign.name} began")
        return db.viewer.campaign


async def _save(db: Change, campaign: Campaign, summary: str) -> Campaign:
    if campaign == db.viewer.campaign:
        return campaign
    return await db.save(await db.record("campaign", summary), campaign)


async def edit(context: Context, revision: int, setup: Setup) -> Campaign:
    """Channels are the server's to give, and all else is the GM's to decide."""
    async with context.change(even_if_archived=True) as db:
        _require_editor(db)
        campaign = db.viewer.campaign
        if campaign.revision != revision:
            raise Refusal("The campaign changed after that form opened. Use /campaign edit again.")
        edited = _set_up(db, campaign, setup)
        old, new = set(campaign.channel_ids), set(edited.channel_ids)
        if new - old and not db.actor.manages_server:
            raise Refusal(
                "Adding a channel takes Manage Server. Ask someone who has it to use "
                "/campaign edit. A new channel in the campaign's category needs no adding."
            )
        only_adds = new >= old and edited.but(channel_ids=campaign.channel_ids) == campaign
        if not (db.viewer.is_gm or only_adds):
            raise Refusal("A manager may add channels. Anything else is for the campaign's GM.")
        return await _save(db, edited, "The campaign's set-up changed")


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


async def change_settings(context: Context, change: SettingsChange) -> Campaign:
    """Requests that are already out keep their deadlines."""
    async with context.change() as db:
        db.viewer.require_gm()
        campaign = db.viewer.campaign
        zone = None if change.time_zone is None else read_time_zone(change.time_zone)
        changed = _given(
            deadline_minutes=None if change.deadline is None else read_deadline(change.deadline),
            at_deadline=change.at_deadline,
            calendar=campaign.calendar.but(
                **_given(weekends_count=change.weekends_count, time_zone=zone)
            ),
            approves_characters=change.approves_characters,
            trusting=change.trusting,
        )
        if change.gm_channel_id is not None:
            changed["gm_channel_id"] = change.gm_channel_id or None
        return await _save(db, campaign.but(**changed), "The campaign's settings changed")


async def set_state(context: Context, state: Literal["running", "paused", "archived"]) -> Campaign:
    async with context.change(even_if_archived=state == "running") as db:
        db.viewer.require_gm()
        campaign = db.viewer.campaign
        if state == "archived":
            require_named(campaign)
        if campaign.state == state:
            raise Refusal(f"{campaign.name} is already {state}.")
        campaign = campaign.but(state=state)
        require_no_clash(db, campaign)
        verb = "resumed" if state == "running" else state
        entry = await db.record("campaign", f"The campaign was {verb}")
        if state == "running":
            await progress.restart_clocks(db)
        for pending in await db.open_pendings():
            if state == "archived":
                await waiting.resolve(db, entry, pending, "cancelled")
            await db.notify(Redraw(pending_id=pending.id))
        return await db.save(entry, campaign)


async def hand_over(context: Context, gms: Gms) -> Campaign:
    async with context.change(even_if_archived=True) as db:
        db.viewer.require_gm()
        require_named(db.viewer.campaign)
        # The GM channel is the old GM's to read, and may be closed to the new one.
        campaign = db.viewer.campaign.but(gms=_checked(db, gms), gm_channel_id=None)
        return await _save(db, campaign, "The campaign was handed to another GM")


async def recover(context: Context, still_here: Collection[int]) -> Campaign:
    """`still_here` holds the campaign's GMs, people and roles, that the server still has."""
    require_manager(context)
    async with context.change(even_if_archived=True) as db:
        campaign = db.viewer.campaign
        require_named(campaign)
        if set(still_here) & set(campaign.gms.roles):
            raise Refusal("That campaign's GMs are a role. Give the role to the new GM instead.")
        if present := set(still_here) & set(campaign.gms.people):
            last = await db.unsealed().last_sign_of(present)
            if last and db.actor.now - last.at < timedelta(days=SILENT_DAYS):
                raise Refusal(
                    f"Its GM is still on this server, and has not been silent for {SILENT_DAYS} "
                    "days. Ask them to use /campaign handover."
                )
        recovered = campaign.but(gms=Gms(people=(db.viewer.user_id,)), gm_channel_id=None)
        return await _save(db, recovered, "A server manager recovered the campaign")
