"""Exact odds, against rolling every possible sequence of faces."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from bot.dice import Outcome, chances, roll
from bot.errors import Refusal


class NeedsAnotherDie(Exception):
    pass


def brute_force(text, up_to):
    table = Counter()
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        left = list(faces)
        streak = 0

        def dice(sides, left=left):
            nonlocal streak
            if streak > up_to + 2:  # far enough past the cap that more aces change nothing
                streak = 0
                return 1
            if not left:
                raise NeedsAnotherDie(sides)
            face = left.pop(0)
            streak = streak + face if face == sides and text[0] in "se(" and sides > 1 else 0
            return face

        try:
            (score,) = roll(text, dice, target=4).throws[0].scores
        except NeedsAnotherDie as need:
            (sides,) = need.args
            waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
        else:
            critical = score.verdict.outcome is Outcome.CRITICAL_FAILURE
            table[min(score.total, up_to), critical] += chance
    return dict(table)


@pytest.mark.parametrize("up_to", [-1, 1, 4, 8, 12, 13])
@pytest.mark.parametrize(
    "text", ["1d6", "2d6", "3d4-1", "s4-2", "s8", "s12+1", "s8w10", "(s2)+1", "s1", "e4", "e6+2"]
)
def test_chances_match_brute_force(text, up_to):
    table = chances(text, up_to=up_to)
    assert table == brute_force(text, up_to)
    assert sum(table.values()) == 1


def test_chances_worked_out_by_hand():
    assert chances("s8", up_to=4)[4, False] == 1 - Fraction(3, 8) * Fraction(3, 6)
    assert chances("s8", up_to=4)[1, True] == Fraction(1, 48)
    assert chances("e4", up_to=4)[1, True] == Fraction(1, 24)
    assert chances("e4", up_to=12)[12, False] == Fraction(1, 64)
    assert chances("2d6", up_to=12)[7, False] == Fraction(1, 6)


@pytest.mark.parametrize(
    "text", ["3s8", "2e6", "2xd6", "d6;d6", "4d6k3", "d6!", "d6*2", "s8+d6", "5", "2d6+"]
)
def test_what_odds_do_not_cover_is_refused(text):
    with pytest.raises(Refusal):
        chances(text, up_to=10)


@pytest.mark.parametrize(
    ("at_the_edge", "past_it"), [(("2d1000", 9), ("3d668", 9)), (("s100w100", 2000), ("s8", 2001))]
)
def test_the_size_is_judged_first(at_the_edge, past_it):
    assert sum(chances(at_the_edge[0], up_to=at_the_edge[1]).values()) == 1
    with pytest.raises(Refusal, match="2,000"):
        chances(past_it[0], up_to=past_it[1])


def test_rolling_does_not_load_icepool():
    code = "import sys, bot.dice; bot.dice.roll('s8'); sys.exit('icepool' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
