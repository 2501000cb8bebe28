"""Reads typed lists such as `Driving d8, Shooting (Pistol) d6` and `Mechanic 2, Driver 0`."""

import re
import unicodedata

from bot import limits
from bot.errors import Refusal
from bot.game.text import one_line, quoted, within

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_ENTRY = re.compile(r"(?:\([^()\n]*\)|[^,;\n])+")
_BRACKET = re.compile(r"\(([^()]*)\)")
_LEAD_IN = re.compile(r"^(?:[-&]|and|[0-9]{1,2}\.) ")  # a bullet, or the last entry's "and"
_LEVEL = re.compile(
    r"(?:\b(?:level|lvl|lv)[ .:]{0,2})?(?P<level>[+-]?(?<![0-9])[0-9]++)$", re.IGNORECASE
)
# A level with more after it. The digits of `C4 Handling` and `3D Printing` are not levels.
_MISSING_COMMA = re.compile(
    r"((?:[ :=+-]|(?<=[^\W\d]{3}))[12]?[0-9])(?:[ .&/|-]++(?:and )?(?=\w)|(?=[^\W\d]{3}))"
)


def entries(text: str) -> list[str]:
    """Split at commas, semicolons and line ends, but not inside brackets."""
    tidied = (one_line(entry).strip(".•* ") for entry in _ENTRY.findall(_plain(text)))
    found = [_LEAD_IN.sub("", entry) for entry in tidied if entry]
    if len(found) > limits.TYPED_ENTRIES:
        raise Refusal(f"A typed list can have {limits.TYPED_ENTRIES} entries.")
    return found


def require_paired_brackets(text: str) -> None:
    """A stray bracket would move the commas that part one entry from the next."""
    for line in _plain(text).split("\n"):
        opened: list[int] = []
        for place, character in enumerate(line):
            if character == "(":
                opened.append(place)
            elif character == ")" and opened:
                opened.pop()
            elif character == ")":
                entry = line[: place + 1].rpartition(",")[2]
                raise Refusal(f"{quoted(entry)} closes a bracket that was never opened.")
        if opened:
            entry = line[line.rfind(",", 0, opened[0]) + 1 :]
            raise Refusal(f"{quoted(entry)} opens a bracket that is not closed on its line.")


def _plain(text: str) -> str:
    # Measured afterwards, since one character can unfold into eighteen.
    plain = within(unicodedata.normalize("NFKC", text), limits.TYPED_LENGTH, "A typed list")
    return "\n".join(plain.translate(_DASHES).splitlines())


def split_bracket(text: str) -> tuple[str, str]:
    """`Shooting (Pistol) d6` gives `Shooting d6` and `Pistol`."""
    return one_line(_BRACKET.sub(" ", text)), ", ".join(map(one_line, _BRACKET.findall(text)))


def levels(text: str) -> list[tuple[str, int]]:
    parted = (_MISSING_COMMA.sub("\\1\n", entry) for entry in entries(text))
    return [_level(part) for entry in parted for part in entry.split("\n")]


def _level(entry: str) -> tuple[str, int]:
    match = _LEVEL.search(entry)
    name = entry[: match.start()].rstrip(" :=-") if match else ""
    if not match or not name or re.search(r"\bd$", name, re.IGNORECASE):
        raise Refusal(f"{quoted(entry)} needs a skill and its level, such as Mechanic 2.")
    level = int(match["level"])
    if not 0 <= level <= limits.LEVEL:
        raise Refusal(f"{quoted(entry)}: a level is from 0 to {limits.LEVEL}.")
    return name, level
