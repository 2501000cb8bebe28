"""Between a stored character and its rule set's view of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.game.entities import Character
from bot.game.sheet import Section
from bot.rules.registry import rule_sets
from bot.services import lookup


@dataclass(frozen=True, slots=True)
class SheetView:
    character: Character
    rules_name: str
    sections: Sequence[Section]


def view_of(character: Character) -> SheetView:
    rules, sheet = lookup.rules_and_sheet(character)
    return SheetView(character, rules.name, rules.sections(sheet))


def rebuilt(character: Character, build: dict[str, Any]) -> Character:
    rules = rule_sets()[character.rules]
    sheet = rules.sheet_of(rules.creation.choices_type.model_validate(build))
    return character.but(build=build, sheet=sheet.model_dump(mode="json"))
