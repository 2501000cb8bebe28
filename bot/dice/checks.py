"""Everything that can be refused before a die is drawn: limits, and rolls with no clear meaning."""

from dataclasses import dataclass
from functools import lru_cache

from bot import limits
from bot.dice.parser import Parser
from bot.dice.tree import (
    ADD,
    DIVIDE,
    Brackets,
    Chain,
    Extras,
    Group,
    Negation,
    Node,
    Part,
    Pool,
    WildCard,
)
from bot.errors import Refusal

type _Span = tuple[int, int]  # the lowest and the highest value

# Aces have no end, but even a d2 aces this often only once in a million million rolls.
_CONCEIVABLE_ACES = 40

ZERO_DIVISOR = "That could divide by zero. Use a divisor that is always above or always below it."
TOO_LARGE = f"Numbers and totals can reach {limits.NUMBER:,}, and that roll could go further."


@dataclass(slots=True)
class Plan:
    """A part that is safe to roll."""

    part: Part
    is_trait_roll: bool
    counts_raises: bool


@lru_cache(maxsize=1024)
def read(text: str) -> tuple[tuple[Plan, ...], str]:
    """Parse and check one input, giving its plans and its comment."""
    if len(text) > limits.NOTATION_LENGTH:
        raise Refusal(
            f"That is {len(text):,} characters; one roll can have {limits.NOTATION_LENGTH}."
        )
    parser = Parser(text)
    plans = []
    throws = dice = 0
    for part in parser.parts():
        survey = _Survey(part.root)
        _check_part(part, survey)
        throws += part.repeats
        dice += part.repeats * survey.dice
        plans.append(Plan(part, survey.trait is not None, survey.aces))
    if throws > limits.REPEATS:
        raise Refusal(f"Too many repeats: one input can make {limits.REPEATS} rolls in all.")
    if dice > limits.DICE:
        raise _too_many_dice()
    return tuple(plans), parser.comment


def _too_many_dice() -> Refusal:
    return Refusal(f"Too many dice: one input can have {limits.DICE} before aces.")


def _check_part(part: Part, survey: _Survey) -> None:
    if part.repeats == 0:
        raise Refusal("Zero repeats would roll nothing. Repeat at least once.")
    if part.target is not None and part.target > limits.TARGET:
        raise Refusal(f"A target number can be {limits.TARGET:,} at most.")
    if part.raise_step is not None:
        if not 1 <= part.raise_step <= limits.TARGET:
            raise Refusal(f"A raise step can be from 1 to {limits.TARGET:,}.")
        if not survey.aces:  # `4d6r1` is a reroll in other bots
            raise Refusal("Here r sets the raise step, and only acing dice raise, as in 2d6!t4r2.")
    if isinstance(survey.trait, Extras) and 1 < survey.trait.count < survey.dice:
        raise Refusal("Several Extras cannot share bonus dice. Use a repeat, as in 4x e6+d6.")


class _Survey:
    """One walk over a tree, which counts its dice and bounds every value in it."""

    __slots__ = ("aces", "dice", "trait")

    def __init__(self, root: Node) -> None:
        self.aces = False
        self.dice = 0
        self.trait: WildCard | Extras | None = None
        self._span(root, only_added=True)

    def _span(self, node: Node, only_added: bool) -> _Span:
        match node:
            case int():
                return _bounded(node, node)
            case Pool():
                highest = self._add_dice(node.count, node.sides, node.aces)
                kept = node.keep.count if node.keep else node.count
                return kept, kept * highest
            case Chain():
                return self._chain(node, only_added)
            case WildCard() | Extras():
                return self._trait(node, only_added)
            case Brackets():
                return self._span(node.inner, only_added)
            case Negation():
                low, high = self._span(node.inner, False)
                return -high, -low
            case Group():
                spans = [self._span(member, False) for member in node.members]
                low, high = (
                    sum(sorted(ends, reverse=node.keep.highest)[: node.keep.count])
                    for ends in zip(*spans, strict=True)
                )
                return _bounded(low, high)

    def _chain(self, chain: Chain, only_added: bool) -> _Span:
        starts_with_sum = chain.steps[0][0].power == ADD.power
        low, high = self._span(chain.first, only_added and starts_with_sum)
        for operator, operand in chain.steps:
            least, most = self._span(operand, only_added and operator is ADD)
            if operator is DIVIDE and least <= 0 <= most:
                raise Refusal("Cannot divide by zero." if least == most else ZERO_DIVISOR)
            apply = operator.apply
            ends = sorted(
                (apply(low, least), apply(low, most), apply(high, least), apply(high, most))
            )
            low, high = _bounded(ends[0], ends[-1])
        return low, high

    def _trait(self, trait: WildCard | Extras, only_added: bool) -> _Span:
        # Anywhere else, nobody could say whose Critical Failure counts or what a raise is.
        if self.trait is not None:
            raise Refusal("One roll can hold one trait roll. Separate them, as in s8; s6.")
        if not only_added:
            raise Refusal(
                "A trait roll takes only bonuses and penalties, as in s8+2. "
                "Repeat it as in 6x s8, or use acing dice, as in 2×d8! or (d8!,d6!)kh1."
            )
        self.trait = trait
        highest = self._add_dice(trait.count, trait.sides, True)
        if isinstance(trait, WildCard):
            highest = max(highest, self._add_dice(1, trait.wild_sides, True))
        return 1, highest

    def _add_dice(self, count: int, sides: int, aces: bool) -> int:
        """Count some dice in, and return the most that one of them could give."""
        if count == 0:
            raise Refusal("Zero dice would roll nothing. Roll at least one.")
        if count > limits.DICE:
            raise _too_many_dice()
        if not 1 <= sides <= limits.SIDES:
            raise Refusal(f"A die can have from 1 to {limits.SIDES:,} sides.")
        self.dice += count
        self.aces |= aces
        return sides * _CONCEIVABLE_ACES if aces and sides > 1 else sides


def _bounded(low: int, high: int) -> _Span:
    if low < -limits.NUMBER or high > limits.NUMBER:
        raise Refusal(TOO_LARGE)
    return low, high
