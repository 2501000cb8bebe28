"""Plain text: tidying what people type, and small pieces of English."""

import re
import unicodedata
from collections.abc import Sequence

from bot import limits
from bot.errors import Refusal

# Control codes, and the invisible marks that reorder or hide text. Joiners stay: scripts and
# emoji need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f"
    "\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff\uffa0\ud800-\udfff]"
)
_TERM_PUNCTUATION = " -'’&/."
_LONGEST_QUOTE = 60


def one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refusal(f"{what} can have {limit} characters, and that has {len(text)}.")
    return text


def has_ink(text: str) -> bool:
    return any(unicodedata.category(character)[0] in "LNSP" for character in text)


def term(text: str, what: str) -> str:
    """A skill, language or the like that someone names. It must survive in a typed list."""
    tidy = within(one_line(text), limits.TERM_LENGTH, what)
    if not any(character.isalpha() for character in tidy) or not all(
        unicodedata.category(character)[0] in "LMN" or character in _TERM_PUNCTUATION
        for character in tidy
    ):
        raise Refusal(f"{what} needs a name in plain words, and {quoted(text)} is not one.")
    return tidy[0].upper() + tidy[1:] if len(tidy[0].upper()) == 1 else tidy


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f"“{shortened(one_line(text), _LONGEST_QUOTE)}”"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def first_of(texts: Sequence[str], most: int, rest: str = "{} more") -> list[str]:
    """The first few, and then a count of the others."""
    more = len(texts) - most
    return [*texts[:most], rest.format(more)] if more > 0 else list(texts)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def dollars(amount: int) -> str:
    return f"${amount:,}"
