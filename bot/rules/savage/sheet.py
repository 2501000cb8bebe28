"""What is stored about a savage character. Entries appear by catalogue key.

A trait is an attribute's or a skill's key, or for a language or trade `language:Spanish`.
"""

from typing import Literal

from pydantic import Field

from bot.game.model import Model
from bot.rules.savage.effects import Attribute
from bot.rules.savage.entries import Severity

type Perk = Attribute | Literal["edge", "skill_point", "specializations"]

DICE = (4, 6, 8, 10, 12)
LOWEST, HIGHEST, STEP = DICE[0], DICE[-1], 2


class TakenEdge(Model):
    key: str
    subject: str | None = None  # the trait, weapon or vehicle that it was taken for


class Choices(Model):
    """What a build and a sheet have in common."""

    concept: str = ""
    motivations: tuple[str, ...] = ()
    hindrances: dict[str, Severity] = Field(default_factory=dict)
    specializations: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    edges: tuple[TakenEdge, ...] = ()
    gear: dict[str, int] = Field(default_factory=dict)
    vehicle: str | None = None


class Build(Choices):
    """Only what the player chose. Whatever comes free is worked out by the ledger."""

    attributes: dict[Attribute, int] = Field(default_factory=dict)
    perks: tuple[Perk, ...] = ()  # what the Hindrance points bought
    languages: tuple[str, ...] = ()  # the free ones, native first
    skills: dict[str, int] = Field(default_factory=dict)


class Sheet(Choices):
    wild_card: bool = True
    dice: dict[str, int]
    die_modifiers: dict[str, int] = Field(default_factory=dict)  # the 1 of d12+1
    other_gear: tuple[str, ...] = ()  # not in the catalogue, so with no effect
    money: int = 0
    stated: dict[str, int] = Field(default_factory=dict)  # figures that a GM typed, which stand

    def rating(self, trait: str) -> str:
        modifier = self.die_modifiers.get(trait)
        return f"d{self.dice[trait]}{modifier:+}" if modifier else f"d{self.dice[trait]}"


def skill_of(trait: str) -> str:
    return trait.partition(":")[0]
