"""The Dark Future wizard: one page, with a menu for each type of skill."""

from bot.game.sheet import Section
from bot.game.text import counted
from bot.game.wizard.flow import MENU_SIZE, Budget, Menu, Option, Page, SetAside, Step, typed_list
from bot.game.wizard.menus import level_menu
from bot.rules.darkfuture.tables import SKILL_TYPES, Sheet, SkillType, Tables


class Creation:
    choices_type = Sheet

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._numbers = tables.numbers
        self.steps = [Step("skills", "Skills", self._skills_page)]

    def settle(self, wishes: Sheet) -> tuple[Sheet, list[SetAside]]:
        kept: dict[str, int] = {}
        set_aside = []
        for key, level in wishes.levels.items():
            what = f"{self._tables.skill(key).name} {level}"
            left = self._numbers.starting_levels - sum(kept.values())
            if level > self._numbers.highest_starting_level:
                why = f"a new character stops at level {self._numbers.highest_starting_level}"
                set_aside.append(SetAside("levels", what, why))
            elif level > left:
                why = f"costs {counted(level, 'level')}, and the others leave {left}"
                set_aside.append(SetAside("levels", what, why))
            else:
                kept[key] = level
        return Sheet(levels=kept), set_aside

    def missing(self, choices: Sheet) -> list[str]:
        (budget,) = self.budgets(choices)
        return [f"Spend the last {counted(budget.left, 'level')}."] if budget.left else []

    def budgets(self, choices: Sheet) -> list[Budget]:
        return [Budget("Levels", self._numbers.starting_levels, sum(choices.levels.values()))]

    def preview(self, choices: Sheet) -> list[Section]:
        return self._tables.sections(choices)

    def _skills_page(self, choices: Sheet, _shelf: str) -> Page[Sheet]:
        return Page(
            f"Spend {self._numbers.starting_levels} levels, at most "
            f"{self._numbers.highest_starting_level} in one skill (a house ruling). Each level "
            "adds 1 to a d6, and 6 or more succeeds. A general skill can be anything: press Type "
            "to name your own.",
            budgets=self.budgets(choices),
            menus=[self._menu(choices, skill_type) for skill_type in SKILL_TYPES],
            forms=[
                typed_list(
                    "All your skills and their levels",
                    self._tables.write_levels(choices.levels),
                    "Drive 3, Gunner 2, Mechanic 2, Fast Talk 1",
                    lambda text: Sheet(levels=self._tables.read_levels(text, {})),
                )
            ],
        )

    def _menu(self, choices: Sheet, skill_type: SkillType) -> Menu[Sheet]:
        top = self._numbers.highest_starting_level
        skills = {key: self._tables.skill(key) for key in (*choices.levels, *self._tables.skills)}
        keys = [key for key, skill in skills.items() if skill.type == skill_type]
        offers = {
            (key, level): Option(
                f"{key}:{level}", f"{skills[key].name} {level}", skills[key].meaning(level)
            )
            for key in sorted(keys[: MENU_SIZE // top], key=lambda key: skills[key].name)
            for level in range(1, top + 1)
        }
        prompt = f"{skill_type.title()} skills"
        return level_menu(skill_type, prompt, offers, choices.levels, lambda n: Sheet(levels=n))
