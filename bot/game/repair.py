"""Repair attempts against the clock, for any rule set."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from bot.dice import Dice, Outcome, Verdict
from bot.errors import Refusal
from bot.game.check import Check, Modifier, Thrown, chance_of_success, resolve
from bot.game.downtime import Tools, game_time
from bot.game.model import Model


class Difficulty(StrEnum):
    TRIVIAL = "trivial"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very_hard"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()

    def modifier(self, table: Mapping[Difficulty, int]) -> Modifier:
        return Modifier(label=f"{self.label} job", amount=table[self])


class Job(Model):
    """What a mechanic sets out to do."""

    difficulty: Difficulty | None = None
    tools: Tools | None = None  # None is the best at hand
    skill: str | None = None
    attempts: int = 1

    def rated(self) -> Difficulty:
        if self.difficulty is None:
            raise Refusal(
                "Say how hard the job is, with difficulty: "
                "Trivial, Easy, Medium, Hard or Very Hard."
            )
        return self.difficulty


@dataclass(frozen=True, slots=True)
class Plan:
    """How a rule set runs a job."""

    check: Check
    minutes: int
    effect: Callable[[Verdict], str]
    minutes_with_raise: int | None = None


@dataclass(frozen=True, slots=True)
class Attempt:
    check: Check
    thrown: Thrown
    verdict: Verdict
    minutes: int

    @property
    def ends_the_work(self) -> bool:
        return self.verdict.outcome is not Outcome.FAILURE


def choose_tools(asked: Tools | None, at_hand: Iterable[Tools]) -> Tools:
    best = max(at_hand, key=lambda tools: tools.quality)
    if asked and asked.quality > best.quality:
        raise Refusal(
            f"{asked.label} is not at hand; the best here is: {best.label}. "
            "The GM can hand out better with /gm downtime."
        )
    return asked or best


def chance_within_reach(check: Check) -> Fraction:
    chance = chance_of_success(check)
    if not chance:
        raise Refusal(
            f"That job is out of reach: it needs {check.target}, and {check.dice}"
            f"{check.modifier:+} cannot roll that. It takes better tools or a better mechanic. "
            "No time was spent."
        )
    return chance


def work(
    plan: Plan, most_attempts: int, minutes_left: int, dice: Dice, first_check: Check | None = None
) -> list[Attempt]:
    """Try until the job is done or botched, or the attempts or the time run out."""
    if minutes_left < plan.minutes:
        raise Refusal(
            f"An attempt takes {game_time(plan.minutes)}, and there is "
            f"{game_time(minutes_left)} left. The GM hands out more with /gm downtime."
        )
    attempts: list[Attempt] = []
    for _ in range(min(most_attempts, minutes_left // plan.minutes)):
        check = first_check if first_check and not attempts else plan.check
        thrown = resolve(check, dice)
        verdict = thrown.result.throws[0].scores[0].verdict
        assert verdict is not None
        minutes = (verdict.raises and plan.minutes_with_raise) or plan.minutes
        attempts.append(Attempt(check, thrown, verdict, minutes))
        if attempts[-1].ends_the_work:
            break
    return attempts
