"""What follows from a sheet: the effects in force, and the derived figures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.effects import Attribute, Effect, Figure, FigureName, Link
from bot.rules.savage.sheet import HIGHEST, LOWEST, STEP, Choices, Sheet, skill_of
from bot.rules.vehicles import Design

_BASE_DEFENSE = 2
_RUNNING_DIE = 6


@dataclass(frozen=True, slots=True)
class InForce[E]:
    source: str
    subject: str | None
    effect: E


def in_force(catalogue: Catalogue, held: Choices) -> Iterator[InForce[Effect]]:
    replaced = {(catalogue.edges[taken.key].replaces, taken.subject) for taken in held.edges}
    for taken in dict.fromkeys(held.edges):
        if (taken.key, taken.subject) not in replaced:
            for effect in catalogue.edges[taken.key].effects:
                yield InForce(catalogue.edge_name(taken), taken.subject, effect)
    for key, severity in held.hindrances.items():
        hindrance = catalogue.hindrances[key]
        for effect in hindrance.grades[severity].effects:
            yield InForce(hindrance.name, None, effect)
    for key in held.gear:
        for effect in catalogue.gear[key].effects:
            yield InForce(catalogue.gear[key].name, None, effect)


def effects_of[E](kind: type[E], catalogue: Catalogue, held: Choices) -> list[E]:
    return [item.effect for item in in_force(catalogue, held) if isinstance(item.effect, kind)]


def linked_attribute(catalogue: Catalogue, links: Iterable[Link], trait: str) -> Attribute:
    moved = {link.skill: link.attribute for link in links}
    return moved.get(trait) or catalogue.skills[skill_of(trait)].attribute


@dataclass(frozen=True, slots=True)
class Figures:
    pace: int
    running_die: str
    parry: int
    size: int
    toughness: int  # with the armor
    armor: int


def figures(catalogue: Catalogue, sheet: Sheet) -> Figures:
    changes = effects_of(Figure, catalogue, sheet)

    def bonus(figure: FigureName) -> int:
        return sum(change.amount for change in changes if change.figure == figure)

    def half(trait: str) -> int:
        return (sheet.dice.get(trait, 0) + max(sheet.die_modifiers.get(trait, 0), 0)) // 2

    stated = sheet.stated
    smallest, largest = catalogue.numbers.sizes
    size = stated.get("size", min(max(bonus("size"), smallest), largest))
    worn = (catalogue.gear[key] for key in sheet.gear)
    best_worn = max((item.armor for item in worn if "torso" in item.covers), default=0)
    armor = stated.get("armor", best_worn)
    toughness = _BASE_DEFENSE + half("vigor") + size + bonus("toughness") + armor
    return Figures(
        pace=stated.get("pace", catalogue.numbers.pace + bonus("pace")),
        running_die=_running_die(bonus("running_steps"), bonus("running_bonus")),
        parry=stated.get("parry", _BASE_DEFENSE + half("fighting") + bonus("parry")),
        size=size,
        toughness=stated.get("toughness", toughness),
        armor=armor,
    )


def _running_die(steps: int, bonus: int) -> str:
    sides = _RUNNING_DIE + steps * STEP
    if sides < LOWEST:  # a step below d4 is d4-1
        bonus -= (LOWEST - sides) // STEP
    die = f"d{min(max(sides, LOWEST), HIGHEST)}"
    return f"{die}{bonus:+}" if bonus else die


def handling(catalogue: Catalogue, design: Design) -> int:
    return design.handling_class + catalogue.vehicles.bodies[design.body].handling


def vehicle_figures(catalogue: Catalogue, design: Design) -> str:
    rules = catalogue.vehicles
    body = rules.bodies[design.body]
    armor = 1 + sum(design.armor) // rules.armor_points_per_armor
    return (
        f"Size {body.size}, Handling {handling(catalogue, design):+}, "
        f"{design.top_speed} mph, Toughness {rules.base_toughness + body.size + armor} ({armor})"
    )
