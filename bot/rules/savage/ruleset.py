"""The savage rule set, assembled from its parts."""

from bot.game.check import Check, Intent, Rollable
from bot.game.downtime import Tools
from bot.game.repair import Job, Plan
from bot.game.sheet import Section
from bot.rules.packs import read_pack, validate_pack
from bot.rules.savage import checks, display, statline
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.creation import Creation, Ledger
from bot.rules.savage.sheet import Build, Sheet
from bot.rules.vehicles import load_designs


class Savage:
    key = "savage"
    name = "Savage Car Wars"
    pitch = "Savage Worlds: Edges, Hindrances and acing dice. Six ready-made heroes."
    stats_example = "Agility d8, Repair d8, Edges: Grease Monkey, Gear: Knife, Toughness: 7 (2)"
    sheet_type = Sheet

    def __init__(self) -> None:
        tables = read_pack(self.key) | {"designs": load_designs()}
        self.catalogue = validate_pack(Catalogue, self.key, tables)
        self.creation = Creation(self.catalogue)

    def sheet_of(self, build: Build) -> Sheet:
        return Ledger(self.catalogue, build).sheet

    def sections(self, sheet: Sheet) -> list[Section]:
        return display.sections(self.catalogue, sheet)

    def rollables(self, sheet: Sheet) -> list[Rollable]:
        return checks.rollables(self.catalogue, sheet)

    def check(self, sheet: Sheet, intent: Intent) -> Check:
        return checks.trait_check(self.catalogue, sheet, intent)

    def tools_owned(self, sheet: Sheet) -> list[Tools]:
        return [tools for key in sheet.gear if (tools := self.catalogue.gear[key].tools)]

    def repair(self, sheet: Sheet, job: Job, tools: Tools) -> Plan:
        return checks.repair_plan(self.catalogue, sheet, job, tools)

    def read_stats(self, text: str, onto: Sheet | None, wild_card: bool | None) -> Sheet:
        return statline.read_stats(self.catalogue, text, onto, wild_card)

    def write_stats(self, sheet: Sheet) -> str:
        return statline.write_stats(self.catalogue, sheet)
