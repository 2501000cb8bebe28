"""One kind of waiting: for players' rolls, or for a GM's decision."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.game.downtime import DAY
from bot.game.entities import Entity
from bot.game.model import Model
from bot.game.requests import Request

type Resolution = Literal["accepted", "declined", "outdated", "complete", "cancelled"]


class Approval(Model):
    """A new character, or with `before` an edit to one."""

    kind: Literal["approval"] = "approval"
    character_id: int
    before: dict[str, Any] | None
    after: dict[str, Any]
    draft_id: int = 0  # an edit's draft is kept until it is approved
    draft_revision: int = 0


class Offer(Model):
    """An answer with another skill, or with a bonus that the player typed."""

    kind: Literal["offer"] = "offer"
    character_id: int
    request_id: int
    call: int
    roll: int
    is_substitute: bool
    text: str


class Appeal(Model):
    """A roller's plea to correct a modifier or the target."""

    kind: Literal["appeal"] = "appeal"
    roll: int


class Pending(Entity):
    """Its owner is whoever asked."""

    kind = "pending"

    matter: Annotated[Request | Approval | Offer | Appeal, Field(discriminator="kind")]
    resolution: Resolution | None = None
    resolved_by: int | None = None

    @property
    def is_open(self) -> bool:
        return self.resolution is None

    def involves(self, character_id: int) -> bool:
        if isinstance(self.matter, Request):
            return any(call.character_id == character_id for call in self.matter.calls)
        return not isinstance(self.matter, Appeal) and self.matter.character_id == character_id


class Clock(Model):
    """A request's deadline. Like the place of its card, it is housekeeping and not journalled."""

    remind_at: datetime
    due: datetime
    state: Literal["running", "reminded", "overdue", "stopped"] = "running"
    reminded: tuple[int, ...] = ()  # only these people may be defaulted

    @property
    def rings_at(self) -> datetime | None:
        return {"running": self.remind_at, "reminded": self.due}.get(self.state)

    def rings(self, now: datetime) -> bool:
        return self.rings_at is not None and self.rings_at <= now


@dataclass(frozen=True, slots=True)
class Posting:
    channel_id: int
    message_id: int | None
    clock: Clock | None


def warning_minutes(deadline_minutes: int) -> int:
    """How long before a deadline its reminder goes: a day if it can, as people look in daily."""
    return min(deadline_minutes // 2, DAY)
