"""An NPC's typed stats: `Agility d8, Repair d8, Edges: Grease Monkey, Toughness: 7 (2)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot import limits
from bot.errors import Refusal
from bot.game import typed
from bot.game.names import find_exact, fold
from bot.game.text import quoted, within
from bot.rules.savage import reading
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.display import skill_texts
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.entries import Severity
from bot.rules.savage.sheet import LOWEST, Sheet, TakenEdge

_LABEL = re.compile(
    r"\b(?:(attribute|skill|edge|hindrance|gear)s? ?:"
    r"|(pace|parry|toughness|size)(?: ?:|(?= [-+0-9])))",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"([+-]?[0-9]{1,3})(?: ?\(([0-9]{1,2})\))?")
_KINDS = frozendict(wildcard=True, extra=False)
_NOTHING = ("-", "none")


@dataclass
class _Stats:
    """A sheet while it is being read."""

    catalogue: Catalogue
    wild_card: bool = False
    dice: dict[str, int] = field(default_factory=dict)
    die_modifiers: dict[str, int] = field(default_factory=dict)
    specializations: dict[str, tuple[str, ...]] = field(default_factory=dict)
    hindrances: dict[str, Severity] = field(default_factory=dict)
    edges: list[TakenEdge] = field(default_factory=list)
    gear: dict[str, int] = field(default_factory=dict)
    other_gear: list[str] = field(default_factory=list)
    stated: dict[str, int] = field(default_factory=dict)

    def read(self, text: str) -> None:
        for label, entry in _labelled(text):
            if fold(entry) in _KINDS:
                self.wild_card = _KINDS[fold(entry)]
            elif label in ("pace", "parry", "toughness", "size"):
                self._figure(label, entry)
            elif label in ("attribute", "skill") or self._is_trait(entry):
                self._traits(entry)
            elif label == "edge":
                self.edges.append(reading.read_edge(self.catalogue, entry))
            elif label == "hindrance":
                self.hindrances.update([reading.read_hindrance(self.catalogue, entry)])
            else:
                self._item(entry)

    def _is_trait(self, entry: str) -> bool:
        """A trait may follow a list without a label of its own."""
        name = typed.split_bracket(entry)[0].rpartition(" ")[0]
        return reading.has_a_die(entry) and bool(find_exact(name, self.catalogue.trait_index.names))

    def _figure(self, label: str, entry: str) -> None:
        match = _FIGURE.fullmatch(entry)
        if not match or (match[2] and label != "toughness"):
            raise Refusal(f"{label.title()} needs a number, and {quoted(entry)} is not one.")
        self.stated[label] = int(match[1])
        if match[2]:
            self.stated["armor"] = int(match[2])
        elif label == "toughness":
            self.stated.pop("armor", None)

    def _traits(self, entry: str) -> None:
        for rated in reading.read_rated(self.catalogue, entry, self.dice):
            self.dice[rated.trait] = rated.sides
            self.die_modifiers[rated.trait] = rated.modifier
            if rated.specializations:
                self.specializations[rated.trait] = rated.specializations

    def _item(self, entry: str) -> None:
        name, quantity = reading.read_quantity(entry)
        if key := self.catalogue.gear_index.find(name):
            self.gear[key] = quantity
        else:
            self.other_gear.append(within(entry, limits.NAME_LENGTH, "An item's name"))

    def sheet(self) -> Sheet:
        return Sheet(
            wild_card=self.wild_card,
            dice=dict.fromkeys([*ATTRIBUTES, *self.catalogue.core_skills], LOWEST) | self.dice,
            die_modifiers={trait: n for trait, n in self.die_modifiers.items() if n},
            specializations=self.specializations,
            hindrances=self.hindrances,
            edges=tuple(dict.fromkeys(self.edges)),
            gear=self.gear,
            other_gear=tuple(dict.fromkeys(self.other_gear)),
            stated=self.stated,
        )


def _labelled(text: str) -> Iterator[tuple[str, str]]:
    """Each entry with its label. A list's label lasts until the next; a figure's covers one."""
    label = "skill"
    for entry in typed.entries(text):
        before, *rest = _LABEL.split(entry)
        if before.strip() and before.strip().casefold() not in _NOTHING:
            yield label, before.strip()
        for listing, figure, value in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            label = (listing or "skill").lower()
            if figure:
                yield figure.lower(), value.strip()
            elif value.strip() and value.strip().casefold() not in _NOTHING:
                yield label, value.strip()


def read_stats(
    catalogue: Catalogue, text: str, onto: Sheet | None, wild_card: bool | None
) -> Sheet:
    stats = _Stats(catalogue)
    if onto:
        stats.read(write_stats(catalogue, onto))
    stats.read(text)
    if wild_card is not None:
        stats.wild_card = wild_card
    return stats.sheet()


def write_stats(catalogue: Catalogue, sheet: Sheet) -> str:
    stated = {name: str(value) for name, value in sheet.stated.items()}
    if armor := stated.pop("armor", None):
        stated["toughness"] += f" ({armor})"
    lists = {
        "Attributes": [f"{trait.title()} {sheet.rating(trait)}" for trait in ATTRIBUTES],
        "Skills": skill_texts(catalogue, sheet),
        "Hindrances": [catalogue.hindrance_name(*held) for held in sheet.hindrances.items()],
        "Edges": [catalogue.edge_name(taken) for taken in sheet.edges],
        "Gear": [*(catalogue.item_name(*held) for held in sheet.gear.items()), *sheet.other_gear],
        **{name.title(): [value] for name, value in stated.items()},
    }
    lines = [f"{label}: {', '.join(entries)}" for label, entries in lists.items() if entries]
    return "\n".join(["Wild Card" if sheet.wild_card else "Extra", *lines])
