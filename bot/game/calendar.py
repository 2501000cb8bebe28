"""Real time: deadlines that may skip weekends, and the dates that people type."""

import re
from calendar import Day, Month
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot import limits
from bot.errors import Refusal
from bot.game.downtime import DAY, HOUR, read_game_time
from bot.game.model import Model
from bot.game.names import find
from bot.game.text import one_line, quoted

_LEAD_IN = re.compile(r"^(until|till|through|for|in|on) ")
_JUST_PASSED = timedelta(days=31)
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_FILLER = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\b(of|the)\b|[,.]")
_WORD = re.compile(r"[0-9]+|[^0-9 ]+")
_DAY_NUMBER = re.compile(r"[0-9]{1,2}")
_YEAR = re.compile(r"[0-9]{4}")


class Calendar(Model):
    time_zone: str = "UTC"
    weekends_count: bool = True

    def today(self, now: datetime) -> date:
        return now.astimezone(ZoneInfo(self.time_zone)).date()

    def midnight(self, day: date) -> datetime:
        """When that day starts here. In UTC, so that sums are of real hours."""
        return datetime.combine(day, time(), ZoneInfo(self.time_zone)).astimezone(UTC)

    def after(self, start: datetime, minutes: int) -> datetime:
        moment, left = start.astimezone(UTC), timedelta(minutes=minutes)
        while not self.weekends_count:
            day = self.today(moment)
            tomorrow = self.midnight(day + timedelta(days=1))
            if day.weekday() < Day.SATURDAY:
                if moment + left < tomorrow:
                    break
                left -= tomorrow - moment
            moment = tomorrow
        return moment + left

    def read_return(self, text: str, now: datetime) -> datetime:
        """The end of the day in `12 March`, `friday` or `2027-03-12`, or `3 days` from now."""
        typed = _LEAD_IN.sub("", one_line(text).casefold())
        try:
            moment = now + timedelta(minutes=read_game_time(typed))
        except Refusal:
            if (day := _read_day(typed, self.today(now))) is None:
                advice = "Try 12 March, friday, 2027-03-12 or 3 days."
                raise Refusal(f"{quoted(text)} is not one clear date. {advice}") from None
            in_range = abs((day - self.today(now)).days) <= limits.AWAY_DAYS
            moment = self.midnight(day + timedelta(days=1)) if in_range else now
        if not now < moment <= now + timedelta(days=limits.AWAY_DAYS + 1):
            raise Refusal(f"{quoted(text)} is not within the next {limits.AWAY_DAYS} days.")
        return moment


def _read_day(typed: str, today: date) -> date | None:
    """Never a guess, which a date library makes of `3/4`, `april` or the wrong weekday."""
    if typed in ("today", "tomorrow"):
        return today + timedelta(days=typed == "tomorrow")
    if _ISO_DATE.fullmatch(typed):
        return _first_date([int(typed[:4])], int(typed[5:7]), int(typed[8:]), date.min)
    words = _WORD.findall(_FILLER.sub(" ", typed))
    weekday = _named(Day, words[0]) if words else None
    if weekday is None:
        return _read_date(words, today)
    if len(words) == 1:  # nobody calls today by its name
        return today + timedelta(days=(weekday - today.weekday()) % 7 or 7)
    day = _read_date(words[1:], today)
    return day if day and day.weekday() == weekday else None


def _read_date(words: list[str], today: date) -> date | None:
    """A day and a month's name in either order, and perhaps a year."""
    # A day that has just passed is found as such and refused: it is a slip, not a year away.
    years, earliest = [today.year - 1, today.year, today.year + 1], today - _JUST_PASSED
    if len(words) == 3 and _YEAR.fullmatch(words[2]):
        words, years, earliest = words[:2], [int(words[2])], date.min
    match sorted(words):  # digits come before letters
        case [number, name] if _DAY_NUMBER.fullmatch(number) and (month := _named(Month, name)):
            return _first_date(years, month, int(number), earliest)
    return None


def _first_date(years: list[int], month: int, day: int, earliest: date) -> date | None:
    for year in years:
        with suppress(ValueError):  # no such day in that year
            if (found := date(year, month, day)) >= earliest:
                return found
    return None


def _named(names: type[Day | Month], word: str) -> int | None:
    """Three letters tell any of them from the rest."""
    starts = (each for each in names if each.name.startswith(word.upper()))
    return next(starts, None) if len(word) >= 3 else None


def read_deadline(text: str) -> int:
    minutes = read_game_time(text)
    if not HOUR <= minutes <= limits.DEADLINE_DAYS * DAY:
        raise Refusal(f"A deadline is from 1 hour to {limits.DEADLINE_DAYS} days.")
    return minutes


@cache
def time_zones() -> list[str]:
    """Only those named after a place: the others ignore daylight saving, or invert their sign."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(places)]


def read_time_zone(text: str) -> str:
    if zone := find(text, {zone: zone for zone in time_zones()}):
        return zone
    raise Refusal(f"{quoted(text)} is no time zone. Name a large city, such as New York or London.")
