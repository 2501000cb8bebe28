"""Trait rolls and repairs: from a sheet to a check, with every modifier by name."""

import re
from collections.abc import Callable, Iterator, Sequence

from bot.dice import Outcome, Verdict, looks_like_notation
from bot.errors import Refusal
from bot.game.check import Check, Intent, Modifier, Rollable
from bot.game.downtime import Tools
from bot.game.names import find, find_exact, fold, misspelling_of, near_miss
from bot.game.repair import Job, Plan
from bot.game.text import listed, quoted
from bot.game.typed import split_bracket
from bot.rules.savage.catalogue import Catalogue, allowed
from bot.rules.savage.effects import (
    ATTRIBUTES,
    Bonus,
    Cancel,
    Fails,
    Link,
    OnRolls,
    QuickRepair,
    WildDie,
)
from bot.rules.savage.figures import InForce, effects_of, handling, in_force, linked_attribute
from bot.rules.savage.reading import read_specialization, read_trait
from bot.rules.savage.sheet import LOWEST, Sheet, skill_of

_DRIVING = "driving"
_REPAIR = "repair"
_OTHER = "other"  # before a name in brackets, it says that the name is no slip
_SAYS_OTHER = re.compile(rf"(?<=\() *{_OTHER} +", re.IGNORECASE)
_SAYS_REPAIR = re.compile(rf"^{_REPAIR}\b[ :-]*", re.IGNORECASE)

type _RollEffect = InForce[OnRolls]


def rollables(catalogue: Catalogue, sheet: Sheet) -> list[Rollable]:
    skills = sorted(
        sheet.dice.keys() - ATTRIBUTES, key=lambda trait: (":" in trait, -sheet.dice[trait], trait)
    )
    plain = [Rollable(catalogue.trait_name(t), sheet.rating(t)) for t in skills if ":" not in t]
    rest = [*ATTRIBUTES, *(trait for trait in skills if ":" in trait)]
    held = [*plain, *(Rollable(catalogue.trait_name(t), sheet.rating(t)) for t in rest)]
    specialized = [
        Rollable(
            f"{catalogue.trait_name(trait)} ({name})",
            sheet.rating(trait) + ("" if name in known else ", unfamiliar"),
        )
        for trait, known in sheet.specializations.items()
        for name in dict.fromkeys([*known, *catalogue.skills[trait].suggestions])
    ]
    unskilled = [
        Rollable(skill.name, "unskilled")
        for key, skill in allowed(catalogue.skills).items()
        if key not in sheet.dice and not skill.separate
    ]
    return [*held, *unskilled, *specialized]


def trait_check(
    catalogue: Catalogue,
    sheet: Sheet,
    intent: Intent,
    job: Sequence[Modifier] = (),
    tools: Modifier | None = None,
) -> Check:
    trait, named = _read_roll(catalogue, sheet, intent.what)
    known = sheet.specializations.get(trait, ())
    specialization = named or next(iter(known), "")
    tags = {"any", skill_of(trait), f"{trait}/{specialization.casefold()}"}
    effects = list(_matching(catalogue, sheet, trait, tags))
    bonuses = [(each.source, each.effect) for each in effects if isinstance(each.effect, Bonus)]
    unseen = [(n, b) for n, b in bonuses if b.when and not (b.if_defending and intent.defending)]
    modifiers = [
        *_training(catalogue, sheet, trait, specialization, intent.unfamiliar),
        *(
            Modifier(label=name, amount=bonus.amount)
            for name, bonus in bonuses
            if (name, bonus) not in unseen
        ),
        *job,
        *filter(None, [tools]),
    ]
    notes = [f"Not counted: {name}, {b.amount:+} {b.when}." for name, b in unseen]
    if trait == _DRIVING and sheet.vehicle:
        design = catalogue.designs[sheet.vehicle]
        if amount := handling(catalogue, design):
            notes.append(f"Not counted: Handling, {amount:+} to maneuver the {design.name}.")
    if specialization and not named:
        notes.insert(0, f"No specialization named, so this uses the first: {specialization}.")
    return Check(
        name=_label(catalogue, trait, specialization) + (", as a group" if intent.group else ""),
        rating=sheet.rating(trait) if trait in sheet.dice else "unskilled",
        dice=_notation(sheet, trait, effects, intent.group),
        modifiers=(*modifiers, *_cancels(effects, "tools", -tools.amount if tools else 0)),
        cancels=tuple(_cancels(effects, None)),
        doomed_by=next((each.source for each in effects if isinstance(each.effect, Fails)), ""),
        trait=fold(trait),
        label=_label(catalogue, trait, named),
        narrowed=bool(named),
        has_raises=True,
        resisted_by=_resisted_by(catalogue, sheet, trait),
        target=catalogue.numbers.target if intent.target is None else intent.target,
        sheet_notes=tuple(notes),
    )


