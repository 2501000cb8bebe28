"""From what people type to tokens."""

import re
from itertools import islice

from bot.errors import Refusal

END = ""
_QUOTED_LENGTH = 20

# One character for one, so that a position here is a position in what was typed.
_ASCII = {chr(code): chr(code).lower() for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(
    _ASCII
    | {chr(ord(key) + 0xFEE0): plain for key, plain in _ASCII.items()}  # full-width forms
    | dict.fromkeys("‐‑‒–—―−﹘﹣⁃➖ーｰ", "-")
    | dict.fromkeys("*＊✕✖∗⋅", "×")
    | dict.fromkeys("÷∕⁄➗", "/")
    | {"➕": "+"}
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", " ")  # invisible
)

# A keyword counts only in a run of keywords (`6xsw8`), so that a stray word is quoted whole.
_KEYWORD = r"(?:(?:dis)?advantage|adv|dis|[kdp][hl]|ie|tn|[dekrstwx])"
_TOKEN = re.compile(rf"[0-9]+|{_KEYWORD}(?={_KEYWORD}*+(?![a-z]))|[a-z]+|\S")

_NOTATION_START = re.compile(
    r"""
    [\s(+-]*+ (?: \d++ \s*+ x [\s(+-]*+ (?P<nothing_repeated> (?![a-z]) )? )?
    (?(nothing_repeated) | (?:
        \d*+ \s*+ (?: d \s*+ % | (?: d | s \s*+ w? | e | t \s*+ [nr]? | r ) \s*+ \d )
      | \d++ \s*+ (?: [dse] \s*+ )? (?![a-z])
    ))
    """,
    re.VERBOSE,
)


def looks_like_notation(text: str) -> bool:
    """Whether the text starts as notation does, well formed or not, rather than as a name."""
    return _NOTATION_START.match(text.translate(_PLAIN)) is not None


def is_number(token: str) -> bool:
    return token.isdecimal() and token.isascii()


class Tokens:
    """A cursor over one input. Positions are worked out only for a refusal."""

    __slots__ = ("_plain", "_typed", "comment", "index", "items")

    def __init__(self, text: str) -> None:
        self._typed = text.encode(errors="replace").decode()  # half an emoji cannot be stored
        self._plain = self._typed.translate(_PLAIN).partition("#")[0]
        self.comment = self._typed[len(self._plain) + 1 :].strip()
        self.items: list[str] = [*_TOKEN.findall(self._plain), END]
        self.index = 0

    def take(self, token: str) -> bool:
        if self.items[self.index] != token:
            return False
        self.index += 1
        return True

    def take_number(self) -> int | None:
        token = self.items[self.index]
        if not is_number(token):
            return None
        self.index += 1
        return int(token)

    def need_number(self, meaning: str) -> int:
        number = self.take_number()
        if number is None:
            raise self.unreadable(f"Expected {meaning}.")
        return number

    def unreadable(self, advice: str, index: int | None = None) -> Refusal:
        """Refuse the token at an index, or the next one."""
        index = self.index if index is None else index
        match = next(islice(_TOKEN.finditer(self._plain), index, None), None)
        if match is None:
            position = len(self._plain.rstrip()) + 1
            return Refusal(f"The roll stops short at position {position}. {advice}")
        typed = self._typed[match.start() : match.end()][:_QUOTED_LENGTH]
        quoted = f"“{typed}”" if typed.isprintable() else "an invisible character"
        return Refusal(f"Cannot read {quoted} at position {match.start() + 1}. {advice}")
