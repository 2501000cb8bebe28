"""Reads typed lists such as `Driving d8, Shooting (Pistol) d6` and `Mechanic 2, Driver 0`."""

import re
import unicodedata

from bot import limits
from bot.errors import Refusal
from bot.game.text import one_line, quoted, within

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_ENTRY = re.compile(r"(?:\([^()\n]*\)|[^,;\n])+")
_BRACKET = re.compile(r"\(([^()]*)\)")
_LEVEL = re.compile(
    r"(?P<name>.*?)[\s:=]*(?:\b(?:level|lvl|lv) ?)?(?P<level>[+-]?[0-9]+)", re.IGNORECASE
)
_MISSING_COMMA = re.compile(r"(?<= [0-9]) +(?=[^\W\d])")


def entries(text: str) -> list[str]:
    """Split at commas, semicolons and line ends, but not inside brackets."""
    within(text, limits.TYPED_LENGTH, "A typed list")
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).replace("\r", "\n")
    found = [tidy for entry in _ENTRY.findall(plain) if (tidy := one_line(entry).strip(".•* "))]
    if len(found) > limits.TYPED_ENTRIES:
        raise Refusal(f"A typed list can have {limits.TYPED_ENTRIES} entries.")
    return found


def split_bracket(text: str) -> tuple[str, str]:
    """`Shooting (Pistol) d6` gives `Shooting d6` and `Pistol`."""
    return one_line(_BRACKET.sub(" ", text)), ", ".join(map(one_line, _BRACKET.findall(text)))


def levels(text: str) -> list[tuple[str, int]]:
    return [_level(part) for entry in entries(text) for part in _MISSING_COMMA.split(entry)]


def _level(entry: str) -> tuple[str, int]:
    match = _LEVEL.fullmatch(entry)
    if not match or not match["name"] or re.search(r"\bd$", match["name"], re.IGNORECASE):
        raise Refusal(f"{quoted(entry)} needs a skill and its level, such as Mechanic 2.")
    level = int(match["level"])
    if not 0 <= level <= limits.LEVEL:
        raise Refusal(f"{quoted(entry)}: a level is from 0 to {limits.LEVEL}.")
    return match["name"], level
