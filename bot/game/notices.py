"""Messages that the bot owes. They commit with their change, and a courier delivers them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.game.model import Model


class Alarm(Model):
    """Look at a request's clock. One that rings for nothing is harmless."""

    kind: Literal["alarm"] = "alarm"
    pending_id: int


class Redraw(Model):
    """Bring a card up to date."""

    kind: Literal["redraw"] = "redraw"
    pending_id: int


class Summon(Model):
    """Tell the table whose move it is, with a ping, or how the matter ended."""

    kind: Literal["summon"] = "summon"
    pending_id: int


class Announce(Model):
    """Show a roll that no reply showed."""

    kind: Literal["announce"] = "announce"
    roll: int
    channel_id: int


class TellGm(Model):
    kind: Literal["tell_gm"] = "tell_gm"
    text: str
    pending_id: int | None = None
    gm_id: int | None = None  # the GM whom it concerns most
    keep: bool = True  # in /todo until it is cleared; an open decision is there anyway


type Notice = Annotated[Alarm | Redraw | Summon | Announce | TellGm, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Owed:
    id: int
    server_id: int
    campaign_id: int
    attempts: int
    notice: Notice
