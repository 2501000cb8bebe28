"""Steps 7 and 8: Edges, and the figures that follow from everything so far."""

from collections.abc import Sequence
from functools import partial

from bot.errors import Refusal
from bot.game import typed
from bot.game.sheet import Line
from bot.game.wizard.flow import Answer, Browse, Menu, Option, Page, typed_list
from bot.game.wizard.menus import shelves
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.creation.legality import no_slot
from bot.rules.savage.creation.shop import LOCK, Shop, summary
from bot.rules.savage.display import figure_lines
from bot.rules.savage.reading import read_edge
from bot.rules.savage.requirements import obstacle, open_subjects
from bot.rules.savage.sheet import Build, TakenEdge

_CHOOSING = "subject:"  # the shelf that asks what an Edge is for
_WORKINGS = (
    "inches a round, each of 2 yards",
    "2 + half Fighting",
    "2 + half Vigor + Size + armor",
    "0 is an average human",
)


def page(ledger: Ledger, shelf: str) -> Page[Build]:
    build, catalogue, sheet = ledger.build, ledger.catalogue, ledger.sheet

    def read(text: str) -> Build:
        edges = [read_edge(catalogue, entry, sheet.dice) for entry in typed.entries(text)]
        return build.but(edges=tuple(sorted(edges, key=lambda e: _depth(catalogue, e.key))))

    held = [Option(str(n), catalogue.edge_name(taken)) for n, taken in enumerate(build.edges)]

    def give_back(places: Sequence[str]) -> Build:
        return build.but(edges=tuple(e for n, e in enumerate(build.edges) if str(n) not in places))

    shop = Shop(catalogue.edges, partial(_offers, ledger))
    menus = shop.menus(shelf, "Take an Edge", partial(_take, ledger), many=False)
    if shelf.startswith(_CHOOSING):
        menus = [*_subject_menus(ledger, shelf.removeprefix(_CHOOSING)), *menus]
    else:
        menus.append(Menu("remove", "Give back", held, give_back, many=True))
    return Page(
        "Edges are special talents. A new character may take those of any Rank (Born a Hero), but "
        "must meet every other requirement. A lock shows what is missing.",
        budgets=[ledger.edge_slots],
        lines=[
            Line(figure.text, working)
            for figure, working in zip(figure_lines(catalogue, sheet), _WORKINGS, strict=True)
        ],
        lines_title="Your derived figures",
        menus=menus,
        forms=[
            shop.search_form("Ace, or Driving"),
            typed_list(
                "All your Edges",
                ", ".join(option.label for option in held),
                "Ace, Grease Monkey, Scholar (Science)",
                read,
            ),
        ],
    )


def _offers(ledger: Ledger, key: str) -> list[Option]:
    build, catalogue, sheet = ledger.build, ledger.catalogue, ledger.sheet
    edge = catalogue.edges[key]
    if not edge.repeatable and any(taken.key == key for taken in build.edges):
        return []
    if missing := obstacle(catalogue, sheet, TakenEdge(key=key)):
        return [Option(key, f"{LOCK} {edge.name}: {missing}", summary(edge))]
    return [Option(key, edge.name, summary(edge))]


def _take(ledger: Ledger, keys: Sequence[str]) -> Answer[Build]:
    build, catalogue, sheet = ledger.build, ledger.catalogue, ledger.sheet
    wanted, edge = TakenEdge(key=keys[0]), catalogue.edges[keys[0]]
    if missing := obstacle(catalogue, sheet, wanted) or no_slot(ledger):
        raise Refusal(f"{edge.name}: {missing}.")
    if not edge.subject:
        return build.but(edges=(*build.edges, wanted))
    if not open_subjects(catalogue, sheet, wanted.key):
        raise Refusal(f"{edge.name}: you have nothing more that it could be taken for.")
    return Browse(_CHOOSING + wanted.key)


def _subject_menus(ledger: Ledger, key: str) -> list[Menu[Build]]:
    build, catalogue = ledger.build, ledger.catalogue
    if key not in catalogue.edges:
        return []
    options = [
        Option(subject, catalogue.subject_name(key, subject))
        for subject in open_subjects(catalogue, ledger.sheet, key)
    ]

    def take(subjects: Sequence[str]) -> Browse[Build]:
        return Browse("", build.but(edges=(*build.edges, TakenEdge(key=key, subject=subjects[0]))))

    parts = shelves({f"Choose what {catalogue.edges[key].name} is for": options})
    return [Menu(f"subject{n}", *part, take) for n, part in enumerate(parts.items())]


def _depth(catalogue: Catalogue, key: str) -> int:
    """How many Edges must come before this one."""
    return max(
        (_depth(catalogue, base) + 1 for base in catalogue.edges[key].requires.edges), default=0
    )
