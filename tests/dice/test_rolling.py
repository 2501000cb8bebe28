"""What each form of notation rolls. Expected values come from the rules."""

import pytest

from bot.dice import Outcome, roll
from tests.scripted import Scripted

S, F, CF = "Success", "Failure", "Critical Failure"
RAISE = "Success with 1 raise"


def raises(count):
    return f"Success with {count} raises"


def rolled(text, faces, **options):
    dice = Scripted(*faces)
    result = roll(text, dice, **options)
    assert dice.left == []
    return result


def scores(text, faces, **options):
    return [
        (score.total, str(score.verdict)) if score.verdict else score.total
        for throw in rolled(text, faces, **options).throws
        for score in throw.scores
    ]


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("s8", [6, 5], [(6, S)]),
        ("s8t6+4", [6, 5], [(10, RAISE)]),
        ("3s8", [6, 7, 2, 6, 6, 6, 6, 4], [(6, S), (7, S), (28, raises(6))]),
        ("3s8w10", [6, 7, 2, 8], [(6, S), (7, S), (8, RAISE)]),
        ("(s8)+2", [6, 5], [(8, RAISE)]),
        ("t6:s8+2", [6, 5], [(8, S)]),
        ("e8t5+2d6", [6, 5, 2], [(13, raises(2))]),
        ("s8 + 2", [5, 3], [(7, S)]),
        ("s8+2t6", [5, 3], [(7, S)]),
        ("SW8", [3, 6, 2], [(8, RAISE)]),
        ("s4−2", [3, 4], [(2, F)]),
        ("s12+1", [12, 1, 2], [(14, raises(2))]),
        ("d4+s8", [3, 2, 5], [(8, RAISE)]),
        ("2×3+s8-1", [2, 1], [(7, S)]),
        ("2s8+d6", [2, 5, 1, 3], [(5, S), (8, RAISE)]),
        ("3s8", [2, 7, 6, 1], [(2, F), (7, S), (6, S)]),
        ("s8r2", [7, 1], [(7, RAISE)]),
        ("s8tr6", [8, 4, 1], [(12, RAISE)]),
        ("s8r2t3", [7, 1], [(7, raises(2))]),
        ("t3r2:s8", [7, 1], [(7, raises(2))]),
        ("s8 tn 6", [5, 1], [(5, F)]),
        ("s8!", [5, 1], [(5, S)]),
        ("2e6+1", [6, 1, 2], [(8, RAISE), (3, F)]),
    ],
)
def test_trait_rolls(text, faces, expected):
    assert scores(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("s8+3", [1, 1], [(4, CF)]),
        ("s8", [1, 2], [(2, F)]),
        ("s8", [8, 1, 1], [(9, RAISE)]),
        ("s8-3", [4, 4], [(1, F)]),
        ("e6", [1, 1], [(1, CF)]),
        ("e6", [1, 4], [(1, F)]),
        ("e6", [1, 6], [(1, F)]),
        ("e6", [6, 1], [(7, S)]),
        ("e6+3", [1, 2], [(4, S)]),
        ("4e6", [1, 1, 5, 1, 3, 6, 2], [(1, CF), (5, S), (1, F), (8, RAISE)]),
        ("2s8", [1, 1, 2], [(2, F), (1, F)]),
        ("2s8", [1, 5, 1], [(1, CF), (5, CF)]),
        ("3s8", [1, 5, 5, 1], [(1, F), (5, S), (5, S)]),
        ("3s8", [1, 1, 5, 1], [(1, CF), (1, CF), (5, CF)]),
        ("s8+d6", [2, 1, 1], [(3, F)]),
        ("s8+d6", [1, 1, 6], [(7, CF)]),
        ("(1d8e8,1d6e6)kh1t4", [1, 1], [(1, F)]),
    ],
)
def test_critical_failures(text, faces, expected):
    assert scores(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        ("2 D 6 + 1", [3, 4], 8),
        ("２Ｄ６＋１", [3, 4], 8),
        ("\u200e2d6\u00a0+\n1", [3, 4], 8),
        ("d%", [100], 100),
        ("3*3d6", [1, 5, 2], 24),
        ("3×3d6÷5", [1, 5, 2], 4),
        ("2+3*4", [], 14),
        ("(2+3)*4", [], 20),
        ("10-3-2", [], 5),
        ("100/10/5", [], 2),
        ("7/2*2", [], 6),
        ("-7/2", [], -3),
        ("7/-2", [], -3),
        ("(1-d8)/2", [8], -3),
        ("12/d6", [5], 2),
        ("-1+d6", [4], 3),
        ("d6--2", [4], 6),
        ("d6+-2", [4], 2),
        ("-" * 499 + "1", [], -1),
        ("1+" * 249 + "1", [], 250),
        ("2d6!+2", [6, 2, 3], 13),
        ("2d6e6", [6, 6, 2, 3], 17),
        ("2d6e", [6, 2, 3], 11),
        ("2d6 ie6", [6, 2, 3], 11),
        ("d8!!", [8, 2], 10),
        ("2d1!", [1, 1], 2),
        ("4d6k3", [1, 5, 2, 6], 13),
        ("4d6kh3", [1, 5, 2, 6], 13),
        ("4d6kl1", [3, 5, 2, 6], 2),
        ("4d6k", [3, 5, 2, 6], 6),
        ("4d6dl1", [1, 5, 2, 6], 13),
        ("4d6ph1", [1, 5, 2, 6], 8),
        ("2d6!k1", [6, 1, 5], 7),
        ("2d6k1!", [6, 1, 5], 7),
        ("d20adv", [1, 9], 9),
        ("d20dis", [1, 9], 1),
        ("1d20 advantage + 2", [1, 9], 11),
        ("(1d8e8,1d6e6)kh1", [7, 6, 2], 8),
        ("(d8+1,d6,3)kl2", [7, 2], 5),
    ],
)
def test_plain_totals(text, faces, total):
    assert scores(text, faces) == [total]


