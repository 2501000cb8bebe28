"""Reads one typed trait, Edge, Hindrance or item, for the wizard, NPCs and rolls alike."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot import limits
from bot.errors import Refusal
from bot.game.names import find, find_exact, fold, misspelling_of, pick
from bot.game.text import listed, quoted, term
from bot.game.typed import split_bracket
from bot.rules.savage.catalogue import Catalogue, allowed
from bot.rules.savage.entries import Severity
from bot.rules.savage.requirements import subjects
from bot.rules.savage.sheet import DICE, TakenEdge, skill_of

_DIE = r"d ?(?P<sides>[0-9]{1,3})(?: ?(?P<modifier>[+-] ?[0-9]{1,2}))?"
_RATING = re.compile(rf"[ :=-]{_DIE}$|[ :=](?P<number>[0-9]{{1,3}})$", re.IGNORECASE)
_AFTER_A_DIE = re.compile(
    r"(\bd[0-9]{1,3}(?:[+-][0-9]{1,2})?(?: ?\([^()]*+\))?)"
    r"[ .&/]++(?:and )?(?=[^\W\d])(?![^()]*+\))",
    re.IGNORECASE,
)
_ANY_DIE = re.compile(r"\bd[0-9]{1,2}\b", re.IGNORECASE)
_HAS_A_DIE = re.compile(rf"[ :=]{_DIE}$", re.IGNORECASE)
_SEVERITY = re.compile(r"\b(minor|major)\b", re.IGNORECASE)
_QUANTITY = re.compile(
    r"^(?P<first>[0-9]{1,9}) ?[x×]? (?=\D)|(?: x|×) ?(?P<last>[0-9]{1,9})$", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Rated:
    trait: str
    sides: int
    modifier: int
    specializations: tuple[str, ...]


def has_a_die(entry: str) -> bool:
    return bool(_HAS_A_DIE.search(split_bracket(entry)[0]))


def read_trait(catalogue: Catalogue, text: str, held: Iterable[str]) -> tuple[str, str]:
    """The trait that `text` names, and what is left in its brackets."""
    name, bracket = split_bracket(text)
    separate = [*(trait for trait in held if ":" in trait), *catalogue.separate_skills]
    by_subject = {trait.partition(":")[2]: trait for trait in separate}
    key = (
        find_exact(name, catalogue.trait_index.names)
        or find_exact(name, by_subject)
        or catalogue.trait_index.pick(name)
    )
    skill = catalogue.skills.get(key)
    if skill is None or not skill.separate:
        return key, bracket
    if not bracket:
        raise Refusal(f"Say which, such as {skill.name} ({skill.suggestions[0]}).")
    same_skill = {trait.partition(":")[2]: trait for trait in separate if skill_of(trait) == key}
    return find(bracket, same_skill) or f"{key}:{term(bracket, f'A {skill.name.lower()}')}", ""


def read_rated(catalogue: Catalogue, entry: str, held: Iterable[str]) -> list[Rated]:
    """`Shooting (Pistol) d6`, or several such when the commas were left out."""
    parts = _AFTER_A_DIE.sub("\\1\n", entry).split("\n")
    return [_read_one_rated(catalogue, part, held) for part in parts]


def _read_one_rated(catalogue: Catalogue, entry: str, held: Iterable[str]) -> Rated:
    text, bracket = split_bracket(entry)
    match = _RATING.search(text)
    if not match:
        catalogue.trait_index.find(text)  # a ban is the more useful thing to hear
        raise Refusal(f"{quoted(entry)} needs a name and a die, such as Driving d8.")
    trait, bracket = read_trait(catalogue, f"{text[: match.start()]} ({bracket})", held)
    sides = int(match["sides"] or match["number"])
    if sides not in DICE:
        raise Refusal(f"{quoted(entry)}: the dice are d4, d6, d8, d10 and d12.")
    modifier = int((match["modifier"] or "0").replace(" ", ""))
    return Rated(trait, sides, modifier, read_specializations(catalogue, trait, bracket))


def read_specializations(catalogue: Catalogue, trait: str, text: str) -> tuple[str, ...]:
    names = [name for name in re.split("[,;]", text) if name.strip()]
    if names and not catalogue.specializes(trait):
        raise Refusal(f"{catalogue.trait_name(trait)} has no specializations.")
    known: list[str] = []
    for name in names:
        if _ANY_DIE.search(name):
            raise Refusal(
                f"{quoted(name)}: a die goes outside the brackets, as in Driving (Car) d8."
            )
        for part in _parted(name, catalogue.skills[trait].suggestions):
            known.append(read_specialization(catalogue, trait, part, known))
            _refuse_slip(known[-1], catalogue.skills[trait].suggestions)
    return tuple(dict.fromkeys(known))


def _refuse_slip(name: str, suggestions: Sequence[str]) -> None:
    """A misspelt Pistol would cost its owner the penalty on every roll with a pistol."""
    if name not in suggestions and (meant := misspelling_of(name, suggestions)):
        raise Refusal(f"Did you mean {meant}? If not, give {quoted(name)} a more distinct name.")


def _parted(text: str, suggestions: Sequence[str]) -> list[str]:
    """`Pistol/Rifle` and `Pistol Rifle` are two specializations, but `Road Maps` is one."""
    known = {name: name for name in suggestions}
    for parts in (re.split(r"[/&+]|\band\b", text), text.split()):
        if all(find_exact(part, known) for part in parts):
            return parts
    return [text]


def read_specialization(catalogue: Catalogue, skill: str, text: str, held: Sequence[str]) -> str:
    """Any text is a specialization, but `pistols` and `pist` both mean Pistol."""
    known = {name: name for name in (*catalogue.skills[skill].suggestions, *held)}
    return (
        find_exact(text, {name: name for name in held})
        or find_exact(text, known)
        or find_exact(fold(text).removesuffix("s"), known)
        or find(text, known)
        or term(text, "A specialization")
    )


def read_edge(catalogue: Catalogue, entry: str, held: Iterable[str] = ()) -> TakenEdge:
    name, _, bracket = entry.partition("(")
    key = catalogue.edge_index.pick(name)
    edge = catalogue.edges[key]
    subject, _, rest = bracket.rpartition(")") if ")" in bracket else (bracket, "", "")
    if rest:
        raise Refusal(f"{quoted(entry)} needs a comma before {quoted(rest)}.")
    if edge.subject is None:
        if subject:
            raise Refusal(f"Type just {edge.name}, and keep {quoted(subject)} in the notes.")
        return TakenEdge(key=key)
    names = {catalogue.subject_name(key, each): each for each in subjects(catalogue, edge, ())}
    if not subject:
        raise Refusal(f"Say what it is for, such as {edge.name} ({next(iter(names))}).")
    if edge.subject in ("trait", "smarts_skill"):
        trait = read_trait(catalogue, subject, held)[0]
        names = {catalogue.trait_name(each): each for each in subjects(catalogue, edge, [trait])}
        subject = catalogue.trait_name(trait)
    return TakenEdge(key=key, subject=pick(subject, names, f"choice for {edge.name}"))


def read_hindrance(catalogue: Catalogue, entry: str) -> tuple[str, Severity]:
    name, detail = split_bracket(_SEVERITY.sub("", entry))
    if not name:
        raise Refusal(f"{quoted(entry)} needs its Hindrance, with no comma, as in Wanted (Minor).")
    key = catalogue.hindrance_index.pick(name)
    hindrance = catalogue.hindrances[key]
    if detail := detail.strip(" ,:-"):
        raise Refusal(f"Keep {quoted(detail)} in the notes, and leave it out of {hindrance.name}.")
    typed = {word.lower() for word in _SEVERITY.findall(entry)}
    fitting = [severity for severity in hindrance.grades if typed <= {severity}]
    if len(fitting) != 1:
        forms = [catalogue.hindrance_name(key, severity) for severity in hindrance.grades]
        raise Refusal(f"{quoted(entry)} must be {listed(forms, 'or')}.")
    return key, fitting[0]


def read_item(catalogue: Catalogue, entry: str) -> tuple[str, int]:
    """An item's key, and how many. A kind of weapon is not taken for the item it abbreviates."""
    name, quantity = read_quantity(entry)
    of_that_kind = [
        item.name
        for item in allowed(catalogue.gear).values()
        if item.weapon and fold(item.weapon.specialization) == fold(name)
    ]
    if len(of_that_kind) > 1 and not find_exact(name, catalogue.gear_index.names):
        raise Refusal(f"{quoted(name)} could be {listed(of_that_kind, 'or')}. Which do you mean?")
    singular = find_exact(fold(name).removesuffix("s"), catalogue.gear_index.names)
    key = singular or catalogue.gear_index.pick(name)
    return key, boxes(catalogue, key, entry, quantity)


def boxes(catalogue: Catalogue, key: str, entry: str, quantity: int) -> int:
    """`25 Shotgun Shells` is one box of them."""
    counts_rounds = re.match(rf"{quantity} (?![x×] )", entry)
    return 1 if counts_rounds and catalogue.gear[key].name.endswith(f"({quantity})") else quantity


def read_quantity(entry: str) -> tuple[str, int]:
    """`Knife x2` and `2 Knife` give `Knife` and 2."""
    match = _QUANTITY.search(entry)
    if not match:
        return entry, 1
    quantity = int(match["first"] or match["last"])
    if not 1 <= quantity <= limits.QUANTITY:
        raise Refusal(f"{quoted(entry)}: a quantity is from 1 to {limits.QUANTITY}.")
    return entry[: match.start()] + entry[match.end() :], quantity
