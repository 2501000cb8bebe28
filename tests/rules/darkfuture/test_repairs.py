"""The house ruling on Dark Future repairs."""

from fractions import Fraction
from itertools import product

import pytest

from bot.errors import Refusal
from bot.game.downtime import Tools
from bot.game.repair import Job, chance_within_reach, work
from bot.rules.registry import rule_sets
from tests.scripted import Scripted

RULES = rule_sets()["darkfuture"]
DIFFICULTIES = {"trivial": 3, "easy": 1, "medium": 0, "hard": -1, "very_hard": -2}
TOOLS = {"improvised": -2, "kit": 0, "shop": 2, "garage": 2}


def planned(stats, difficulty, tools="kit", **job):
    sheet = RULES.read_stats(stats, None, None)
    return RULES.repair(sheet, Job(difficulty=difficulty, **job), Tools(tools))


@pytest.mark.parametrize(("difficulty", "tools"), list(product(DIFFICULTIES, TOOLS)))
def test_the_chance_of_an_hour_s_work_matches_counting(difficulty, tools):
    for level in range(7):
        plan = planned(f"Mechanic {level}", difficulty, tools)
        bonus = level + DIFFICULTIES[difficulty] + TOOLS[tools]
        hits = sum(face + bonus >= 6 for face in range(2, 7))
        assert (plan.check.modifier, plan.minutes) == (bonus, 60)
        if hits:
            assert chance_within_reach(plan.check) == Fraction(hits, 6)
        else:
            with pytest.raises(Refusal, match="out of reach"):
                chance_within_reach(plan.check)


@pytest.mark.parametrize(
    ("tools", "faces", "effect"),
    [
        ("kit", (1, 4, 5), "restores 1 DP or 3 points of armor"),
        ("garage", (1, 2, 6), "restores 1 DP"),
        ("improvised", (2, 1), "loses 1 DP, and the work stops"),
    ],
)
def test_work_goes_on_until_it_succeeds_or_is_botched(tools, faces, effect):
    plan = planned("Mechanic 1", "medium", tools)
    attempts = work(plan, 8, 480, Scripted(*faces))
    assert len(attempts) == len(faces)
    assert effect in plan.effect(attempts[-1].verdict)


def test_a_critical_success_counts_as_two():
    plan = planned("Mechanic 1", "trivial")
    (attempt,) = work(plan, 8, 480, Scripted(6))
    assert "2 DP or 6 points of armor" in plan.effect(attempt.verdict)


def test_another_general_skill_may_do_the_work():
    assert planned("Mechanic 1, Welding 3", "medium", skill="weld").check.modifier == 3


@pytest.mark.parametrize("skill", ["Drive", "Gunner"])
def test_vehicle_and_combat_skills_repair_nothing(skill):
    with pytest.raises(Refusal, match="takes a general skill"):
        planned("Drive 3, Gunner 3", "easy", skill=skill)
