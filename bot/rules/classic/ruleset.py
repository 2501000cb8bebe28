"""Classic rolls, repairs and NPCs."""

from bot.errors import Refusal
from bot.game import typed
from bot.game.check import Band, Check, Intent, Modifier, Rollable
from bot.game.downtime import Tools
from bot.game.names import pick, set_once
from bot.game.repair import Job, Plan
from bot.game.sheet import Section
from bot.rules.classic.creation import Creation
from bot.rules.classic.meanings import rating, skill_lines
from bot.rules.classic.tables import TOP_MECHANIC, Sheet, Tables
from bot.rules.packs import by_name, load_pack

_TRIKE = "Trike"
_MECHANIC = "mechanic"


class Classic:
    key = "classic"
    name = "Classic Car Wars"
    pitch = "Thirty points, five skills, and on the road in a minute."
    stats_example = "Mechanic 2, Driver 0"
    sheet_type = Sheet

    def __init__(self) -> None:
        self.tables = load_pack(Tables, self.key)
        self.creation = Creation(self.tables)
        self._skills = by_name(self.tables.skills)

    def sheet_of(self, build: Sheet) -> Sheet:
        return build

    def sections(self, sheet: Sheet) -> list[Section]:
        return [Section("Skills", skill_lines(self.tables, sheet))]

    def rollables(self, sheet: Sheet) -> list[Rollable]:
        keys = {s.name: key for key, s in self.tables.skills.items() if s.use != "repair"}
        keys[_TRIKE] = self._trike_skill(sheet)
        levels = {name: self.tables.level(sheet, key) for name, key in keys.items()}
        trained_first = sorted(levels.items(), key=lambda item: item[1] is None)
        return [Rollable(name, rating(level)) for name, level in trained_first]

    def check(self, sheet: Sheet, intent: Intent) -> Check:
        key = pick(intent.what, self._skills | {_TRIKE: _TRIKE}, "classic skill")
        if key == _TRIKE:
            check = self._reflex(sheet, self._trike_skill(sheet), intent)
            return check.but(
                name=f"Trike reflex roll, as {check.name}", label=_TRIKE, narrowed=True
            )
        match self.tables.skills[key].use:
            case "to_hit":
                return self._to_hit(sheet, key, intent)
            case "handling":
                check = self._reflex(sheet, key, intent)
                return check.but(name=f"Reflex roll, as {check.name}")
            case "repair":
                raise Refusal("A Mechanic roll needs the job's difficulty. Use /repair.")

    def _trike_skill(self, sheet: Sheet) -> str:
        def merit(key: str) -> int:
            level = self.tables.level(sheet, key)
            return self.tables.skills[key].untrained if level is None else level

        return max((key for key, skill in self.tables.skills.items() if skill.trikes), key=merit)

    def _to_hit(self, sheet: Sheet, key: str, intent: Intent) -> Check:
        skill, level = self.tables.skills[key], self.tables.level(sheet, key)
        bonus = skill.untrained if level is None else level
        return Check(
            name=f"To hit, as {skill.name}",
            rating=rating(level),
            dice=self.tables.numbers.to_hit_dice,
            trait=key,
            label=skill.name,
            modifiers=(Modifier(label=f"{skill.name} {rating(level)}", amount=bonus),),
            natural_failure=self.tables.numbers.natural_miss,
            target=intent.target,
        )

    def _reflex(self, sheet: Sheet, key: str, intent: Intent) -> Check:
        if intent.target is not None:
            raise Refusal("A reflex roll has no target number. Roll it again without tn.")
        skill, level = self.tables.skills[key], self.tables.level(sheet, key)
        penalty = skill.untrained if level is None else 0
        bonus = () if level is None else (Modifier(label=f"{skill.name} {level}", amount=level),)
        return Check(
            name=skill.name,
            rating=rating(level),
            dice=self.tables.numbers.reflex_dice,
            trait=key,
            label=skill.name,
            modifiers=bonus,
            chart=tuple(
                Band(floor=reflex.floor, text=_handling(reflex.handling, penalty))
                for reflex in self.tables.numbers.reflexes
            ),
        )

    def tools_owned(self, sheet: Sheet) -> list[Tools]:
        return []

    def repair(self, sheet: Sheet, job: Job, tools: Tools) -> Plan:
        if job.skill and pick(job.skill, self._skills, "classic skill") != _MECHANIC:
            raise Refusal("A classic repair always uses Mechanic. Leave skill out.")
        chart, difficulty = self.tables.repair, job.rated()
        level = self.tables.level(sheet, _MECHANIC)
        target = chart.target(difficulty, level)
        if target is None:
            needed = next(n for n in range(TOP_MECHANIC + 1) if chart.target(difficulty, n))
            raise Refusal(
                f"A {difficulty.label} job is impossible for this mechanic ({rating(level)}), "
                f"whatever the tools. It needs Mechanic {rating(needed)}. No time was spent."
            )
        check = Check(
            name="Mechanic",
            trait=_MECHANIC,
            rating=rating(level),
            dice=chart.dice,
            modifiers=(tools.modifier(chart.tools),),
            target=target,
        )
        return Plan(
            check,
            chart.minutes_at(level),
            lambda verdict: chart.success if verdict.outcome.succeeded else "",
        )

    def read_stats(self, text: str, onto: Sheet | None, wild_card: bool | None) -> Sheet:
        levels: dict[str, int] = {}
        for name, level in typed.levels(text):
            key = pick(name, self._skills, "classic skill")
            set_once(levels, key, level, self.tables.skills[key].name)
        if levels.get(_MECHANIC, 0) > TOP_MECHANIC:
            raise Refusal(f"Mechanic stops at {rating(TOP_MECHANIC)}.")
        return self.tables.sheet_with(self.tables.levels(onto or Sheet()) | levels)

    def write_stats(self, sheet: Sheet) -> str:
        levels = self.tables.levels(sheet)
        return ", ".join(f"{self.tables.skills[key].name} {n}" for key, n in levels.items())


def _handling(reflexes: int, untrained: int) -> str:
    if untrained:
        parts = f"{untrained} untrained, {reflexes:+} reflexes"
        return f"Handling class {reflexes + untrained:+} ({parts})"
    return f"Handling class {reflexes:+}" if reflexes else "Handling class unchanged"
