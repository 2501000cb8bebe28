"""The documents that a campaign is made of. Every change to one is journalled."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, Literal
from zlib import crc32

from pydantic import Field

from bot import limits
from bot.dice import Result
from bot.errors import Refusal
from bot.game.check import Check
from bot.game.downtime import HOUR, Downtime
from bot.game.model import Model
from bot.game.names import fold
from bot.game.repair import Job
from bot.game.text import has_ink, one_line, within

NPC_MARK = "(NPC)"


class Audience(StrEnum):
    TABLE = "table"
    GMS = "gms"


class Record(Model):
    """A stored document. The store fills in its id, which is 0 until it is saved."""

    id: int = Field(default=0, exclude=True)
    revision: int = Field(default=0, exclude=True)


class Entity(Record):
    kind: ClassVar[str]

    campaign_id: int
    owner_id: int | None = None


class Campaign(Entity):
    kind = "campaign"

    campaign_id: int = 0
    name: str = "Open campaign"
    downtime: Downtime = Downtime(minutes=8 * HOUR)  # what a new character starts with


class Seat(Entity):
    """One person's place in one campaign."""

    kind = "seat"

    active_id: int | None = None


class Profile(Model):
    """What the creation wizard decides about a character."""

    name: str = ""
    notes: str = ""
    build: dict[str, Any] = Field(default_factory=dict)


class UnfinishedJob(Model):
    job: Job
    last_roll: int


class Character(Entity):
    """A player's character, or with no owner an NPC. Its rule set reads `build` and `sheet`."""

    kind = "character"

    rules: str
    name: str
    notes: str = ""
    build: dict[str, Any] = Field(default_factory=dict)
    sheet: dict[str, Any]
    downtime: Downtime
    unfinished: UnfinishedJob | None = None
    retired: bool = False

    @property
    def is_npc(self) -> bool:
        return self.owner_id is None

    @property
    def audience(self) -> Audience:
        return Audience.GMS if self.is_npc else Audience.TABLE

    @property
    def profile(self) -> Profile:
        return Profile(name=self.name, notes=self.notes, build=self.build)

    @property
    def fingerprint(self) -> int:
        """Changes with an edit, but unlike the revision not with a repair or new downtime."""
        return crc32(self.model_dump_json(include={"name", "notes", "sheet"}).encode())


@dataclass(frozen=True, slots=True)
class Listing:
    """A character as lists show it, which is far cheaper to load than the whole."""

    id: int
    owner_id: int | None
    name: str
    rules: str
    retired: bool

    @property
    def label(self) -> str:
        return f"{self.name} {NPC_MARK}" if self.owner_id is None else self.name


class EditApproval(Model):
    kind: Literal["edit"] = "edit"
    character_id: int
    before: dict[str, Any]
    after: dict[str, Any]
    draft: tuple[int, int]  # its id and revision; it is kept until the edit is approved


class Pending(Entity):
    """Something that waits on a decision. Its owner is whoever asked."""

    kind = "pending"

    matter: EditApproval
    resolution: Literal["approved", "returned", "outdated"] | None = None
    resolved_by: int | None = None


class Roll(Model):
    """Stored before it is shown, and never changed."""

    number: int = Field(default=0, exclude=True)
    audience: Audience = Field(default=Audience.TABLE, exclude=True)
    campaign_id: int
    roller_id: int
    character_id: int | None = None
    character_name: str | None = None
    at: datetime
    reason: str = ""
    check: Check
    faces: tuple[int, ...]
    result: Result


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking, where and when."""

    server_id: int
    user_id: int
    manages_server: bool
    now: datetime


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
        if not self.is_gm:
            raise Refusal("Only a GM can do that. Here, the GMs are the people with Manage Server.")


def character_name(text: str) -> str:
    name = within(one_line(text), limits.NAME_LENGTH, "A name")
    if not has_ink(name) or not fold(name):
        raise Refusal("A name needs at least one visible character.")
    if name.upper().endswith(NPC_MARK):
        raise Refusal(f"Leave {NPC_MARK} off the name: Pit Stop adds it to NPCs in its lists.")
    return name
