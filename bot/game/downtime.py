"""Game time, and the tools that come with it."""

import re
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction

from bot import limits
from bot.errors import Refusal
from bot.game.check import Modifier
from bot.game.model import Model
from bot.game.text import counted, quoted

HOUR = 60
DAY = 24 * HOUR
MONTH = 30 * DAY
YEAR = 12 * MONTH  # the game's calendar, which no duration library shares

_UNITS = frozendict(year=YEAR, month=MONTH, day=DAY, hour=HOUR, minute=1)
_SPELLINGS = frozendict(
    {
        spelling: minutes
        for minutes, spellings in {
            1: "m min mins minute minutes",
            HOUR: "h hr hrs hour hours",
            DAY: "d day days",
            7 * DAY: "w wk wks week weeks",
            MONTH: "mo mos month months",
            YEAR: "y yr yrs year years",
        }.items()
        for spelling in spellings.split()
    }
)
_AMOUNT = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,4})?|\ban?\b) *([a-z]+)")


class Tools(StrEnum):
    """From worst to best."""

    IMPROVISED = "improvised"
    KIT = "kit"
    SHOP = "shop"
    GARAGE = "garage"

    @property
    def quality(self) -> int:
        return list(Tools).index(self)

    @property
    def label(self) -> str:
        return ("Improvised tools", "Hand kit", "Portable shop", "Garage")[self.quality]

    def modifier(self, table: Mapping[Tools, int]) -> Modifier:
        return Modifier(label=self.label, amount=table[self])


class Downtime(Model):
    """One character's share of the game time that the GM handed out."""

    minutes: int
    spent: int = 0
    tools: Tools = Tools.KIT

    @property
    def left(self) -> int:
        return self.minutes - self.spent


def read_game_time(text: str) -> int:
    """The minutes in `6h`, `3 days` or `1 year 6 months`."""
    typed = " ".join(text.casefold().split())
    if typed in ("0", "none"):
        return 0
    amounts = _AMOUNT.findall(typed)
    unread = re.sub(r"and|[ ,]", "", _AMOUNT.sub("", typed))
    if unread or not amounts or any(unit not in _SPELLINGS for _, unit in amounts):
        raise Refusal(f"{quoted(text)} is not a length of time. Try 6h, 3 days or 1 year.")
    minutes = sum(
        (1 if amount.startswith("a") else Fraction(amount)) * _SPELLINGS[unit]
        for amount, unit in amounts
    )
    if minutes > limits.DOWNTIME_YEARS * YEAR:
        raise Refusal(f"One grant of downtime can be {limits.DOWNTIME_YEARS} years at most.")
    return int(minutes)


def game_time(minutes: int) -> str:
    parts = []
    for unit, size in _UNITS.items():
        number, minutes = divmod(minutes, size)
        if number:
            parts.append(counted(number, unit))
    return " ".join(parts) or "no time"
