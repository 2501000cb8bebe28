"""The one pipeline from a sheet to a result. A check holds all that is needed to judge it."""

from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Literal, Self

from pydantic import Field

from bot.dice import Dice, Outcome, Result, Score, Verdict, chances, roll
from bot.game.model import Model


@dataclass(frozen=True, slots=True)
class Intent:
    """What someone asked to roll, before a rule set turns it into a check."""

    what: str
    modifier: int = 0
    target: int | None = None
    unfamiliar: int | None = None  # the penalty for a missing specialization, if not the usual
    _: KW_ONLY
    defending: bool = False  # in an opposed roll
    group: bool = False  # one roll for several alike


@dataclass(frozen=True, slots=True)
class Rollable:
    """Something on a sheet that /roll takes."""

    name: str
    rating: str


class Modifier(Model):
    label: str
    amount: int
    situational: bool = False  # someone typed it, so the GM may correct it


class Band(Model):
    """One row of a chart. It runs up to the next row's floor."""

    floor: int | None = None
    outcome: Outcome | None = None
    text: str = ""


class Check(Model):
    name: str
    rating: str = ""
    dice: str
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
    chart: tuple[Band, ...] = ()  # lowest first
    natural_failure: int | None = None  # dice that show this fail whatever the total
    doomed_by: str = ""  # what makes it fail whatever the dice
    sheet_notes: tuple[str, ...] = ()  # notes that would give away an NPC's sheet
    source: Literal["sheet", "notation"] = "sheet"
    trait: str = ""  # the same for every way of typing it, so that a request knows its answer
    label: str = Field(default="", exclude=True)  # text that rolls it on any such sheet
    narrowed: bool = Field(default=False, exclude=True)  # a specialization was named
    cancels: tuple[Modifier, ...] = ()  # each takes away up to its amount of penalties
    has_raises: bool = False  # a Savage Worlds trait roll, which its procedures need
    resisted_by: str = Field(default="", exclude=True)  # what resists a Test with it
    opposed: bool = False

    def plus(self, *modifiers: Modifier) -> Self:
        return self.but(modifiers=(*self.modifiers, *modifiers)) if modifiers else self

    def with_situation(self, label: str, amount: int) -> Self:
        return self.plus(Modifier(label=label, amount=amount, situational=True)) if amount else self

    @property
    def takes_target(self) -> bool:
        return not (self.chart or self.opposed)

    @property
    def situation(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers if modifier.situational)

    @property
    def applied(self) -> list[Modifier]:
        """Cancelling is worked out last, so that it follows a correction."""
        applied = list(self.modifiers)
        penalties = -sum(modifier.amount for modifier in applied if modifier.amount < 0)
        for cancel in self.cancels:
            if amount := min(cancel.amount, penalties):
                penalties -= amount
                applied.append(cancel.but(amount=amount))
        return applied

    @property
    def modifier(self) -> int:
        return sum(modifier.amount for modifier in self.applied)

    def band(self, total: int) -> Band | None:
        reached = (
            band for band in reversed(self.chart) if band.floor is None or total >= band.floor
        )
        return next(reached, None)

    def is_natural_failure(self, total: int) -> bool:
        return total - self.modifier == self.natural_failure

    def judge(self, score: Score) -> Score:
        """A sheet's roll has no margin, and its chart and natural failure outrank the target.

        An opposed roll is judged against the other side, unless it fails whatever its total.
        """
        verdict = score.verdict and replace(score.verdict, margin=None)
        if verdict and verdict.outcome is Outcome.CRITICAL_FAILURE:
            return Score(score.total, verdict)
        band = self.band(score.total)
        if self.opposed:
            verdict = None
        elif band:
            verdict = Verdict(band.outcome) if band.outcome else None
        botched = verdict and verdict.outcome is Outcome.CRITICAL_FAILURE
        if (self.is_natural_failure(score.total) or self.doomed_by) and not botched:
            verdict = Verdict(Outcome.FAILURE)
        return Score(score.total, verdict)


@dataclass(frozen=True, slots=True)
class Thrown:
    faces: tuple[int, ...]  # in the order drawn, so that the roll can be judged again
    result: Result


def resolve(check: Check, dice: Dice) -> Thrown:
    faces: list[int] = []

    def draw(sides: int) -> int:
        faces.append(dice(sides))
        return faces[-1]

    result = roll(check.dice, draw, modifier=check.modifier, target=check.target)
    if check.source == "sheet":
        (throw,) = result.throws
        judged = replace(throw, scores=tuple(map(check.judge, throw.scores)))
        result = replace(result, throws=(judged,))
    return Thrown(tuple(faces), result)


def chance_of_success(check: Check) -> Fraction:
    """For a check from a sheet that has a target."""
    assert check.target is not None
    # One past a natural failure too, so that higher totals are never lumped in with it.
    enough = max(check.target - check.modifier, (check.natural_failure or 0) + 1)
    return sum(
        (
            chance
            for (natural, critical), chance in chances(check.dice, up_to=enough).items()
            if natural + check.modifier >= check.target
            and natural != check.natural_failure
            and not critical
        ),
        Fraction(0),
    )
