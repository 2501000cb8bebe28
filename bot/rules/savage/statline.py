"""An NPC's typed stats: `Agility d8, Repair d8, Edges: Grease Monkey, Toughness: 7 (2)`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot import limits
from bot.errors import Refusal
from bot.game import typed
from bot.game.names import (
    abbreviated_by,
    find,
    find_exact,
    fold,
    near_miss,
    set_once,
    starting_with,
)
from bot.game.text import listed, one_line, quoted, within
from bot.rules.savage import reading
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.display import skill_texts
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.entries import Item, Severity
from bot.rules.savage.sheet import LOWEST, Sheet, TakenEdge

_LISTS = "attribute|skill|edge|hindrance|gear"
_FIGURES = ("pace", "parry", "toughness", "size")
_LABEL = re.compile(
    rf"""
    \b(?: ({_LISTS})s?\ ?[:=]
        | (?<![^\W\d]\ (?=size\ [0-9]))  # not boots of size 10
          ({"|".join(_FIGURES)})(?:\ ?[:=]|(?=\ ?[-+0-9])) )
    (?![^(]*\))  # nor inside brackets
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FIGURE = re.compile(r"([+-]?[0-9]{1,3})(?: ?\(([0-9]{1,2})\))?")
_STRAY_LABEL = re.compile(rf"[:=]|^(?:{_LISTS})s?\b", re.IGNORECASE)
_NUMBER = re.compile("[0-9]+")
_KINDS = frozendict(wildcard=True, extra=False)
_NOTHING = ("", "-", "none", "n/a")
_MOST_OFFERED = 5
_NO_STATS = "(no stats)"  # after an item, it says that the name is no slip


@dataclass
class _Stats:
    """What one text says, while it is being read."""

    catalogue: Catalogue
    held: Iterable[str]  # the traits of the sheet that it amends
    wild_card: bool | None = None
    ratings: dict[str, tuple[int, int]] = field(default_factory=dict)
    specializations: dict[str, tuple[str, ...]] = field(default_factory=dict)
    hindrances: dict[str, Severity] = field(default_factory=dict)
    edges: list[TakenEdge] = field(default_factory=list)
    gear: dict[str, int] = field(default_factory=dict)
    other_gear: list[str] = field(default_factory=list)
    stated: dict[str, int] = field(default_factory=dict)

    def read(self, label: str, entry: str) -> None:
        if label == "gear" and entry.casefold().endswith(f" {_NO_STATS}"):
            self._other_item(entry[: -len(_NO_STATS)].strip())
        elif fold(entry) in _KINDS:
            self.wild_card = _KINDS[fold(entry)]
        elif label in _FIGURES:
            self._figure(label, entry)
        elif label in ("attribute", "skill") or reading.has_a_die(entry):
            self._traits(entry)  # a trait may follow a list without a label of its own
        elif label == "edge":
            self.edges.append(reading.read_edge(self.catalogue, entry, self._known_traits()))
        elif label == "hindrance":
            key, severity = reading.read_hindrance(self.catalogue, entry)
            set_once(self.hindrances, key, severity, self.catalogue.hindrances[key].name)
        else:
            self._item(entry)

    def _known_traits(self) -> list[str]:
        return [*self.held, *self.ratings]

    def _figure(self, label: str, entry: str) -> None:
        match = _FIGURE.fullmatch(entry)
        if not match or (match[2] and label != "toughness"):
            raise Refusal(f"{label.title()} needs a number, and {quoted(entry)} is not one.")
        set_once(self.stated, label, int(match[1]), label.title())
        if match[2]:
            set_once(self.stated, "armor", int(match[2]), label.title())

    def _traits(self, entry: str) -> None:
        for rated in reading.read_rated(self.catalogue, entry, self._known_traits()):
            name = self.catalogue.trait_name(rated.trait)
            set_once(self.ratings, rated.trait, (rated.sides, rated.modifier), name)
            if both := (*self.specializations.get(rated.trait, ()), *rated.specializations):
                self.specializations[rated.trait] = tuple({fold(n): n for n in both}.values())

    def _item(self, entry: str) -> None:
        name, quantity = reading.read_quantity(entry)
        if key := _item_key(self.catalogue, name):
            self.gear[key] = self.gear.get(key, 0) + reading.boxes(
                self.catalogue, key, entry, quantity
            )
            if self.gear[key] > limits.QUANTITY:
                raise Refusal(f"{quoted(entry)}: a quantity is from 1 to {limits.QUANTITY}.")
        elif doubt := _doubt_about(self.catalogue, name):
            raise Refusal(f"{doubt} If {quoted(entry)} is other gear, put {_NO_STATS} after it.")
        else:
            self._other_item(entry)

    def _other_item(self, name: str) -> None:
        self.other_gear.append(within(name, limits.NAME_LENGTH, "An item's name"))

    def onto(self, old: Sheet) -> Sheet:
        modifiers = old.die_modifiers | {trait: n for trait, (_, n) in self.ratings.items()}
        # A new Toughness brings its own armor, or none.
        stale = "armor" if "toughness" in self.stated else None
        return old.but(
            wild_card=old.wild_card if self.wild_card is None else self.wild_card,
            dice=old.dice | {trait: sides for trait, (sides, _) in self.ratings.items()},
            die_modifiers={trait: n for trait, n in modifiers.items() if n},
            specializations=old.specializations | self.specializations,
            hindrances=old.hindrances | self.hindrances,
            edges=tuple(dict.fromkeys([*old.edges, *self.edges])),
            gear=old.gear | self.gear,
            other_gear=tuple(dict.fromkeys([*old.other_gear, *self.other_gear])),
            stated={name: n for name, n in old.stated.items() if name != stale} | self.stated,
        )


