"""Exact chances, worked out from the same tree that is rolled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache

lazy import icepool

from bot import limits
from bot.dice.checks import read
from bot.dice.tree import ADD, CONFIRMING_SIDES, Brackets, Chain, Extras, Node, Pool, WildCard
from bot.errors import Refusal

type _Chance = tuple[int, bool, Fraction]  # a total, whether it fails critically, and how often

_NOT_COVERED = "Odds cover one roll such as 2d6, s8, s8w10 or e6, plus or minus a number."


@lru_cache(maxsize=256)
def chances(text: str, *, up_to: int) -> Mapping[tuple[int, bool], Fraction]:
    """The chance of each (total, is a Critical Failure) of one throw with one score.

    Totals above `up_to` count as `up_to`, which makes the chances of acing dice exact.
    """
    plans, _ = read(text)
    if len(plans) > 1 or plans[0].part.repeats > 1:
        raise Refusal(_NOT_COVERED)
    table: defaultdict[tuple[int, bool], Fraction] = defaultdict(Fraction)
    for total, critical, chance in _chances(plans[0].part.root, up_to):
        table[min(total, up_to), critical] += chance
    return frozendict(sorted(table.items()))


def _chances(node: Node, up_to: int) -> Iterator[_Chance]:
    """Exact below `up_to`. From there on, only the sum of the chances is."""
    match node:
        case Pool(aces=False, keep=None):
            _check_size(node.count * (node.sides - 1) + 1)
            for total, chance in _totals(node.count @ icepool.d(node.sides)):
                yield total, False, chance
        case WildCard(count=1):
            best = icepool.highest(_acing(node.sides, up_to), _acing(node.wild_sides, up_to))
            for total, chance in _totals(best):
                yield total, total == 1, chance  # the better die is 1 only when both are
        case Extras(count=1):
            yield from _extra(node.sides, up_to)
        case Brackets():
            yield from _chances(node.inner, up_to)
        case Chain():
            bonus = _flat_bonus(node)
            for total, critical, chance in _chances(node.first, up_to - bonus):
                yield total + bonus, critical, chance
        case _:
            raise Refusal(_NOT_COVERED)


def _extra(sides: int, up_to: int) -> Iterator[_Chance]:
    for total, chance in _totals(_acing(sides, up_to)):
        confirmed = chance / CONFIRMING_SIDES if total == 1 else Fraction()
        if confirmed:
            yield total, True, confirmed
        yield total, False, chance - confirmed


def _flat_bonus(chain: Chain) -> int:
    bonus = 0
    for operator, operand in chain.steps:
        if operator.power != ADD.power or not isinstance(operand, int):
            raise Refusal(_NOT_COVERED)
        bonus = operator.apply(bonus, operand)
    return bonus


def _acing(sides: int, up_to: int) -> icepool.Die[int]:
    """A die that stops acing only once it is sure to have reached `up_to`."""
    if sides == 1:
        return icepool.d(1)
    _check_size(up_to)
    return icepool.d(sides).explode(depth=max(up_to, 0) // sides)


def _totals(die: icepool.Die[int]) -> Iterator[tuple[int, Fraction]]:
    denominator = die.denominator()
    return ((total, Fraction(weight, denominator)) for total, weight in die.items())


def _check_size(outcomes: int) -> None:
    # A calculation cannot be stopped once it runs, so its size is judged first.
    if outcomes > limits.ODDS_OUTCOMES:
        raise Refusal(f"Odds can cover {limits.ODDS_OUTCOMES:,} different totals; that has more.")
