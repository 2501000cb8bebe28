"""Classic to-hit and reflex rolls."""

import pytest

from bot.dice import Outcome
from bot.errors import Refusal
from bot.game.check import Intent, resolve
from bot.rules.registry import rule_sets
from tests.checking import check_of
from tests.scripted import Scripted

RULES = rule_sets()["classic"]


def rolled(stats, what, *faces, mod=0, tn=None):
    check = check_of(RULES, RULES.read_stats(stats, None, None), Intent(what, mod, tn))
    thrown = resolve(check, Scripted(*faces))
    assert thrown.faces == faces
    return check, thrown.result.throws[0].scores[0]


def handling(stats, what, face, **options):
    check, score = rolled(stats, what, face, **options)
    assert score.verdict is None
    return check.band(score.total).text


@pytest.mark.parametrize(
    ("stats", "total"),
    [("Driver 2", 4), ("Gunner 0", 7), ("Gunner 1", 8), ("Gunner 2", 9), ("Gunner 7", 14)],
)
def test_a_gunner_adds_their_level_and_anyone_else_subtracts_three(stats, total):
    _, score = rolled(stats, "Gunner", 3, 4)
    assert (score.total, score.verdict) == (total, None)


@pytest.mark.parametrize(
    ("stats", "faces", "mod", "tn", "verdict"),
    [
        ("Gunner 1", (3, 3), 0, 7, "Success"),
        ("Gunner 1", (3, 3), -1, 7, "Failure"),
        ("Gunner 1", (6, 6), 0, 4, "Success"),  # no raises, and no aces
        ("Gunner 0", (6, 6), 0, 13, "Failure"),  # 12 is not automatic
        ("Gunner 5", (1, 1), 2, 6, "Failure"),
        ("Gunner 5", (1, 1), 0, None, "Failure"),
        ("Driver 0", (2, 3), 0, 2, "Success"),  # a total of 2 is no natural 2
    ],
)
def test_a_shot_hits_at_its_number_unless_it_is_a_natural_two(stats, faces, mod, tn, verdict):
    assert str(rolled(stats, "Gunner", *faces, mod=mod, tn=tn)[1].verdict) == verdict


@pytest.mark.parametrize("skill", ["Driver", "Cyclist", "Trucker"])
@pytest.mark.parametrize(
    ("level", "by_face"),
    [(0, [0, 0, 0, 0, 1, 2]), (1, [0, 0, 0, 1, 2, 2]), (4, [1, 2, 2, 2, 2, 2])],
)
def test_reflexes_give_one_handling_at_five_and_two_from_six(skill, level, by_face):
    assert [handling(f"{skill} {level}", skill, face) for face in range(1, 7)] == [
        f"Handling class +{bonus}" if bonus else "Handling class unchanged" for bonus in by_face
    ]


@pytest.mark.parametrize(
    ("stats", "skill", "penalty"),
    [
        ("Cyclist 2, Trucker 2", "Driver", -2),
        ("Driver 2, Trucker 2", "Cyclist", -3),
        ("Driver 2, Cyclist 2", "Trucker", -2),
    ],
)
def test_no_vehicle_skill_helps_with_another_s_vehicles(stats, skill, penalty):
    for face, bonus in [(4, 0), (5, 1), (6, 2)]:
        assert handling(stats, skill, face).startswith(f"Handling class {penalty + bonus:+} (")


@pytest.mark.parametrize(
    ("stats", "skill", "result"),
    [
        ("Driver 1, Cyclist 2", "Cyclist", "+2"),
        ("Driver 1, Cyclist 0", "Driver", "+1"),
        ("Cyclist 0", "Cyclist", "unchanged"),
        ("Trucker 2", "Driver", "-2"),
    ],
)
def test_a_trike_takes_the_better_of_driver_and_cyclist(stats, skill, result):
    assert skill in rolled(stats, "trike", 4)[0].name
    assert handling(stats, "trike", 4).startswith(f"Handling class {result}")


def test_a_modifier_moves_a_reflex_roll_on_its_chart():
    assert handling("Driver 0", "Driver", 4, mod=1) == "Handling class +1"


def test_a_natural_two_fails_only_on_a_shot():
    assert rolled("Gunner 9", "gun", 1, 1)[1].verdict.outcome is Outcome.FAILURE
    assert handling("Driver 4", "drive", 2) == "Handling class +2"


@pytest.mark.parametrize(
    ("intent", "cause"),
    [
        (Intent("Mechanic"), "/repair"),
        (Intent("Driver", target=5), "no target number"),
        (Intent("tr"), "Trucker or Trike"),
        (Intent("Gunnr"), "Did you mean Gunner"),
        (Intent("Stealth"), "no classic skill"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_its_cause(intent, cause):
    with pytest.raises(Refusal, match=cause):
        RULES.check(RULES.read_stats("Driver 0, Mechanic 1", None, None), intent)
