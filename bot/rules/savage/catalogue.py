"""All of `data/savage/`: its cross-references, and looking things up by name."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from bot.errors import Refusal
from bot.game.downtime import Tools
from bot.game.model import Model
from bot.game.names import find, find_exact, fold, pick
from bot.game.repair import Difficulty
from bot.game.text import quoted
from bot.rules.packs import RowForEach, by_name
from bot.rules.savage.effects import ATTRIBUTES, Effect, Link, OnRolls
from bot.rules.savage.entries import Edge, Entry, Hindrance, Item, Severity, Skill
from bot.rules.savage.sheet import Build, TakenEdge, skill_of
from bot.rules.vehicles import Design


class PerkCosts(Model):
    attribute: PositiveInt
    edge: PositiveInt
    skill_point: PositiveInt
    specializations: PositiveInt


class Numbers(Model):
    attribute_points: int
    skill_points: int
    extra_specializations: int
    free_edges: int
    money: int
    vehicle_money: int
    language_dice: tuple[int, int]
    motivations: tuple[str, ...]
    most_hindrance_points: int
    hindrance_points: Annotated[dict[Severity, int], Field(min_length=2)]
    perk_costs: PerkCosts
    specializations_per_perk: int
    target: int
    unskilled_penalty: int
    unfamiliar_penalty: int
    pace: int
    sizes: tuple[int, int]


class Repair(Model):
    minutes: PositiveInt
    tools: RowForEach[Tools, int]
    difficulty: RowForEach[Difficulty, int]


class Body(Model):
    size: int
    handling: int


class Vehicles(Model):
    base_toughness: int
    armor_points_per_armor: PositiveInt
    bodies: dict[str, Body]


class Archetype(Entry):
    build: Build


class Index:
    """Finds entries of one kind by name. A banned one is never offered, but is explained."""

    def __init__(self, kind: str, entries: Mapping[str, Entry], others: Iterable[str] = ()) -> None:
        self._kind = kind
        self._entries = entries
        self._banned = by_name({key: entry for key, entry in entries.items() if entry.banned})
        self.names = {other.title(): other for other in others} | by_name(allowed(entries))

    def find(self, text: str) -> str | None:
        key = find_exact(text, self._banned) or find(text, self.names) or self._banned_like(text)
        if key and key in self._entries and (entry := self._entries[key]).banned:
            raise Refusal(f"{entry.name} is banned. {entry.banned}")
        return key

    def _banned_like(self, text: str) -> str | None:
        """Where several fit, the player hears of the first ban and is not asked to choose."""
        fitting = (find(text, {name: key}) for name, key in self._banned.items())
        return next(filter(None, fitting), None)

    def pick(self, text: str) -> str:
        if key := self.find(text):
            return key
        whole = fold(text)
        for name in sorted(self.names, key=len, reverse=True):
            rest = whole.removeprefix(fold(name))
            if rest != whole and any(rest.startswith(fold(other)) for other in self.names):
                raise Refusal(f"{quoted(text)} needs a comma after {name}.")
        return pick(text, self.names, self._kind)


def allowed[E: Entry](entries: Mapping[str, E]) -> dict[str, E]:
    return {key: entry for key, entry in entries.items() if not entry.banned}


class Catalogue(Model):
    numbers: Numbers
    repair: Repair
    vehicles: Vehicles
    designs: dict[str, Design]
    skills: dict[str, Skill]
    edges: dict[str, Edge]
    hindrances: dict[str, Hindrance]
    gear: dict[str, Item]
    archetypes: dict[str, Archetype]

    @cached_property
    def trait_index(self) -> Index:
        return Index("skill or attribute", self.skills, ATTRIBUTES)

    @cached_property
    def edge_index(self) -> Index:
        return Index("Edge", self.edges)

    @cached_property
    def hindrance_index(self) -> Index:
        return Index("Hindrance", self.hindrances)

    @cached_property
    def gear_index(self) -> Index:
        return Index("item", self.gear)

    @cached_property
    def core_skills(self) -> list[str]:
        return [key for key, skill in self.skills.items() if skill.core]

    @cached_property
    def separate_skills(self) -> list[str]:
        """The suggested languages and trades, as traits."""
        return [
            f"{key}:{name}"
            for key, skill in self.skills.items()
            if skill.separate
            for name in skill.suggestions
        ]

    def specializes(self, trait: str) -> bool:
        return trait in self.skills and not self.skills[trait].separate

    def trait_name(self, trait: str) -> str:
        key, _, which = trait.partition(":")
        name = self.skills[key].name if key in self.skills else key.title()
        return f"{name} ({which})" if which else name

    def is_trait(self, trait: str) -> bool:
        return trait in ATTRIBUTES or skill_of(trait) in self.skills

    def hindrance_name(self, key: str, severity: Severity) -> str:
        return f"{self.hindrances[key].name} ({severity.title()})"

    def hindrance_summary(self, key: str, severity: Severity) -> str:
        return self.hindrances[key].grades[severity].summary or self.hindrances[key].summary

    def subject_name(self, key: str, subject: str) -> str:
        match self.edges[key].subject:
            case "weapon":
                return self.gear[subject].name
            case "vehicle":
                return self.designs[subject].name
            case _:
                return self.trait_name(subject)

    def edge_name(self, taken: TakenEdge) -> str:
        name = self.edges[taken.key].name
        return f"{name} ({self.subject_name(taken.key, taken.subject)})" if taken.subject else name

    def item_name(self, key: str, quantity: int) -> str:
        return self.gear[key].name + (f" x{quantity}" if quantity > 1 else "")

    @model_validator(mode="after")
    def _refers_only_to_what_exists(self) -> Self:
        known = {
            "trait": {*ATTRIBUTES, *self.skills},
            "Edge": set(self.edges),
            "Hindrance": set(self.hindrances),
            "body": set(self.vehicles.bodies),
            "specialization": {
                f"{key}/{name.casefold()}"
                for key, skill in self.skills.items()
                for name in skill.suggestions
            },
        }
        known["roll"] = known["trait"] | known["specialization"] | {"any", "subject"}
        for place, kind, names in self._references():
            if unknown := sorted(set(names) - known[kind]):
                raise ValueError(f"{place}: there is no {kind} {unknown[0]!r}")
        for key, skill in allowed(self.skills).items():
            if not skill.suggestions:
                raise ValueError(f"skills.toml: {key}: needs a suggestion, to be the default")
        return self

    def _references(self) -> Iterator[tuple[str, str, Iterable[str]]]:
        yield "vehicles.toml: bodies", "body", [design.body for design in self.designs.values()]
        for key, edge in self.edges.items():
            place, needs = f"edges.toml: {key}", edge.requires
            yield place, "trait", [*needs.traits, *needs.any_trait]
            yield place, "Edge", [*needs.edges, *filter(None, [edge.replaces])]
            yield place, "Hindrance", needs.any_hindrance
            yield place, "roll", _targets(edge.effects)
        for key, hindrance in self.hindrances.items():
            yield f"hindrances.toml: {key}", "Edge", hindrance.excludes
            for grade in hindrance.grades.values():
                yield f"hindrances.toml: {key}", "roll", _targets(grade.effects)
        for key, item in self.gear.items():
            yield f"gear.toml: {key}", "roll", _targets(item.effects)
            if weapon := item.weapon:
                tag = f"{weapon.skill}/{weapon.specialization.casefold()}"
                yield f"gear.toml: {key}", "specialization", [tag]


def _targets(effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        if isinstance(effect, OnRolls):
            yield from effect.to
        elif isinstance(effect, Link):
            yield effect.skill
