"""A savage sheet in words."""

from bot.game.sheet import Line, Section
from bot.game.text import dollars
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.figures import figures, vehicle_figures
from bot.rules.savage.sheet import Sheet


def sections(catalogue: Catalogue, sheet: Sheet) -> list[Section]:
    who = [
        "Human Wild Card" if sheet.wild_card else "Human Extra",
        sheet.concept,
        f"Driven by: {', '.join(sheet.motivations)}" if sheet.motivations else "",
    ]
    gear = [Line(catalogue.item_name(*held)) for held in sheet.gear.items()]
    gear += [Line(f"{name} (no stats)") for name in sheet.other_gear]
    return [
        Section("Concept", [Line(text) for text in who if text]),
        Section(
            "Attributes",
            [Line(f"{trait.title()} {sheet.rating(trait)}") for trait in ATTRIBUTES],
            inline=True,
        ),
        Section("Derived figures", figure_lines(catalogue, sheet), inline=True),
        Section("Skills", [Line(text) for text in skill_texts(catalogue, sheet)]),
        Section(
            "Hindrances",
            [
                Line(catalogue.hindrance_name(*held), catalogue.hindrance_summary(*held))
                for held in sheet.hindrances.items()
            ],
        ),
        Section(
            "Edges",
            [Line(catalogue.edge_name(e), catalogue.edges[e.key].summary) for e in sheet.edges],
        ),
        Section("Gear", [*gear, Line(f"Cash: {dollars(sheet.money)}")], inline=True),
        Section("Vehicle", _vehicle_lines(catalogue, sheet)),
    ]


def figure_lines(catalogue: Catalogue, sheet: Sheet) -> list[Line]:
    derived = figures(catalogue, sheet)
    return [
        Line(f"Pace {derived.pace} (run {derived.running_die})"),
        Line(f"Parry {derived.parry}"),
        Line(f"Toughness {derived.toughness}" + (f" ({derived.armor})" if derived.armor else "")),
        Line(f"Size {derived.size}"),
    ]


def skill_texts(catalogue: Catalogue, sheet: Sheet) -> list[str]:
    """`Shooting (Pistol, Rifle) d8`, in alphabetical order."""
    texts = []
    for trait in sheet.dice.keys() - ATTRIBUTES:
        known = sheet.specializations.get(trait)
        bracket = f" ({', '.join(known)})" if known else ""
        texts.append(f"{catalogue.trait_name(trait)}{bracket} {sheet.rating(trait)}")
    return sorted(texts)


def _vehicle_lines(catalogue: Catalogue, sheet: Sheet) -> list[Line]:
    if sheet.vehicle is None:
        return []
    design = catalogue.designs[sheet.vehicle]
    return [Line(design.name, f"{vehicle_figures(catalogue, design)}; {design.weapons}")]
