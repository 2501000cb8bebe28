"""Savage repairs."""

from fractions import Fraction

import pytest

from bot.errors import Refusal
from bot.game.downtime import Tools
from bot.game.repair import Job, chance_within_reach, work
from bot.rules.registry import rule_sets
from tests.scripted import Scripted

RULES = rule_sets()["savage"]


def planned(stats, tools="garage", *, wild_card=True, **job):
    return RULES.repair(RULES.read_stats(stats, None, wild_card), Job(**job), Tools(tools))


@pytest.mark.parametrize(
    ("tools", "plain", "with_mechanic"),
    [("improvised", -4, -2), ("kit", -2, 0), ("shop", -1, 0), ("garage", 0, 0)],
)
@pytest.mark.parametrize(
    ("difficulty", "bonus"),
    [(None, 0), ("trivial", 4), ("easy", 2), ("medium", 0), ("hard", -2), ("very_hard", -4)],
)
def test_the_edges_add_and_mechanic_cancels_only_the_tools(
    tools, plain, with_mechanic, difficulty, bonus
):
    expert = "Repair d8, Edges: Grease Monkey, Mr. Fix It, Mechanic"
    assert planned("Repair d8", tools, difficulty=difficulty).check.modifier == plain + bonus
    assert planned(expert, tools, difficulty=difficulty).check.modifier == with_mechanic + bonus + 4


@pytest.mark.parametrize(
    ("edge", "faces", "minutes", "effect"),
    [
        ("Grease Monkey", (2, 2), [120], "mends 1 Wound"),
        ("Grease Monkey", (6, 2), [120], "mends 2 Wounds"),
        ("Mr. Fix It", (5, 2), [120], "mends 1 Wound"),
        ("Mr. Fix It", (6, 2), [60], "mends 2 Wounds"),
        ("Mechanic", (3, 2, 4, 1), [120, 120], "mends 1 Wound"),
        ("Mechanic", (3, 2, 1, 1), [120, 120], "work stops"),
    ],
)
def test_an_attempt_takes_two_hours_and_mr_fix_it_s_raise_halves_it(edge, faces, minutes, effect):
    plan = planned(f"Repair d8, Edges: {edge}")
    attempts = work(plan, 4, 480, Scripted(*faces))
    assert [attempt.minutes for attempt in attempts] == minutes
    assert effect in plan.effect(attempts[-1].verdict)


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ({}, 1 - Fraction(3, 8) * Fraction(3, 6)),
        ({"tools": "improvised"}, 1 - Fraction(7, 8) * Fraction(31, 36)),
        ({"difficulty": "trivial"}, 1 - Fraction(1, 8) * Fraction(1, 6)),
        ({"wild_card": False}, Fraction(5, 8)),
        ({"wild_card": False, "difficulty": "trivial"}, 1 - Fraction(1, 8) * Fraction(1, 6)),
    ],
)
def test_the_chance_counts_aces_and_critical_failures(options, chance):
    assert chance_within_reach(planned("Repair d8", **options).check) == chance


@pytest.mark.parametrize(
    ("skill", "name", "modifier"),
    [
        (None, "Repair (Engines)", 0),
        ("repair", "Repair (Engines)", 0),
        ("weapons", "Repair (Weapons)", 0),
        ("Repair Weapons", "Repair (Weapons)", 0),
        ("Repair: Weapons", "Repair (Weapons)", 0),
        ("Repair (Weapons)", "Repair (Weapons)", 0),
        ("Electronics", "Repair (Electronics)", -2),
    ],
)
def test_a_job_may_name_its_specialization(skill, name, modifier):
    check = planned("Repair (Engines, Weapons) d8", skill=skill).check
    assert (check.name, check.modifier) == (name, modifier)


@pytest.mark.parametrize("skill", ["Driving", "Trade (Welding)"])
def test_another_skill_is_not_taken_for_a_specialization(skill):
    with pytest.raises(Refusal, match="always rolls Repair"):
        planned("Repair (Engines) d8, Driving d8", skill=skill)
