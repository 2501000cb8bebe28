"""Reading and writing game time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.game.downtime import game_time, read_game_time


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("6h", 6),
        (" 6 HOURS ", 6),
        ("90 min", 1.5),
        ("1h30m", 1.5),
        ("1.5 days", 36),
        ("an hour", 1),
        ("2 days, 3h", 51),
        ("a week", 7 * 24),
        ("1 month", 30 * 24),
        ("1 year", 360 * 24),
        ("1 year and 6 months", 540 * 24),
        ("none", 0),
    ],
)
def test_a_month_is_thirty_days_and_a_year_twelve_months(text, hours):
    assert read_game_time(text) == hours * 60


@pytest.mark.parametrize(
    "text", ["", "6", "-6h", "1h30", "1,5h", "1,000 hours", "half an hour", "2-3 days", "6 parsecs"]
)
def test_no_part_of_a_time_is_skipped(text):
    with pytest.raises(Refusal, match="not a length of time"):
        read_game_time(text)


def test_one_grant_has_a_limit():
    with pytest.raises(Refusal, match="50 years at most"):
        read_game_time("50 years 1 minute")


def test_time_is_written_in_its_largest_units():
    assert [game_time(n) for n in (0, 90, 2880)] == ["no time", "1 hour 30 minutes", "2 days"]


@given(st.integers(1, 50 * 360 * 24 * 60))
def test_written_time_reads_back(minutes):
    assert read_game_time(game_time(minutes)) == minutes
