"""What a roll leaves behind. These are stored as JSON, so their fields are a format."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Outcome(StrEnum):
    CRITICAL_FAILURE = auto()
    FAILURE = auto()
    SUCCESS = auto()
    CRITICAL_SUCCESS = auto()

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL_SUCCESS)


_WORDS = {outcome: outcome.replace("_", " ").title() for outcome in Outcome}


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    raises: int = 0
    margin: int | None = None  # how far plain dice fell from the target, on either side

    def __str__(self) -> str:
        words = _WORDS[self.outcome]
        if self.raises and self.outcome is Outcome.SUCCESS:
            return f"{words} with {self.raises} {'raise' if self.raises == 1 else 'raises'}"
        if self.margin is not None and self.outcome in (Outcome.SUCCESS, Outcome.FAILURE):
            return f"{words} by {abs(self.margin)}"
        return words


# Every roll builds the three below, and freezing makes that slower. Treat them as immutable.


@dataclass(slots=True, unsafe_hash=True)
class Score:
    total: int
    verdict: Verdict | None


@dataclass(slots=True, unsafe_hash=True)
class Throw:
    """One part of the input, or one repeat of it."""

    notation: str
    working: str  # one line of markdown: the dice and the arithmetic, without the total
    scores: tuple[Score, ...]
    target: int | None


@dataclass(slots=True, unsafe_hash=True)
class Result:
    throws: tuple[Throw, ...]
    comment: str  # as typed, not escaped