def _read_roll(catalogue: Catalogue, sheet: Sheet, what: str) -> tuple[str, str]:
    """The trait and specialization in `Shooting (Pistol)`, `shooting pistol` or `Pistol`."""
    if "(" not in what and not find_exact(what, catalogue.trait_index.names):
        what = _with_its_skill(catalogue, sheet, what) or _bracketed(catalogue, sheet, what)
    what, is_other = _SAYS_OTHER.subn("", what)
    trait, bracket = read_trait(catalogue, what, sheet.dice)
    if trait not in sheet.dice and not is_other:
        _ask_about_near_miss(trait.partition(":")[2], _held(sheet, skill_of(trait)))
    if not bracket:
        return trait, ""
    if not catalogue.specializes(trait):
        raise Refusal(f"{catalogue.trait_name(trait)} has no specializations.")
    if "," in bracket or looks_like_notation(bracket):
        example = f"{catalogue.trait_name(trait)} ({_familiar(catalogue, sheet, trait)[0]})"
        raise Refusal(f"A roll names one specialization in its brackets, such as {example}.")
    name = read_specialization(catalogue, trait, bracket, _held(sheet, trait))
    if name not in _familiar(catalogue, sheet, trait) and not is_other:
        _ask_about_near_miss(name, _held(sheet, trait), catalogue.skills[trait].suggestions)
    return trait, name


def _held(sheet: Sheet, skill: str) -> tuple[str, ...]:
    """The character's specializations of a skill, or their languages or trades."""
    separate = (trait.partition(":")[2] for trait in sheet.dice if trait.startswith(f"{skill}:"))
    return (*sheet.specializations.get(skill, ()), *separate)


def _familiar(catalogue: Catalogue, sheet: Sheet, skill: str) -> tuple[str, ...]:
    return (*_held(sheet, skill), *catalogue.skills[skill].suggestions)


def _ask_about_near_miss(name: str, held: Sequence[str], others: Sequence[str] = ()) -> None:
    """A slip would cost a penalty, on dice that then stand."""
    if meant := near_miss(name, held) or misspelling_of(name, others):
        raise Refusal(f"Did you mean {meant}? If not, type {quoted(f'({_OTHER} {name})')}.")


def _with_its_skill(catalogue: Catalogue, sheet: Sheet, what: str) -> str | None:
    """`Pistol` alone is enough for someone who has it, in one skill only."""

    def among(names: Callable[[str], Sequence[str]]) -> list[str]:
        return [
            f"{skill.name} ({name})"
            for key, skill in catalogue.skills.items()
            for name in names(key)
            if fold(name) == fold(what)
        ]

    own = among(lambda key: _held(sheet, key))
    if len(own) == 1:
        return own[0]
    meant = own or among(
        lambda key: catalogue.skills[key].suggestions if catalogue.specializes(key) else ()
    )
    if meant:
        raise Refusal(f"Name the skill too: {listed(meant, 'or')}.")
    return None


def _bracketed(catalogue: Catalogue, sheet: Sheet, what: str) -> str:
    """Without brackets, only a known specialization may follow the skill."""
    words = what.split()
    for length in range(1, len(words)):
        start, rest = " ".join(words[:length]), " ".join(words[length:])
        skill = find_exact(start, catalogue.trait_index.names)
        if skill in catalogue.skills:
            known = {name: name for name in _familiar(catalogue, sheet, skill)}
            if find(rest, known):
                return f"{start} ({rest})"
    return what


