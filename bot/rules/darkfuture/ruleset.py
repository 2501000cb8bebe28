"""Dark Future rolls, repairs and NPCs."""

from bot.dice import Outcome
from bot.errors import Refusal
from bot.game.check import Check, Intent, Modifier, Rollable
from bot.game.downtime import Tools
from bot.game.names import fold
from bot.game.repair import Job, Plan
from bot.game.sheet import Section
from bot.rules.darkfuture.creation import Creation
from bot.rules.darkfuture.tables import Sheet, Tables
from bot.rules.packs import load_pack


class DarkFuture:
    key = "darkfuture"
    name = "Dark Future"
    pitch = "One d6, eight levels, and any skill that you can name."
    stats_example = "Drive 2, Gunner 1, Fast Talk 3"
    sheet_type = Sheet

    def __init__(self) -> None:
        self.tables = load_pack(Tables, self.key)
        self.creation = Creation(self.tables)

    def sheet_of(self, build: Sheet) -> Sheet:
        return build

    def sections(self, sheet: Sheet) -> list[Section]:
        return self.tables.sections(sheet)

    def rollables(self, sheet: Sheet) -> list[Rollable]:
        return [
            Rollable(self.tables.skill(key).name, _rating(sheet.levels.get(key, 0)))
            for key in sheet.levels | self.tables.skills
        ]

    def check(self, sheet: Sheet, intent: Intent) -> Check:
        key = self.tables.key_of(intent.what, sheet.levels)
        skill, level = self.tables.skill(key), sheet.levels.get(key, 0)
        numbers = self.tables.numbers
        check = Check(
            name=skill.name,
            rating=_rating(level),
            dice=numbers.dice,
            modifiers=(Modifier(label=f"{skill.name} {level}", amount=level),),
            trait=fold(skill.name),
            label=self.tables.typed_name(key),
            natural_failure=numbers.natural_failure,
        )
        if skill.type == "combat":
            return check.but(name=f"To hit, with {skill.name}", target=intent.target)
        success = next(band.floor for band in numbers.chart if band.outcome is Outcome.SUCCESS)
        if intent.target not in (None, success):
            raise Refusal(
                f"{skill.name} is read on the chart, where {success} succeeds, so it takes no tn. "
                "Make it harder or easier with mod."
            )
        return check.but(chart=numbers.chart, target=success)

    def tools_owned(self, sheet: Sheet) -> list[Tools]:
        return []

    def repair(self, sheet: Sheet, job: Job, tools: Tools) -> Plan:
        table, difficulty = self.tables.repair, job.rated()
        what = job.skill or table.skill
        skill = self.tables.skill(self.tables.key_of(what, sheet.levels))
        if skill.type != "general":
            raise Refusal(
                f"A repair takes a general skill, and {skill.name} is a {skill.type} one."
            )
        check = self.check(sheet, Intent(what))
        return Plan(
            check.plus(difficulty.modifier(table.difficulty), tools.modifier(table.tools)),
            table.minutes,
            lambda verdict: table.effects[verdict.outcome],
        )

    def read_stats(self, text: str, onto: Sheet | None, wild_card: bool | None) -> Sheet:
        return Sheet(levels=self.tables.read_levels(text, onto.levels if onto else {}))

    def write_stats(self, sheet: Sheet) -> str:
        return self.tables.write_levels(sheet.levels)


def _rating(level: int) -> str:
    return f"Level {level}" if level else "untrained"
