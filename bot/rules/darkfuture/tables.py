"""The shape of `data/darkfuture/`, and of a Dark Future sheet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from pydantic import Field, PositiveInt

from bot.dice import Outcome, looks_like_notation
from bot.errors import Refusal
from bot.game import typed
from bot.game.check import Band
from bot.game.downtime import Tools
from bot.game.model import Model
from bot.game.names import find, find_exact, fold, near_miss, set_once
from bot.game.repair import Difficulty
from bot.game.sheet import Line, Section
from bot.game.text import quoted, term
from bot.rules.packs import Named, RowForEach, by_name

type SkillType = Literal["vehicle", "combat", "general"]

SKILL_TYPES: tuple[SkillType, ...] = ("vehicle", "combat", "general")
_NAMED = "general:"  # the start of the key of a skill that a player named
_AS_TYPED = "general"  # in brackets after a name, it says that the name is no slip
_NUMBER = re.compile(r"\d\b")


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

    def key_of(self, text: str, held: Iterable[str]) -> str:
        """Any name is a general skill, so a near miss is asked about: its dice would stand."""
        names = self.names(held)
        name, bracket = typed.split_bracket(text)
        if fold(bracket) == _AS_TYPED:
            return find_exact(name, names) or _new_key(name)
        if key := find(text, names):
            return key
        if meant := near_miss(text, names):
            raise Refusal(
                f"Did you mean {self.skill(names[meant]).name}? If {quoted(text)} is a general "
                f"skill of its own, put ({_AS_TYPED}) after its name."
            )
        return _new_key(text)

    def read_levels(self, text: str, onto: dict[str, int]) -> dict[str, int]:
        levels: dict[str, int] = {}
        for name, level in typed.levels(text):
            key = self.key_of(name, onto)
            key = next((each for each in levels if fold(each) == fold(key)), key)
            set_once(levels, key, level, self.skill(key).name)
        return {key: level for key, level in (onto | levels).items() if level}

    def write_levels(self, levels: dict[str, int]) -> str:
        return ", ".join(self._written(key, level) for key, level in levels.items())

    def typed_name(self, key: str) -> str:
        """Text that means this skill on any sheet."""
        return self._written(key, 1).removesuffix(" 1")

    def _written(self, key: str, level: int) -> str:
        name = self.skill(key).name
        with suppress(Refusal):
            if self.read_levels(f"{name} {level}", {}) == {key: level}:
                return f"{name} {level}"
        return f"{name} ({_AS_TYPED}) {level}"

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


def _new_key(text: str) -> str:
    name = term(text, "A skill")
    if looks_like_notation(name) or _NUMBER.search(name):
        raise Refusal(
            f"The number in {quoted(name)} would read as dice, a level or a modifier. "
            "Name a skill in words, and put commas between skills."
        )
    return _NAMED + name
