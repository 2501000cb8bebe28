"""What an Edge asks of a character. Rank is left out: Born a Hero ignores it at creation."""

from collections.abc import Iterable, Iterator

from bot.game.text import listed
from bot.rules.savage.catalogue import Catalogue, allowed
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.entries import Edge
from bot.rules.savage.sheet import Sheet, TakenEdge, skill_of


def subjects(catalogue: Catalogue, edge: Edge, held: Iterable[str]) -> list[str]:
    """All that the Edge could be taken for, given the traits that a character holds."""
    skills = [key for key, skill in allowed(catalogue.skills).items() if not skill.separate]
    skills += [trait for trait in held if ":" in trait]
    match edge.subject:
        case "trait":
            return [*ATTRIBUTES, *skills]
        case "smarts_skill":
            return [s for s in skills if catalogue.skills[skill_of(s)].attribute == "smarts"]
        case "weapon":
            return [key for key, item in catalogue.gear.items() if item.weapon]
        case "vehicle":
            return list(catalogue.designs)
        case None:
            return []


def open_subjects(catalogue: Catalogue, sheet: Sheet, key: str) -> list[str]:
    """What this character could take the Edge for now."""
    return [
        subject
        for subject in subjects(catalogue, catalogue.edges[key], sheet.dice)
        if not obstacle(catalogue, sheet, TakenEdge(key=key, subject=subject))
    ]


def obstacle(catalogue: Catalogue, sheet: Sheet, wanted: TakenEdge) -> str:
    """Why the Edge is out of reach, or nothing. With no subject, any subject will do."""
    edge = catalogue.edges[wanted.key]
    if edge.banned:
        return f"banned. {edge.banned.removesuffix('.')}"
    again = [taken for taken in sheet.edges if taken.key == wanted.key]
    if again and (not edge.repeatable or (wanted.subject and wanted in again)):
        return "already taken"
    for key in sheet.hindrances:
        if wanted.key in catalogue.hindrances[key].excludes:
            return f"cannot go with {catalogue.hindrances[key].name}"
    return ". Also ".join(_unmet(catalogue, sheet, wanted))


def _unmet(catalogue: Catalogue, sheet: Sheet, wanted: TakenEdge) -> Iterator[str]:
    edge = catalogue.edges[wanted.key]
    needs = edge.requires
    dice, any_of = dict(needs.traits), needs.any_trait
    if needs.subject_die and wanted.subject:
        weapon = catalogue.gear[wanted.subject].weapon if edge.subject == "weapon" else None
        dice[weapon.skill if weapon else wanted.subject] = needs.subject_die
        any_of = {}  # the subject has settled which
    elif needs.subject_die and max(sheet.dice.values()) < needs.subject_die and not any_of:
        yield f"needs a trait at d{needs.subject_die}; your best is d{max(sheet.dice.values())}"
    for trait, sides in dice.items():
        if sheet.dice.get(trait, 0) < sides:
            yield f"needs {catalogue.trait_name(trait)} d{sides}; you have {_die(sheet, [trait])}"
    if any_of and all(sheet.dice.get(t, 0) < n for t, n in any_of.items()):
        either = [f"{catalogue.trait_name(t)} d{n}" for t, n in any_of.items()]
        yield f"needs {listed(either, 'or')}; you have {_die(sheet, any_of)}"
    for key in needs.edges:
        subject = wanted.subject if catalogue.edges[key].subject else None
        if not any(taken.key == key and subject in (None, taken.subject) for taken in sheet.edges):
            yield f"needs the Edge {catalogue.edge_name(TakenEdge(key=key, subject=subject))}"
    if needs.any_hindrance and sheet.hindrances.keys().isdisjoint(needs.any_hindrance):
        either = [catalogue.hindrances[key].name for key in needs.any_hindrance]
        yield f"needs the Hindrance {listed(either, 'or')}"
    if needs.wild_card and not sheet.wild_card:
        yield "needs a Wild Card"


def _die(sheet: Sheet, traits: Iterable[str]) -> str:
    best = max(sheet.dice.get(trait, 0) for trait in traits)
    return f"d{best}" if best else "none"
