"""The shape of `data/classic/`, and of a classic sheet."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from bot.game.downtime import Tools
from bot.game.model import Model
from bot.game.repair import Difficulty
from bot.rules.packs import Named, RowForEach

TOP_MECHANIC = 3

type ByMechanicLevel[T] = Annotated[
    tuple[T, ...], Field(min_length=TOP_MECHANIC + 2, max_length=TOP_MECHANIC + 2)
]


class Skill(Named):
    use: Literal["handling", "to_hit", "repair"]
    covers: str
    untrained: int = 0
    trikes: bool = False


class Reflex(Model):
    floor: int | None = None
    handling: int


class Numbers(Model):
    starting_points: PositiveInt
    points_per_level: PositiveInt
    most_starting_skills: PositiveInt
    to_hit_dice: str
    natural_miss: int
    reflex_dice: str
    reflexes: tuple[Reflex, ...]


class Repair(Model):
    dice: str
    minutes: ByMechanicLevel[PositiveInt]
    success: str
    chart: RowForEach[Difficulty, ByMechanicLevel[int | Literal["X"]]]
    tools: RowForEach[Tools, int]

    def target(self, difficulty: Difficulty, level: int | None) -> int | None:
        cell = self.chart[difficulty][_column(level)]
        return None if cell == "X" else cell

    def minutes_at(self, level: int | None) -> int:
        return self.minutes[_column(level)]


def _column(level: int | None) -> int:
    return 0 if level is None else min(level, TOP_MECHANIC) + 1


class Sheet(Model):
    points: dict[str, int] = Field(default_factory=dict)


class Tables(Model):
    skills: dict[str, Skill]
    numbers: Numbers
    repair: Repair

    def level(self, sheet: Sheet, skill: str) -> int | None:
        """None is untrained."""
        level = sheet.points.get(skill, 0) // self.numbers.points_per_level - 1
        return level if level >= 0 else None

    def levels(self, sheet: Sheet) -> dict[str, int]:
        levels = {skill: self.level(sheet, skill) for skill in sheet.points}
        return {skill: level for skill, level in levels.items() if level is not None}

    def points(self, level: int) -> int:
        return (level + 1) * self.numbers.points_per_level

    def sheet_with(self, levels: dict[str, int]) -> Sheet:
        return Sheet(points={skill: self.points(level) for skill, level in levels.items()})
