"""The one judge of a savage build: it admits wishes step by step, and names what does not fit."""

from bot import limits
from bot.game.text import counted, dollars
from bot.game.wizard.flow import SetAside
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.requirements import obstacle, subjects
from bot.rules.savage.sheet import DICE, HIGHEST, Build, Perk, TakenEdge, skill_of

_GONE = "not in this game's rules"


def settle(catalogue: Catalogue, wishes: Build) -> tuple[Build, list[SetAside]]:
    judge = _Judge(catalogue, wishes)
    judge.admit_attributes()
    judge.admit_hindrances()
    judge.admit_perks()
    judge.admit_skills_and_edges()
    judge.admit_specializations()
    judge.admit_gear()
    judge.admit_vehicle()
    return judge.kept.build, judge.set_aside


def perk_name(perk: Perk, specializations: int) -> str:
    if perk in ATTRIBUTES:
        return f"Raise {perk.title()}"
    names = {"edge": "An Edge", "skill_point": "A skill point"}
    return names.get(perk, counted(specializations, "specialization"))


def no_slot(ledger: Ledger) -> str:
    """Why another Edge cannot be taken, or nothing."""
    if ledger.edge_slots.left:
        return ""
    return f"no Edge is left to choose; {ledger.perk_cost('edge')} Hindrance points buy another"


