"""The Mechanic chart, as the source text prints it."""

from fractions import Fraction
from itertools import product

import pytest

from bot.errors import Refusal
from bot.game.downtime import Tools
from bot.game.repair import Job, chance_within_reach, work
from bot.rules.registry import rule_sets
from tests.scripted import Scripted

RULES = rule_sets()["classic"]
MECHANICS = ["Driver 0", "Mechanic 0", "Mechanic 1", "Mechanic 2", "Mechanic 3"]
CHART = {
    "trivial": "2 1 1 1 1",
    "easy": "11 9 7 5 3",
    "medium": "X 11 9 7 5",
    "hard": "X 12 11 9 7",
    "very_hard": "X X 13 11 11",
}
TOOLS = {"improvised": -2, "kit": 0, "shop": 2, "garage": 2}
CELLS = [
    (difficulty, stats, cell)
    for difficulty, row in CHART.items()
    for stats, cell in zip(MECHANICS, row.split(), strict=True)
]
THROWS = list(product(range(1, 7), repeat=2))


def planned(stats, difficulty, tools="kit", **job):
    sheet = RULES.read_stats(stats, None, None)
    return RULES.repair(sheet, Job(difficulty=difficulty, **job), Tools(tools))


@pytest.mark.parametrize(("difficulty", "stats", "cell"), [c for c in CELLS if c[2] != "X"])
def test_each_cell_is_plain_arithmetic_with_every_tool(difficulty, stats, cell):
    for tools, bonus in TOOLS.items():
        plan = planned(stats, difficulty, tools)
        hits = [faces for faces in THROWS if sum(faces) + bonus >= int(cell)]
        attempts = {faces: work(plan, 1, 60, Scripted(*faces))[0] for faces in THROWS}
        assert plan.check.target == int(cell)
        assert [faces for faces in THROWS if attempts[faces].verdict.outcome.succeeded] == hits
        if hits:
            assert chance_within_reach(plan.check) == Fraction(len(hits), 36)
        else:
            with pytest.raises(Refusal, match=f"out of reach: it needs {cell}"):
                chance_within_reach(plan.check)


@pytest.mark.parametrize(("difficulty", "stats"), [c[:2] for c in CELLS if c[2] == "X"])
@pytest.mark.parametrize("tools", TOOLS)
def test_an_x_is_impossible_whatever_the_tools(difficulty, stats, tools):
    needed = 1 if difficulty == "very_hard" else 0
    with pytest.raises(Refusal, match=f"impossible.*needs Mechanic Level {needed}"):
        planned(stats, difficulty, tools)


def test_an_attempt_takes_an_hour_and_half_that_at_mechanic_three():
    assert [planned(stats, "easy").minutes for stats in MECHANICS] == [60, 60, 60, 60, 30]


def test_a_job_needs_its_difficulty():
    with pytest.raises(Refusal, match="how hard the job is"):
        planned("Mechanic 1", None)


def test_no_other_skill_repairs():
    with pytest.raises(Refusal, match="always uses Mechanic"):
        planned("Gunner 2", "easy", skill="Gunner")