@pytest.mark.parametrize("dash", "-‐‑‒–—―−﹣－➖")
def test_any_dash_is_a_minus(dash):
    assert scores(f"d6{dash}2", [5]) == [3]


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("4d6!t6", [1, 5, 2, 6, 6, 6, 6, 4], (36, raises(7))),
        ("2d6!t4r2", [3, 4], (7, RAISE)),
        ("2d6t7", [3, 4], (7, "Success by 0")),
        ("2d6t7", [6, 6], (12, "Success by 5")),
        ("2d6t7", [1, 3], (4, "Failure by 3")),
        ("d6t0", [1], (1, "Success by 1")),
    ],
)
def test_acing_dice_count_raises_and_plain_dice_show_the_margin(text, faces, expected):
    assert scores(text, faces) == [expected]


def test_each_repeat_and_part_is_a_throw_with_its_own_target():
    throws = rolled("t6:2xs8; 2X t5:e4; d6;", [6, 1, 5, 1, 2, 3, 4]).throws
    assert [(throw.notation, throw.scores[0].total, throw.target) for throw in throws] == [
        ("t6:s8", 6, 6),
        ("t6:s8", 5, 6),
        ("t5:e4", 2, 5),
        ("t5:e4", 3, 5),
        ("d6", 4, None),
    ]


@pytest.mark.parametrize("comment", ["ram 2 cars", "Ram – #2; d6 ＊", ""])
def test_the_comment_is_kept_as_typed_and_never_rolled(comment):
    result = rolled(f"s8+2 # {comment}", [5, 3])
    assert (result.throws[0].scores[0].total, result.comment) == (7, comment)


def test_a_modifier_counts_for_every_score_but_stays_out_of_the_working():
    assert scores("2s8; d6", [3, 7, 2, 4], modifier=1) == [(4, S), (8, RAISE), 5]
    assert rolled("d6", [4], modifier=9).throws[0].working == "d6 [4]"


def test_no_modifier_saves_a_critical_failure():
    verdict = rolled("s8", [1, 1], modifier=20).throws[0].scores[0].verdict
    assert (verdict.outcome, verdict.raises) == (Outcome.CRITICAL_FAILURE, 0)


def test_a_given_target_serves_throws_without_one():
    assert scores("s8; d6t6; d8!r1", [5, 1, 6, 7], target=6) == [
        (5, F),
        (6, "Success by 0"),
        (7, RAISE),
    ]
    assert scores("s8-1", [1, 2], target=0) == [(1, S)]


def test_dice_are_drawn_left_to_right():
    drawn = []
    roll("d4+2s8w10+d12; e20+d3", lambda sides: drawn.append(sides) or 1)
    assert drawn == [4, 8, 8, 10, 12, 20, 6, 3]