class _Judge:
    def __init__(self, catalogue: Catalogue, wishes: Build) -> None:
        self.catalogue = catalogue
        self.wishes = wishes
        start = Build(
            concept=wishes.concept, motivations=wishes.motivations, languages=wishes.languages
        )
        self.kept = Ledger(catalogue, start)
        self.set_aside: list[SetAside] = []

    def _refuse(self, field: str, what: str, why: str) -> None:
        self.set_aside.append(SetAside(field, what, why))

    def admit_attributes(self) -> None:
        for name, wished in self.wishes.attributes.items():
            left = self.kept.attribute_points.left
            sides = max(die for die in DICE[: left + 1] if die <= max(wished, DICE[0]))
            if sides != wished:
                why = f"the attribute points reach only d{sides}"
                self._refuse("attributes", f"{name.title()} d{wished}", why)
            self.kept = self.kept.but(attributes=self.kept.build.attributes | {name: sides})

    def admit_hindrances(self) -> None:
        for key, severity in self.wishes.hindrances.items():
            hindrance = self.catalogue.hindrances.get(key)
            if not hindrance or hindrance.banned or severity not in hindrance.grades:
                self._refuse("hindrances", key, _GONE)
                continue
            trial = self.kept.but(hindrances=self.kept.build.hindrances | {key: severity})
            if (room := trial.hindrance_room).left < 0:
                why = f"that makes {room.spent} points of Hindrances, and {room.total} is the most"
                self._refuse("hindrances", self.catalogue.hindrance_name(key, severity), why)
            else:
                self.kept = trial

    def admit_perks(self) -> None:
        for perk in self.wishes.perks:
            trial = self.kept.but(perks=(*self.kept.build.perks, perk))
            name = perk_name(perk, self.catalogue.numbers.specializations_per_perk)
            if trial.hindrance_points.left < 0:
                cost = counted(trial.perk_cost(perk), "Hindrance point")
                self._refuse(
                    "perks", name, f"costs {cost}; you have {self.kept.hindrance_points.left}"
                )
            elif max(trial.attributes.values()) > HIGHEST:
                self._refuse("perks", name, f"no attribute goes past d{HIGHEST}")
            else:
                self.kept = trial

    def admit_skills_and_edges(self) -> None:
        """Edges need skills, and some change what skills cost, so go round until both hold."""
        wished = {t: sides for t, sides in self.wishes.skills.items() if self._is_skill(t, sides)}
        wanted = self.wishes.edges
        while True:
            self.kept = self.kept.but(skills=wished)
            refused = self._admit_edges(wanted)
            lowered = self._admit_skills(wished)
            admitted = self.kept.build.edges
            if not (undone := self._admit_edges(admitted)):
                break
            # An Edge that has lost its skill leaves its place to the next one.
            self.set_aside += undone
            wanted = tuple(e for e in wanted if e in self.kept.build.edges or e not in admitted)
        self.set_aside += [*lowered, *refused]
        for name in self.wishes.languages[len(self.kept.languages) :]:
            self._refuse("languages", name, "no free language is left for it")
        self.kept = self.kept.but(languages=self.wishes.languages[: len(self.kept.languages)])

    def _is_skill(self, trait: str, sides: int) -> bool:
        skill = self.catalogue.skills.get(skill_of(trait))
        if skill and not skill.banned and skill.separate == (":" in trait) and sides in DICE:
            return True
        self._refuse("skills", f"{self.catalogue.trait_name(trait)} d{sides}", _GONE)
        return False

    def _admit_skills(self, wished: dict[str, int]) -> list[SetAside]:
        """A skill that costs too much stays at the best die that the points reach."""
        self.kept = self.kept.but(skills=wished)
        if self.kept.skill_points.left >= 0:
            return []
        self.kept, lowered = self.kept.but(skills={}), []
        for trait, sides in wished.items():
            before = self.kept
            for die in (die for die in DICE if die <= sides):
                trial = before.but(skills=before.build.skills | {trait: die})
                if trial.skill_points.left < 0:
                    cost = counted(before.skill_cost(trait, sides), "skill point")
                    why = f"costs {cost}, and the others leave {before.skill_points.left}"
                    what = f"{self.catalogue.trait_name(trait)} d{sides}"
                    lowered.append(SetAside("skills", what, why))
                    break
                self.kept = trial
        return lowered

    def _admit_edges(self, wished: tuple[TakenEdge, ...]) -> list[SetAside]:
        self.kept, refused = self.kept.but(edges=()), []
        for taken in wished:
            if not self._is_edge(taken):
                refused.append(SetAside("edges", taken.key, _GONE))
            elif why := obstacle(self.catalogue, self.kept.sheet, taken) or no_slot(self.kept):
                refused.append(SetAside("edges", self.catalogue.edge_name(taken), why))
            else:
                self.kept = self.kept.but(edges=(*self.kept.build.edges, taken))
        return refused

    def _is_edge(self, taken: TakenEdge) -> bool:
        edge = self.catalogue.edges.get(taken.key)
        if not edge or not edge.subject or not taken.subject:
            return bool(edge and not edge.subject and not taken.subject)
        held = [taken.subject] if self.catalogue.is_trait(taken.subject) else []
        return taken.subject in subjects(self.catalogue, edge, held)

    def admit_specializations(self) -> None:
        kept: dict[str, tuple[str, ...]] = {}
        left = self.kept.extra_specializations.left
        for trait, names in self.wishes.specializations.items():
            if trait not in self.kept.specializations:
                surplus, why = names, "you do not have the skill"
            else:
                kept[trait], surplus = names[: left + 1], names[left + 1 :]
                left -= len(kept[trait][1:])
                why = "no extra specialization is left"
            if surplus:
                what = f"{self.catalogue.trait_name(trait)} ({', '.join(surplus)})"
                self._refuse("specializations", what, why)
        self.kept = self.kept.but(specializations=kept)

    def admit_gear(self) -> None:
        kept: dict[str, int] = {}
        left = self.kept.money.left
        for key, wished in self.wishes.gear.items():
            if (item := self.catalogue.gear.get(key)) is None or item.banned:
                self._refuse("gear", key, _GONE)
                continue
            quantity = min(wished, left // item.cost if item.cost else wished, limits.QUANTITY)
            if quantity < wished:
                why = f"costs {dollars(item.cost * wished)}, and the rest leaves {dollars(left)}"
                if wished > limits.QUANTITY:
                    why = f"{limits.QUANTITY} of one thing is the most"
                self._refuse("gear", self.catalogue.item_name(key, wished), why)
            if quantity > 0:
                kept[key] = quantity
                left -= item.cost * quantity
        self.kept = self.kept.but(gear=kept)

    def admit_vehicle(self) -> None:
        key, budget = self.wishes.vehicle, self.kept.vehicle_money.total
        if key is None:
            return
        if (design := self.catalogue.designs.get(key)) is None:
            self._refuse("vehicle", key, _GONE)
        elif design.cost > budget:
            why = f"costs {dollars(design.cost)}, over the budget of {dollars(budget)}"
            self._refuse("vehicle", design.name, why)
        else:
            self.kept = self.kept.but(vehicle=key)
