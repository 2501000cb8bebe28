"""Real time: deadlines that may skip weekends, and the dates that people type."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from bot import limits
from bot.errors import Refusal
from bot.game.downtime import DAY, HOUR, read_game_time
from bot.game.model import Model
from bot.game.names import pick
from bot.game.text import one_line, quoted

_SATURDAY = 5
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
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
            if day.weekday() < _SATURDAY:
                if moment + left < tomorrow:
                    break
                left -= tomorrow - moment
            moment = tomorrow
        return moment + left

    def read_return(self, text: str, now: datetime) -> datetime:
        """The end of the day in `12 March`, `friday` or `2027-03-12`, or `3 days` from now."""
        try:
            moment = now + timedelta(minutes=read_game_time(text))
        except Refusal:
            day = _read_day(one_line(text), self.today(now))
            in_range = abs((day - self.today(now)).days) <= limits.AWAY_DAYS
            moment = self.midnight(day + timedelta(days=1)) if in_range else now
        if not now < moment <= now + timedelta(days=limits.AWAY_DAYS + 1):
            raise Refusal(f"{quoted(text)} is not within the next {limits.AWAY_DAYS} days.")
        return moment


def _read_day(text: str, today: date) -> date:
    advice = "Try 12 March, friday, 2027-03-12 or 3 days."
    if text.casefold() in ("today", "tomorrow"):
        return today + timedelta(days=text.casefold() == "tomorrow")
    if not _ISO_DATE.fullmatch(text) and not re.search("[a-z]{3}", text, re.IGNORECASE):
        raise Refusal(f"{quoted(text)} could mean more than one date. {advice}")
    try:
        day = parser.parse(text, default=datetime.combine(today, time()), ignoretz=True).date()
        return day.replace(year=day.year + 1) if day < today and not _YEAR.search(text) else day
    except (ValueError, ArithmeticError) as error:
        raise Refusal(f"{quoted(text)} is not a date. {advice}") from error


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
    return pick(text, {zone: zone for zone in time_zones()}, "time zone (try a city)")
