"""The classic wizard: one page, on which the starting points buy levels."""

from bot.game.sheet import Line, Section
from bot.game.wizard.flow import Budget, Option, Page, SetAside, Step
from bot.game.wizard.menus import level_menu
from bot.rules.classic.meanings import meaning, rating, skill_lines
from bot.rules.classic.tables import Sheet, Tables


class Creation:
    choices_type = Sheet

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._numbers = tables.numbers
        self.steps = [Step("skills", "Skills", self._skills_page)]

    def settle(self, wishes: Sheet) -> tuple[Sheet, list[SetAside]]:
        kept: dict[str, int] = {}
        set_aside = []
        for key, level in self._tables.levels(wishes).items():
            cost = self._tables.points(level)
            left = self._numbers.starting_points - sum(kept.values())
            if key not in self._tables.skills:
                set_aside.append(SetAside("points", key, "no longer a skill"))
            elif cost > left:
                why = f"costs {cost} points, and the others leave {left}"
                set_aside.append(SetAside("points", self._label(key, level), why))
            elif len(kept) == self._numbers.most_starting_skills:
                why = f"a new character has at most {len(kept)} skills"
                set_aside.append(SetAside("points", self._label(key, level), why))
            else:
                kept[key] = cost
        return Sheet(points=kept), set_aside

    def missing(self, choices: Sheet) -> list[str]:
        (budget,) = self.budgets(choices)
        return [f"Spend the last {budget.left} skill points."] if budget.left else []

    def budgets(self, choices: Sheet) -> list[Budget]:
        return [Budget("Skill points", self._numbers.starting_points, sum(choices.points.values()))]

    def preview(self, choices: Sheet) -> list[Section]:
        levels = self._tables.levels(choices)
        return [Section("Skills", [Line(self._label(*held)) for held in levels.items()])]

    def _label(self, key: str, level: int) -> str:
        return f"{self._tables.skills[key].name} {rating(level)}"

    def _skills_page(self, choices: Sheet, _shelf: str) -> Page[Sheet]:
        tables, numbers = self._tables, self._numbers
        offers = {
            (key, level): Option(
                f"{key}:{level}",
                f"{self._label(key, level)} · {tables.points(level)} points",
                meaning(tables, key, level),
            )
            for key in tables.skills
            for level in range(numbers.starting_points // numbers.points_per_level)
        }
        held = tables.levels(choices)
        return Page(
            f"Spend all {numbers.starting_points} points on up to {numbers.most_starting_skills} "
            "skills. Level 0 is average. For an all-round duellist, tick Driver, Cyclist and "
            "Gunner at Level 0.",
            budgets=self.budgets(choices),
            lines=skill_lines(tables, choices),
            menus=[level_menu("skills", "Tick your skills", offers, held, tables.sheet_with)],
        )
