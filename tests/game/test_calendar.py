"""Deadlines on a calendar, and the dates that people type."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.game.calendar import Calendar, read_deadline, read_time_zone

STEP = timedelta(minutes=15)  # every zone's offset is a whole number of these
THURSDAY = datetime(2027, 3, 4, 10, tzinfo=UTC)


def utc(*moment):
    return datetime(*moment, tzinfo=UTC)


def counted_out(start, steps, zone):
    """Step by step, and never ending in a weekend."""
    moment = start
    while (is_weekend := moment.astimezone(ZoneInfo(zone)).weekday() >= 5) or steps:
        steps -= not is_weekend
        moment += STEP
    return moment


@pytest.mark.parametrize(
    ("zone", "changes"),
    [
        ("Europe/London", [(3, 29), (10, 25)]),
        ("America/New_York", [(3, 8), (11, 1)]),
        ("Australia/Lord_Howe", [(4, 5), (10, 4)]),  # by half an hour
        ("America/Santiago", [(4, 5), (9, 6)]),  # at midnight
        ("Africa/Cairo", [(4, 24), (10, 30)]),  # at midnight, on a weekday
        ("Asia/Kathmandu", [(1, 1)]),
    ],
)
def test_deadlines_around_clock_changes_match_counting(zone, changes):
    chance = random.Random(zone)
    for month, day in changes * 60:
        start = utc(2026, month, day) + chance.randint(-500, 100) * STEP
        steps = chance.randint(2, 700)
        local = start.astimezone(ZoneInfo(zone))
        weekdays = Calendar(time_zone=zone, weekends_count=False)
        assert weekdays.after(local, steps * 15) == counted_out(start, steps, zone)
        assert Calendar(time_zone=zone).after(local, steps * 15) == start + steps * STEP


def test_the_weekend_that_the_clocks_change_is_an_hour_shorter_or_longer():
    london = Calendar(time_zone="Europe/London", weekends_count=False)
    assert london.after(utc(2026, 3, 27, 12), 48 * 60) == utc(2026, 3, 31, 11)
    assert london.after(utc(2026, 10, 23, 11), 48 * 60) == utc(2026, 10, 27, 12)


@pytest.mark.parametrize(
    ("typed", "back"),
    [
        *((typed, utc(2027, 3, 13)) for typed in ("12 March", "march 12", "12th of Mar.", "12mar")),
        *((typed, utc(2027, 3, 13)) for typed in ("2027-03-12", "Fri, March 12th, 2027")),
        *((typed, utc(2027, 3, 6)) for typed in ("friday", " FRI ", "tomorrow", "until Friday")),
        *((typed, utc(2027, 3, 7, 10)) for typed in ("3 days", "72h", "for 3 days", "in 3d")),
        ("today", utc(2027, 3, 5)),
        ("4 March", utc(2027, 3, 5)),
        ("tues", utc(2027, 3, 10)),
        ("thursday", utc(2027, 3, 12)),  # said on a Thursday
        ("a week", utc(2027, 3, 11, 10)),
        ("1 sept", utc(2027, 9, 2)),
        ("2 January", utc(2028, 1, 3)),
        ("29 Feb", utc(2028, 3, 1)),
    ],
)
def test_an_absence_ends_after_the_day_that_was_typed(typed, back):
    assert Calendar().read_return(typed, THURSDAY) == back


def test_a_typed_day_is_the_campaigns_own():
    auckland = Calendar(time_zone="Pacific/Auckland")
    assert auckland.read_return("today", utc(2027, 3, 4, 12)) == utc(2027, 3, 5, 11)


@pytest.mark.parametrize(
    "typed",
    [
        *("3/4", "03.04.2027", "fri 3/4", "12", "april", "April 2027", "10 March 12", "12 ju"),
        *("next friday", "monday 12 March", "2027-13-04", "31 April", "soon", "", "٣ mar"),
        *("2027-03-03", "1 March 2027", "2029-01-01", "9999-12-31", "2 years", "0h", "1 may 0000"),
    ],
)
def test_a_doubtful_past_or_far_date_is_refused(typed):
    with pytest.raises(Refusal):
        Calendar().read_return(typed, THURSDAY)


def test_a_deadline_is_from_an_hour_to_thirty_days():
    assert [read_deadline(typed) for typed in ("1h", "30 days")] == [60, 43_200]
    for typed in ("59m", "31 days", "0", "friday"):
        with pytest.raises(Refusal):
            read_deadline(typed)


def test_a_time_zone_is_found_by_its_city():
    found = [read_time_zone(typed) for typed in ("london", "new york", "utc")]
    assert found == ["Europe/London", "America/New_York", "UTC"]
