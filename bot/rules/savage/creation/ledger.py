"""Every budget and free grant, worked out from a build's choices."""

from functools import cached_property
from math import prod
from typing import Any

from bot.game.names import fold
from bot.game.wizard.flow import Budget
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.effects import (
    ATTRIBUTES,
    Allowance,
    Attribute,
    BudgetName,
    Languages,
    Link,
    Wealth,
)
from bot.rules.savage.figures import effects_of, linked_attribute
from bot.rules.savage.sheet import DICE, LOWEST, STEP, Build, Perk, Sheet

LANGUAGE = "language"


class Ledger:
    def __init__(self, catalogue: Catalogue, build: Build) -> None:
        self.catalogue = catalogue
        self.numbers = catalogue.numbers
        self.build = build

    def but(self, **changes: Any) -> Ledger:
        return Ledger(self.catalogue, self.build.but(**changes))

    @cached_property
    def attributes(self) -> dict[Attribute, int]:
        return {
            name: self.build.attributes.get(name, LOWEST) + STEP * self.build.perks.count(name)
            for name in ATTRIBUTES
        }

    @cached_property
    def language_dice(self) -> list[int]:
        """The die of each free language."""
        extra = effects_of(Languages, self.catalogue, self.build)
        count = self.attributes["smarts"] // 2
        return [*self.numbers.language_dice, *(grant.die for grant in extra for _ in range(count))]

    @cached_property
    def languages(self) -> list[str]:
        """The free languages. Suggestions stand in for any that the player has not named."""
        named = {fold(name) for name in self.build.languages}
        spare = [s for s in self.catalogue.skills[LANGUAGE].suggestions if fold(s) not in named]
        return [*self.build.languages, *spare][: len(self.language_dice)]

    @cached_property
    def free_skills(self) -> dict[str, int]:
        languages = (f"{LANGUAGE}:{name}" for name in self.languages)
        return dict.fromkeys(self.catalogue.core_skills, LOWEST) | dict(
            zip(languages, self.language_dice, strict=False)
        )

    @cached_property
    def skills(self) -> dict[str, int]:
        free = self.free_skills
        return free | {t: max(sides, free.get(t, 0)) for t, sides in self.build.skills.items()}

    @cached_property
    def specializations(self) -> dict[str, tuple[str, ...]]:
        """A skill's free one is the first suggestion until the player picks another."""
        return {
            trait: self.build.specializations.get(trait)
            or self.catalogue.skills[trait].suggestions[:1]
            for trait in self.skills
            if self.catalogue.specializes(trait)
        }

    @cached_property
    def _links(self) -> list[Link]:
        return effects_of(Link, self.catalogue, self.build)

    def linked_attribute(self, trait: str) -> Attribute:
        return linked_attribute(self.catalogue, self._links, trait)

    def skill_cost(self, trait: str, sides: int) -> int:
        free, linked = self.free_skills.get(trait, 0), self.attributes[self.linked_attribute(trait)]
        return sum(1 if die <= linked else 2 for die in DICE if free < die <= sides)

    def perk_cost(self, perk: Perk) -> int:
        cost: int = getattr(self.numbers.perk_costs, "attribute" if perk in ATTRIBUTES else perk)
        return cost

    def _allowance(self, budget: BudgetName) -> int:
        grants = effects_of(Allowance, self.catalogue, self.build)
        return sum(grant.amount for grant in grants if grant.budget == budget)

    @property
    def attribute_points(self) -> Budget:
        spent = sum((sides - LOWEST) // STEP for sides in self.build.attributes.values())
        return Budget("Attribute points", self.numbers.attribute_points, spent)

    @property
    def hindrance_room(self) -> Budget:
        taken = sum(self.numbers.hindrance_points[each] for each in self.build.hindrances.values())
        return Budget("Room for Hindrances", self.numbers.most_hindrance_points, taken)

    @property
    def hindrance_points(self) -> Budget:
        spent = sum(map(self.perk_cost, self.build.perks))
        return Budget("Hindrance points", self.hindrance_room.spent, spent)

    @property
    def smarts_skill_points(self) -> Budget:
        total = self._allowance("smarts_skill_points")
        cost = sum(
            self.skill_cost(trait, sides)
            for trait, sides in self.build.skills.items()
            if total and self.linked_attribute(trait) == "smarts"
        )
        return Budget("Points for Smarts skills", total, min(cost, total))

    @property
    def skill_points(self) -> Budget:
        total = self.numbers.skill_points + self.build.perks.count("skill_point")
        cost = sum(self.skill_cost(*bought) for bought in self.build.skills.items())
        return Budget("Skill points", total, cost - self.smarts_skill_points.spent)

    @property
    def extra_specializations(self) -> Budget:
        bought = self.numbers.specializations_per_perk * self.build.perks.count("specializations")
        spent = sum(len(names) - 1 for names in self.build.specializations.values() if names)
        return Budget("Extra specializations", self.numbers.extra_specializations + bought, spent)

    @property
    def edge_slots(self) -> Budget:
        total = self.numbers.free_edges + self.build.perks.count("edge") + self._allowance("edges")
        return Budget("Edges", total, len(self.build.edges))

    @property
    def money(self) -> Budget:
        factor = prod(wealth.factor for wealth in effects_of(Wealth, self.catalogue, self.build))
        spent = sum(self.catalogue.gear[key].cost * n for key, n in self.build.gear.items())
        return Budget("Money", int(self.numbers.money * factor), spent, is_money=True)

    @property
    def vehicle_money(self) -> Budget:
        total = self.numbers.vehicle_money + self._allowance("vehicle_money")
        spent = self.catalogue.designs[self.build.vehicle].cost if self.build.vehicle else 0
        return Budget("Vehicle budget", total, spent, is_money=True)

    @cached_property
    def sheet(self) -> Sheet:
        build = self.build
        return Sheet(
            concept=build.concept,
            motivations=build.motivations,
            hindrances=build.hindrances,
            specializations=self.specializations,
            edges=build.edges,
            gear=build.gear,
            vehicle=build.vehicle,
            dice={**self.attributes, **self.skills},
            money=self.money.left,
        )
