"""A wizard without Discord, for checking many rules quickly. It acts by label, as people do."""

import pytest

from bot.errors import Refusal
from bot.game.wizard.draft import Draft
from bot.services.drafts import wizard_of


class Drafting:
    def __init__(self, rules="savage", **typed):
        """Each keyword names a step and what is typed there, or is `perks`."""
        self.draft = Draft(rules=rules)
        for step, text in typed.items():
            if step == "perks":
                self.spend(*text)
            else:
                self.type(step, text)

    @property
    def wizard(self):
        return wizard_of(self.draft)

    @property
    def sheet(self):
        sections = self.wizard.screen().sheet
        return {section.title: [line.text for line in section.lines] for section in sections}

    @property
    def set_aside(self):
        return [str(each) for each in self.wizard.set_aside]

    def go(self, step):
        if self.wizard.step != step:
            self.draft = self.wizard.go(step)
        return self

    def left(self, step, label):
        budgets = self.go(step).wizard.screen().budgets
        return next(budget.left for budget in budgets if budget.label == label)

    def submit(self, step, form, **values):
        wizard = self.go(step).wizard
        shown = {blank.key: blank.value for blank in wizard.blanks(step, form)}
        self.draft = wizard.submit(step, form, shown | values)
        return self

    def type(self, step, text):
        return self.submit(step, "type", text=text)

    def search(self, step, query):
        return self.submit(step, "search", query=query)

    def refused(self, step, text):
        with pytest.raises(Refusal) as refusal:
            self.type(step, text)
        return str(refusal.value)

    def options(self, step, menu):
        menus = self.go(step).wizard.screen().page.menus
        return {o.label: o for each in menus if each.key == menu for o in each.options}

    def choose(self, step, menu, *labels):
        options = self.options(step, menu)
        values = [next(o.value for o in options.values() if o.label.startswith(s)) for s in labels]
        self.draft = self.wizard.choose(menu, values)
        return self

    def spend(self, *perks):
        for perk in perks:
            self.choose("hindrances", "spend", perk)
        return self

    def everything_on_sale(self, step):
        return [
            option
            for shelf in self.options(step, "shelf")
            for option in self.choose(step, "shelf", shelf).options(step, "stock").values()
        ]


def with_three_edges(**typed):
    return Drafting(hindrances="Curious, Heroic", perks=["An Edge", "An Edge"], **typed)