def _item_key(catalogue: Catalogue, text: str) -> str | None:
    """Any name is gear, so only a sure one is the catalogue's: a chain is no Chainsaw."""
    names = catalogue.gear_index.names
    if key := find_exact(text, names):
        return key
    name, bracket = typed.split_bracket(text)
    key = (
        find_exact(name, names)
        or find_exact(fold(name).removesuffix("s"), names)
        or find(name, starting_with(name, names))
    )
    return key if key and (not bracket or _describes(bracket, catalogue.gear[key])) else None


def _describes(bracket: str, item: Item) -> bool:
    """Whether a stat block's `(Str+d4)` or `(+2)` only repeats the catalogue's numbers."""
    own = [item.name, item.armor, *(item.weapon.model_dump().values() if item.weapon else ())]
    numbers = set(_NUMBER.findall(bracket))
    return bool(numbers) and not bracket.isdigit() and numbers <= set(_NUMBER.findall(str(own)))


def _doubt_about(catalogue: Catalogue, text: str) -> str | None:
    """Why an entry in the gear list, which is not in the catalogue, may be a slip."""
    name, items = typed.split_bracket(text)[0], catalogue.gear_index.names
    others = (catalogue.edge_index, catalogue.hindrance_index, catalogue.trait_index)
    misplaced = any(find_exact(_NUMBER.sub("", name), index.names) for index in others)
    if misplaced or _STRAY_LABEL.search(name):
        return "That is in the gear list. The others start with Skills:, Edges: or Hindrances:."
    meant = abbreviated_by(name, items)[:_MOST_OFFERED] or [*filter(None, [near_miss(name, items)])]
    return f"Did you mean {listed(meant, 'or')}, as the catalogue has it?" if meant else None


def _labelled(text: str) -> Iterator[tuple[str, str]]:
    """Each entry with its label. A list's label lasts until the next; a figure's covers one."""
    typed.require_paired_brackets(text)
    label = "skill"
    for entry in typed.entries(text):
        before, *rest = _LABEL.split(one_line(entry.replace("*", "")))  # a stat block's bold
        if before.strip().casefold() not in _NOTHING:
            yield label, before.strip()
        for listing, figure, value in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            label = (listing or "skill").lower()
            if figure:
                yield figure.lower(), value.strip()
            elif value.strip().casefold() not in _NOTHING:
                yield label, value.strip()


def read_stats(
    catalogue: Catalogue, text: str, onto: Sheet | None, wild_card: bool | None
) -> Sheet:
    unlisted = dict.fromkeys([*ATTRIBUTES, *catalogue.core_skills], LOWEST)
    old = onto or Sheet(wild_card=False, dice=unlisted)
    stats = _Stats(catalogue, old.dice)
    for label, entry in _labelled(text):
        stats.read(label, entry)
    if wild_card is not None:
        stats.wild_card = wild_card
    return stats.onto(old)


def write_stats(catalogue: Catalogue, sheet: Sheet) -> str:
    stated = {name: str(value) for name, value in sheet.stated.items()}
    if armor := stated.pop("armor", None):
        stated["toughness"] += f" ({armor})"
    lists = {
        "Attributes": [f"{trait.title()} {sheet.rating(trait)}" for trait in ATTRIBUTES],
        "Skills": skill_texts(catalogue, sheet),
        "Hindrances": [catalogue.hindrance_name(*held) for held in sheet.hindrances.items()],
        "Edges": [catalogue.edge_name(taken) for taken in sheet.edges],
        "Gear": [
            *(catalogue.item_name(*held) for held in sheet.gear.items()),
            *(f"{name} {_NO_STATS}" for name in sheet.other_gear),
        ],
        **{name.title(): [value] for name, value in stated.items()},
    }
    lines = [f"{label}: {', '.join(entries)}" for label, entries in lists.items() if entries]
    return "\n".join(["Wild Card" if sheet.wild_card else "Extra", *lines])
