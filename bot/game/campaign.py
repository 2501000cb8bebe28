"""Campaigns, who runs them, and which one an action belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.errors import Refusal
from bot.game.calendar import Calendar
from bot.game.downtime import HOUR, Downtime
from bot.game.entities import Character, Entity, Listing, Seat
from bot.game.model import Model

type Default = Literal["roll", "skip", "tell"]

BOT = 0  # the user id under which the bot itself acts, as when a deadline passes
DEFAULTS = frozendict(roll="Roll for the player", skip="Skip the player", tell="Tell the GM")


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking, where and when."""

    server_id: int
    user_id: int
    manages_server: bool
    now: datetime
    role_ids: frozenset[int] = frozenset()
    places: tuple[int, ...] = ()  # the thread, channel and category, innermost first
    campaign_id: int | None = None  # a button names its campaign, wherever it is pressed

    @property
    def channel_id(self) -> int:
        return self.places[0]


class Gms(Model):
    people: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.people or self.roles)


class Campaign(Entity):
    """The open campaign has every channel that no other owns, and managers for its GMs."""

    kind = "campaign"

    campaign_id: int = 0
    is_named: bool = False  # only the open campaign is not
    name: str = "Open campaign"
    rules: str | None = None
    gms: Gms = Gms()
    channel_ids: tuple[int, ...] = ()
    gm_channel_id: int | None = None
    state: Literal["running", "paused", "archived"] = "running"
    downtime: Downtime = Downtime(minutes=8 * HOUR)  # what a new character starts with
    deadline_minutes: int = 48 * HOUR
    at_deadline: Default = "roll"
    calendar: Calendar = Calendar()
    approves_characters: bool = False
    trusting: bool = False

    def has_gm(self, actor: Actor) -> bool:
        if actor.user_id == BOT:
            return True
        if not self.gms:
            return actor.manages_server
        return actor.user_id in self.gms.people or not actor.role_ids.isdisjoint(self.gms.roles)


def campaign_for(actor: Actor, campaigns: Sequence[Campaign]) -> Campaign:
    """The open campaign is returned unsaved until something is stored in it."""
    if actor.campaign_id:
        named = next((each for each in campaigns if each.id == actor.campaign_id), None)
        if named is None:
            raise Refusal("That belongs to a campaign that no longer exists.")
        return named
    places = actor.places if actor.campaign_id is None else ()
    # The innermost claim wins, but an archived campaign gives way to any other.
    claims = {
        (each.state == "archived", depth, -each.id): each
        for depth, place in enumerate(places)
        for each in campaigns
        if place in each.channel_ids
    }
    if claims:
        return claims[min(claims)]
    return next((each for each in campaigns if not each.is_named), None) or Campaign()


@dataclass(frozen=True, slots=True)
class Viewer:
    """An actor's standing in the campaign that they are acting in."""

    user_id: int
    campaign: Campaign
    is_gm: bool
    seat: Seat
    active: Character | None

    def controls(self, character: Character | Listing) -> bool:
        return self.is_gm or character.owner_id == self.user_id

    def require_gm(self) -> None:
        if self.is_gm:
            return
        if self.campaign.gms:
            raise Refusal(
                f"Only a GM of {self.campaign.name} can do that. /campaign show lists them."
            )
        raise Refusal("Only a GM can do that. Here, the GMs are the people with Manage Server.")
