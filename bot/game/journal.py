"""The record of a campaign: its rolls and its changes, in the order that they happened."""

from dataclasses import dataclass
from datetime import datetime

from bot.game.campaign import Campaign
from bot.game.entities import Audience, Character, Entity, Seat
from bot.game.model import Model
from bot.game.pending import Pending
from bot.game.rolls import Correction

ENTITY_KINDS: frozendict[str, type[Entity]] = frozendict(
    {each.kind: each for each in (Campaign, Character, Seat, Pending, Correction)}
)


class Entry(Model):
    id: int
    actor_id: int
    audience: Audience
    action: str  # a family, then maybe a dot and more: `roll`, `request.answer`
    summary: str
    at: datetime
    roll: int | None = None
    undone: bool = False
    channel_id: int | None = None
    message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Touch:
    """What one entry did to one entity, and how that entity is now. None is not existing."""

    kind: str
    id: int
    revision: int
    before: Entity | None
    after: Entity | None
    now: Entity | None
