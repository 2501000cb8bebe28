"""Rolling one input and judging its totals."""

from functools import lru_cache

from bot import limits
from bot.dice.checks import TOO_LARGE, ZERO_DIVISOR, Plan, read
from bot.dice.drawing import TraitScores, draw
from bot.dice.randomness import Dice, system_dice
from bot.dice.results import Outcome, Result, Score, Throw, Verdict
from bot.errors import Refusal

_TRAIT_TARGET = 4
_RAISE_STEP = 4
_CRITICAL_FAILURE = Verdict(Outcome.CRITICAL_FAILURE)


def roll(
    text: str, dice: Dice | None = None, *, modifier: int = 0, target: int | None = None
) -> Result:
    """Roll some notation, or raise `Refusal` before any die is drawn.

    `modifier` is added to every total and left out of the working, for the caller to name.
    `target` serves the throws that give none of their own.
    """
    plans, comment = read(text)
    if abs(modifier) > limits.NUMBER or (target and abs(target) > limits.NUMBER):
        raise Refusal(TOO_LARGE)
    for plan in plans:
        if target is not None or plan.part.raise_step:
            _check_target(plan, target)
    if dice is None:
        dice = system_dice
    throws = []
    try:
        for plan in plans:
            for _ in range(plan.part.repeats):
                throws.append(_throw(plan, dice, modifier, target))  # noqa: PERF401 (slower)
    except ZeroDivisionError:  # only after more aces than the checks can conceive of
        raise Refusal(ZERO_DIVISOR) from None
    return Result(tuple(throws), comment)


def _check_target(plan: Plan, given: int | None) -> None:
    typed = plan.part.target
    if typed is not None and given is not None and typed != given:
        raise Refusal(f"That gives two target numbers, {typed} and {given}. Leave one out.")
    if typed is None and given is None and not plan.is_trait_roll:
        raise Refusal("A raise step needs a target number, as in 2d6!t4r2.")


def _throw(plan: Plan, dice: Dice, modifier: int, target: int | None) -> Throw:
    part = plan.part
    traits: TraitScores = []
    total, working = draw(part.root, dice, traits)
    total += modifier
    if part.target is not None:
        target = part.target
    if target is None:
        if not traits:
            return Throw(part.notation, working, (Score(total, None),), None)
        target = _TRAIT_TARGET
    step = (part.raise_step or _RAISE_STEP) if plan.counts_raises else None
    scores = [
        Score(
            total + value, _CRITICAL_FAILURE if critical else _judge(total + value - target, step)
        )
        for value, critical in traits or [(0, False)]
    ]
    return Throw(part.notation, working, tuple(scores), target)


@lru_cache(maxsize=1024)
def _judge(excess: int, raise_step: int | None) -> Verdict:
    outcome = Outcome.SUCCESS if excess >= 0 else Outcome.FAILURE
    if raise_step is None:
        return Verdict(outcome, margin=abs(excess))
    return Verdict(outcome, raises=max(excess, 0) // raise_step)
