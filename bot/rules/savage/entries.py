"""The shape of each kind of entry in `data/savage/`."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from bot.game.downtime import Tools
from bot.game.model import Model
from bot.rules.packs import Named
from bot.rules.savage.effects import Attribute, Effect

type Sides = Literal[4, 6, 8, 10, 12]
type Severity = Literal["minor", "major"]
type Summary = Annotated[str, Field(min_length=1, max_length=90)]  # fits a menu line


class Entry(Named):
    summary: Summary
    banned: str = ""  # the reason, as a sentence
    house: bool = False


class Skill(Entry):
    attribute: Attribute
    core: bool = False
    separate: bool = False  # each language or trade is a skill of its own
    suggestions: tuple[str, ...] = ()  # specializations; the first is the default


class Requirements(Model):
    traits: dict[str, Sides] = Field(default_factory=dict)
    any_trait: dict[str, Sides] = Field(default_factory=dict)
    edges: tuple[str, ...] = ()  # for the same subject, if they have one
    any_hindrance: tuple[str, ...] = ()
    subject_die: Sides | None = None  # in the chosen trait, or the chosen weapon's skill
    wild_card: bool = False


class Edge(Entry):
    category: str
    rank: Literal["novice", "seasoned", "veteran", "heroic", "legendary"]
    requires: Requirements = Requirements()
    subject: Literal["trait", "smarts_skill", "weapon", "vehicle"] | None = None
    repeatable: bool = False
    replaces: str | None = None  # the Edge whose effects this one's stand in for
    effects: tuple[Effect, ...] = ()


class Grade(Model):
    """A Hindrance at one severity."""

    summary: Summary | None = None  # where it differs from the Hindrance's own
    effects: tuple[Effect, ...] = ()


class Hindrance(Entry):
    category: str
    minor: Grade | None = None
    major: Grade | None = None
    excludes: tuple[str, ...] = ()  # Edges

    @property
    def grades(self) -> dict[Severity, Grade]:
        both: dict[Severity, Grade | None] = {"minor": self.minor, "major": self.major}
        return {severity: grade for severity, grade in both.items() if grade is not None}

    @model_validator(mode="after")
    def _has_a_severity(self) -> Self:
        if not self.grades:
            raise ValueError("needs a minor or a major table")
        return self


class Weapon(Model):
    skill: str
    specialization: str
    damage: str | None = None
    armor_piercing: int = 0
    range: str | None = None
    rate_of_fire: int | None = None
    shots: int | None = None


class Item(Entry):
    category: str
    cost: NonNegativeInt
    weight: float
    min_strength: Sides | None = None
    weapon: Weapon | None = None
    armor: NonNegativeInt = 0
    covers: tuple[Literal["head", "torso", "arms", "legs"], ...] = ()
    tools: Tools | None = None
    effects: tuple[Effect, ...] = ()
