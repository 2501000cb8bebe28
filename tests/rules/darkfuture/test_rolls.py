"""The general chart, combat skills, and which skill a name means."""

import pytest

from bot.errors import Refusal
from bot.game.check import Intent, resolve
from bot.rules.registry import rule_sets
from tests.checking import check_of
from tests.scripted import Scripted

RULES = rule_sets()["darkfuture"]
SHEET = RULES.read_stats("Drive 3, Gunner 2, Mechanic 1, Biker 4, Fast Talk 5", None, None)


def rolled(what, face, mod=0, tn=None, sheet=SHEET):
    check = check_of(RULES, sheet, Intent(what, mod, tn))
    (score,) = resolve(check, Scripted(face)).result.throws[0].scores
    return score.total, score.verdict and str(score.verdict)


@pytest.mark.parametrize("skill", ["Drive", "Biker", "Trucker", "Jetcopter", "Research", "Cooking"])
@pytest.mark.parametrize(
    ("total", "outcome"),
    [
        (-1, "Critical Failure"),
        (0, "Critical Failure"),
        (1, "Failure"),
        (5, "Failure"),
        (6, "Success"),
        (9, "Success"),
        (10, "Critical Success"),
        (14, "Critical Success"),
    ],
)
def test_vehicle_and_general_skills_are_read_on_the_chart(skill, total, outcome):
    sheet = RULES.read_stats(f"{skill} 2", None, None)
    assert rolled(skill, 6, mod=total - 8, sheet=sheet) == (total, outcome)


@pytest.mark.parametrize(
    ("mod", "total", "outcome"),
    [
        (0, 6, "Failure"),
        (4, 10, "Failure"),
        (-5, 1, "Failure"),
        (-6, 0, "Critical Failure"),
        (-7, -1, "Critical Failure"),
    ],
)
def test_a_natural_one_fails_and_is_critical_at_zero_or_less(mod, total, outcome):
    assert rolled("Fast Talk", 1, mod) == (total, outcome)


@pytest.mark.parametrize("skill", ["Close Combat", "Gunner", "Handgunner", "Thrown Weapon"])
@pytest.mark.parametrize(
    ("face", "mod", "tn", "result"),
    [
        (4, 0, None, (6, None)),
        (2, 0, 4, (4, "Success")),
        (2, -1, 4, (3, "Failure")),
        (6, 4, 4, (12, "Success")),
        (2, -4, 4, (0, "Failure")),
        (1, 3, 4, (6, "Failure")),
        (1, 0, None, (3, "Failure")),
    ],
)
def test_a_combat_skill_adds_to_hit_and_never_uses_the_chart(skill, face, mod, tn, result):
    assert rolled(skill, face, mod, tn, RULES.read_stats(f"{skill} 2", None, None)) == result


def test_the_chart_takes_no_other_target():
    with pytest.raises(Refusal, match="takes no tn"):
        rolled("Drive", 3, tn=4)


@pytest.mark.parametrize("what", ["Trucker", "Basket Weaving", "3D Printing", "Diving (general)"])
def test_any_other_skill_is_rolled_at_level_zero(what):
    assert [rolled(what, 5), rolled(what, 6)] == [(5, "Failure"), (6, "Success")]


@pytest.mark.parametrize(
    ("what", "level"),
    [("DRIVING", 3), ("gun", 2), ("Repair", 1), ("Motorbike", 4), ("fasttalk", 5), ("talk", 5)],
)
def test_another_name_for_a_skill_gets_its_level(what, level):
    assert rolled(what, 2)[0] == 2 + level


@pytest.mark.parametrize(
    ("what", "meant"),
    [
        ("Gunnr", "Gunner"),
        ("Fast Talking", "Fast Talk"),
        ("Drive 3", "Drive"),
        ("Drive d6", "Drive"),
        ("Drive (Car)", "Drive"),
        ("Drive check", "Drive"),
        ("Gunner to hit", "Gunner"),
        ("roll fast talk on the guard", "Fast Talk"),
    ],
)
def test_a_near_miss_is_asked_about_and_not_rolled_untrained(what, meant):
    with pytest.raises(Refusal, match=rf"Did you mean {meant}\?.*\(general\)"):
        rolled(what, 3)
