"""What Edges, Hindrances and gear do to a roll. The values are the CSV tables' and rulings'."""

import pytest

from bot.game.check import Intent
from bot.rules.registry import rule_sets
from bot.rules.savage.catalogue import allowed
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.sheet import TakenEdge
from tests.checking import check_of

RULES = rule_sets()["savage"]
CATALOGUE = RULES.catalogue
SKILLS = [skill for skill in allowed(CATALOGUE.skills).values() if not skill.separate]
TRAITS = [*(attribute.title() for attribute in ATTRIBUTES), *(skill.name for skill in SKILLS)]
TRAINED = RULES.read_stats(", ".join(f"{trait} d6" for trait in TRAITS), None, True)

ALWAYS = {
    "Edges: Alertness": {"Notice": 2},
    "Edges: Grease Monkey": {"Repair": 2},
    "Edges: Healer": {"Healing": 2},
    "Edges: Investigator": {"Research": 2},
    "Edges: Menacing": {"Intimidation": 2},
    "Edges: Mr. Fix It": {"Repair": 2},
    "Edges: One Liner Ace": {"Taunt": 1},
    "Edges: Thief": {"Thievery": 1},
    "Edges: Woodsman": {"Survival": 2},
    "Hindrances: Clueless (Major)": {"Common Knowledge": -1, "Notice": -1},
    "Hindrances: Clumsy (Major)": {"Athletics": -2, "Stealth": -2},
    "Hindrances: Elderly (Major)": {"Agility": -1, "Strength": -1, "Vigor": -1},
    "Hindrances: Mean (Minor)": {"Persuasion": -1},
    "Hindrances: Mild Mannered (Minor)": {"Intimidation": -2},
    "Hindrances: Slow (Major)": {"Athletics": -2},
    "Hindrances: Ugly (Minor)": {"Persuasion": -1},
    "Hindrances: Ugly (Major)": {"Persuasion": -2},
    "Gear: Survival Knife": {"Survival": 1},
}


def modifiers(stats, what, mod=0):
    check = check_of(RULES, RULES.read_stats(stats, TRAINED, None), Intent(what, mod))
    return {each.label: each.amount for each in check.applied}


def each_entry_alone():
    for key, edge in allowed(CATALOGUE.edges).items():
        yield f"Edges: {edge.name}", TRAINED.but(edges=(TakenEdge(key=key),))
    for key, hindrance in allowed(CATALOGUE.hindrances).items():
        for severity in hindrance.grades:
            name = CATALOGUE.hindrance_name(key, severity)
            yield f"Hindrances: {name}", TRAINED.but(hindrances={key: severity})
    for key, item in CATALOGUE.gear.items():
        yield f"Gear: {item.name}", TRAINED.but(gear={key: 1})


def test_only_the_unconditional_entries_of_the_whole_catalogue_change_a_roll():
    found = {}
    for entry, sheet in each_entry_alone():
        totals = {trait: RULES.check(sheet, Intent(trait)).modifier for trait in TRAITS}
        if any(totals.values()):
            found[entry] = {trait: total for trait, total in totals.items() if total}
    assert found == ALWAYS


@pytest.mark.parametrize("entry", ALWAYS)
def test_each_modifier_carries_its_entry_s_name(entry):
    name = entry.partition(": ")[2].partition(" (")[0]
    for trait, amount in ALWAYS[entry].items():
        assert modifiers(entry, trait) == {name: amount}


@pytest.mark.parametrize(
    ("stats", "what", "other", "expected"),
    [
        ("Edges: Free Runner", "Athletics (Climbing)", "Athletics (Throwing)", 2),
        ("Edges: Martial Artist", "Fighting (Unarmed)", "Fighting (Knife)", 1),
        ("Edges: Thief", "Stealth (Urban)", "Stealth (Wilderness)", 1),
        ("Edges: Woodsman", "Stealth (Wilderness)", "Stealth (Urban)", 2),
        ("Hindrances: Can't Swim", "Athletics (Swimming)", "Athletics (Running)", -2),
        ("Hindrances: Hard of Hearing (Minor)", "Notice (Hearing)", "Notice (Sight)", -4),
        ("Edges: Scholar (Science)", "Science", "Academics", 2),
    ],
)
def test_a_narrow_modifier_counts_only_where_it_belongs(stats, what, other, expected):
    assert list(modifiers(stats, what).values()) == [expected]
    assert modifiers(stats, other) == {}


@pytest.mark.parametrize(
    ("stats", "what", "note"),
    [
        ("Edges: Defensive Driver", "Driving", "Defensive Driver, +2"),
        ("Edges: Attractive, Very Attractive", "Persuasion", "Very Attractive, +2"),
        ("Edges: Famous, Fame", "Persuasion", "Famous, +2"),
        ("Hindrances: Phobia (Major)", "Spirit", "Phobia, -2"),
        ("Language (Sign) d6, Edges: Liquid Courage", "Sign", "Liquid Courage, -1"),
    ],
)
def test_a_conditional_modifier_is_mentioned_once_and_not_counted(stats, what, note):
    check = RULES.check(RULES.read_stats(stats, TRAINED, None), Intent(what))
    assert check.modifiers == ()
    assert len(check.sheet_notes) == 1
    assert check.sheet_notes[0].startswith(f"Not counted: {note}")


def test_an_improved_edge_replaces_its_base():
    stats = "Edges: Martial Artist, Martial Warrior"
    assert modifiers(stats, "Fighting (Unarmed)") == {"Martial Warrior": 2}


def test_different_entries_add_and_none_counts_twice():
    stats = "Hindrances: Mean, Mean, Ugly (Major), Gear: Survival Knife x2, Edges: Woodsman"
    assert modifiers(stats, "Persuasion") == {"Mean": -1, "Ugly": -2}
    assert modifiers(stats, "Survival") == {"Woodsman": 2, "Survival Knife": 1}


@pytest.mark.parametrize("skill", ["Boating", "Driving", "Piloting"])
@pytest.mark.parametrize(("mod", "net"), [(2, 2), (0, 0), (-1, 0), (-2, 0), (-3, -1)])
def test_ace_cancels_up_to_two_points_and_is_never_a_bonus(skill, mod, net):
    assert sum(modifiers("Edges: Ace", skill, mod).values()) == net


def test_ace_cancels_a_penalty_that_a_bonus_would_hide():
    assert sum(modifiers("Driving (Car) d8, Edges: Ace", "Driving (Bus)", 2).values()) == 2


def test_ace_does_nothing_for_other_skills():
    assert modifiers("Edges: Ace", "Shooting", -2) == {"Situation": -2}
