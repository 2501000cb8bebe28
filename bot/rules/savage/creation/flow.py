"""The ten steps of the setting, as a flow for the wizard engine."""

from collections.abc import Callable

from bot.errors import StartupError
from bot.game.sheet import Section
from bot.game.wizard.flow import Budget, Page, SetAside, Step
from bot.rules.savage import display
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.creation import concept, edges, hindrances, possessions, traits
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.creation.legality import settle
from bot.rules.savage.creation.specializations import specializations_page
from bot.rules.savage.sheet import Build


class Creation:
    choices_type = Build

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        # Race and the derived figures ask nothing of the player, so they share a page.
        self.steps = [
            self._step("concept", "Concept and race", concept.page, covers=2),
            self._step("attributes", "Attributes", traits.attributes_page),
            self._step("hindrances", "Hindrances", hindrances.page),
            self._step("skills", "Skills", traits.skills_page),
            self._step("specializations", "Specializations", specializations_page),
            self._step("edges", "Edges and derived figures", edges.page, covers=2),
            self._step("gear", "Gear", possessions.gear_page),
            self._step("vehicle", "Vehicle", possessions.vehicle_page),
        ]
        for key, archetype in catalogue.archetypes.items():
            for fault in (*self.settle(archetype.build)[1], *self.missing(archetype.build)):
                raise StartupError(f"data/savage/archetypes.toml: {key}: {fault}")

    def _step(
        self, key: str, title: str, page: Callable[[Ledger, str], Page[Build]], covers: int = 1
    ) -> Step[Build]:
        return Step(
            key, title, lambda build, shelf: page(Ledger(self._catalogue, build), shelf), covers
        )

    def settle(self, wishes: Build) -> tuple[Build, list[SetAside]]:
        return settle(self._catalogue, wishes)

    def missing(self, choices: Build) -> list[str]:
        return [] if choices.vehicle else ["Choose a vehicle."]

    def budgets(self, choices: Build) -> list[Budget]:
        ledger = Ledger(self._catalogue, choices)
        budgets = [
            ledger.attribute_points,
            ledger.hindrance_points,
            ledger.skill_points,
            ledger.smarts_skill_points,
            ledger.extra_specializations,
            ledger.edge_slots,
        ]
        return [budget for budget in budgets if budget.total]

    def preview(self, choices: Build) -> list[Section]:
        return display.sections(self._catalogue, Ledger(self._catalogue, choices).sheet)
