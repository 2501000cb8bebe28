"""The documents that a campaign is made of. Every change to one is journalled."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar
from zlib import crc32

from pydantic import Field

from bot import limits
from bot.errors import Refusal
from bot.game.downtime import Downtime
from bot.game.model import Model
from bot.game.names import fold
from bot.game.repair import Job
from bot.game.text import has_ink, one_line, paragraphs, within

NPC_MARK = "(NPC)"


class Audience(StrEnum):
    """How much the table may see. GMs see everything."""

    TABLE = "table"
    HIDDEN_TARGET = "hidden_target"
    BLIND = "blind"  # that there was a roll, and nothing of its result
    GMS = "gms"


class Record(Model):
    """A stored document. The store fills in its id, which is 0 until it is saved."""

    id: int = Field(default=0, exclude=True)
    revision: int = Field(default=0, exclude=True)


class Entity(Record):
    kind: ClassVar[str]

    campaign_id: int
    owner_id: int | None = None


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
    support: tuple[int, ...] = ()  # allies' rolls, by number, that will help the next roll
    unapproved: bool = False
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


def clean_name(text: str) -> str:
    name = within(one_line(text), limits.NAME_LENGTH, "A name")
    if not has_ink(name) or not fold(name):
        raise Refusal("A name needs at least one visible character.")
    return name


def clean_notes(text: str) -> str:
    return within(paragraphs(text), limits.NOTES_LENGTH, "Notes")


def character_name(text: str) -> str:
    name = clean_name(text)
    if name.upper().endswith(NPC_MARK):
        raise Refusal(f"Leave {NPC_MARK} off the name: Pit Stop adds it to NPCs in its lists.")
    return name
