"""The shape of `data/darkfuture/`, and of a Dark Future sheet."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field, PositiveInt

from bot.dice import Outcome
from bot.game import typed
from bot.game.check import Band
from bot.game.downtime import Tools
from bot.game.model import Model
from bot.game.names import find, find_exact
from bot.game.repair import Difficulty
from bot.game.sheet import Line, Section
from bot.game.text import term
from bot.rules.packs import Named, RowForEach, by_name

type SkillType = Literal["vehicle", "combat", "general"]

SKILL_TYPES: tuple[SkillType, ...] = ("vehicle", "combat", "general")
_NAMED = "general:"  # the start of the key of a skill that a player named


class Skill(Named):
    type: SkillType
    covers: str = ""

    def meaning(self, level: int) -> str:
        use = "to hit" if self.type == "combat" else "on the chart"
        return f"+{level} {use}" + (f": {self.covers}" if self.covers else "")


class Numbers(Model):
    starting_levels: PositiveInt
    highest_starting_level: PositiveInt
    dice: str
    natural_failure: int
    chart: tuple[Band, ...]


class Repair(Model):
    skill: str
    minutes: PositiveInt
    difficulty: RowForEach[Difficulty, int]
    tools: RowForEach[Tools, int]
    effects: RowForEach[Outcome, str]


class Sheet(Model):
    levels: dict[str, int] = Field(default_factory=dict)


class Tables(Model):
    skills: dict[str, Skill]
    numbers: Numbers
    repair: Repair

    def skill(self, key: str) -> Skill:
        return self.skills.get(key) or Skill(name=key.removeprefix(_NAMED), type="general")

    def names(self, held: Iterable[str]) -> dict[str, str]:
        return by_name({key: self.skill(key) for key in (*held, *self.skills)})

    def named(self, name: str, held: Iterable[str]) -> str:
        """The key of the general skill with exactly this name, known or not."""
        return find_exact(name, self.names(held)) or _NAMED + term(name, "A skill")

    def read_levels(self, text: str, onto: dict[str, int]) -> dict[str, int]:
        levels = dict(onto)
        for name, level in typed.levels(text):
            key = find_exact(name, self.names(levels)) or find(name, by_name(self.skills))
            levels[key or self.named(name, levels)] = level
        return {key: level for key, level in levels.items() if level}

    def write_levels(self, levels: dict[str, int]) -> str:
        return ", ".join(f"{self.skill(key).name} {level}" for key, level in levels.items())

    def sections(self, sheet: Sheet) -> list[Section]:
        held = [(self.skill(key), level) for key, level in sheet.levels.items()]
        return [
            Section(
                f"{skill_type.title()} skills",
                [
                    Line(f"{skill.name} {level}", skill.meaning(level))
                    for skill, level in held
                    if skill.type == skill_type
                ],
            )
            for skill_type in SKILL_TYPES
        ]