def _matching(
    catalogue: Catalogue, sheet: Sheet, trait: str, tags: set[str]
) -> Iterator[_RollEffect]:
    for each in in_force(catalogue, sheet):
        effect = each.effect
        if isinstance(effect, OnRolls) and (
            tags.intersection(effect.to) or ("subject" in effect.to and each.subject == trait)
        ):
            yield InForce(each.source, each.subject, effect)


def _training(
    catalogue: Catalogue, sheet: Sheet, trait: str, specialization: str, unfamiliar: int | None
) -> Iterator[Modifier]:
    known = sheet.specializations.get(trait)
    lacks_it = bool(known and specialization not in known)
    if unfamiliar and not lacks_it:
        raise Refusal(
            "The unfamiliar option sets the penalty for a specialization that the character "
            "lacks. Name one, such as Shooting (Artillery), or leave the option out."
        )
    if trait not in sheet.dice:
        yield Modifier(label="Unskilled", amount=catalogue.numbers.unskilled_penalty)
    if trait in sheet.die_modifiers:
        label = f"{catalogue.trait_name(trait)} {sheet.rating(trait)}"
        yield Modifier(label=label, amount=sheet.die_modifiers[trait])
    if lacks_it:
        penalty = unfamiliar or catalogue.numbers.unfamiliar_penalty
        yield Modifier(label=f"No {specialization} specialization", amount=penalty)


def _cancels(
    effects: Sequence[_RollEffect], only: str | None, penalty: int | None = None
) -> Iterator[Modifier]:
    for each in effects:
        if isinstance(each.effect, Cancel) and each.effect.only == only:
            amount = each.effect.amount if penalty is None else min(each.effect.amount, penalty)
            if amount > 0:
                yield Modifier(label=f"{each.source} (cancels penalties)", amount=amount)


def _label(catalogue: Catalogue, trait: str, specialization: str) -> str:
    name = catalogue.trait_name(trait)
    return f"{name} ({specialization})" if specialization else name


def _resisted_by(catalogue: Catalogue, sheet: Sheet, trait: str) -> str:
    if trait in ATTRIBUTES:
        return ""
    return linked_attribute(catalogue, effects_of(Link, catalogue, sheet), trait).title()


def _notation(sheet: Sheet, trait: str, effects: Sequence[_RollEffect], group: bool) -> str:
    sides = sheet.dice.get(trait, LOWEST)
    if group and sheet.wild_card:
        raise Refusal("A group roll is for a savage NPC that is not a Wild Card.")
    if not (sheet.wild_card or group):  # Extras who roll as a group get a Wild Die
        return f"e{sides}"
    wild = [each.effect.sides for each in effects if isinstance(each.effect, WildDie)]
    return f"s{sides}w{max(wild)}" if wild else f"s{sides}"


def repair_plan(catalogue: Catalogue, sheet: Sheet, job: Job, tools: Tools) -> Plan:
    table = catalogue.repair
    intent = Intent(f"{_REPAIR} ({_repair_specialization(catalogue, sheet, job.skill or '')})")
    rated = [job.difficulty.modifier(table.difficulty)] if job.difficulty else []
    check = trait_check(catalogue, sheet, intent, rated, tools.modifier(table.tools))
    quick = effects_of(QuickRepair, catalogue, sheet)
    return Plan(check, table.minutes, _mended, table.minutes // 2 if quick else None)


def _repair_specialization(catalogue: Catalogue, sheet: Sheet, text: str) -> str:
    """From `Weapons`, `Repair (Weapons)` or `repair weapons`."""
    name, bracket = split_bracket(_SAYS_REPAIR.sub("", text.strip()))
    is_familiar = find_exact(name, {each: each for each in _familiar(catalogue, sheet, _REPAIR)})
    if (name and bracket) or (find_exact(name, catalogue.trait_index.names) and not is_familiar):
        raise Refusal(
            "A savage repair always rolls Repair. With skill, name one of its specializations, "
            f"such as {_familiar(catalogue, sheet, _REPAIR)[0]}."
        )
    return bracket or name


def _mended(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.CRITICAL_FAILURE:
        return "The work stops, and the GM says what went wrong."
    if verdict.outcome is Outcome.FAILURE:
        return ""
    return (
        "That mends 2 Wounds, the most for one attempt."
        if verdict.raises
        else "That mends 1 Wound."
    )
