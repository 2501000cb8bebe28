"""Parsed notation. Trees are cached and shared: never change one."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

type Node = int | Pool | WildCard | Extras | Group | Brackets | Negation | Chain

WILD_SIDES = 6
CONFIRMING_SIDES = 6


@dataclass(slots=True)
class Keep:
    count: int
    highest: bool


@dataclass(slots=True)
class Pool:
    """`4d6!k3`"""

    count: int
    sides: int
    aces: bool
    keep: Keep | None


@dataclass(slots=True)
class WildCard:
    """`3s8w10`"""

    count: int
    sides: int
    wild_sides: int


@dataclass(slots=True)
class Extras:
    """`4e6`"""

    count: int
    sides: int


@dataclass(slots=True)
class Group:
    """`(d8, d6)kh1`"""

    members: list[Node]
    keep: Keep


@dataclass(slots=True)
class Brackets:
    inner: Node


@dataclass(slots=True)
class Negation:
    inner: Node


@dataclass(slots=True)
class Operator:
    symbol: str
    power: int
    apply: Callable[[int, int], int]


@dataclass(slots=True)
class Chain:
    """Arithmetic to do from left to right. It is flat, so a long sum needs no deep recursion."""

    first: Node
    steps: list[tuple[Operator, Node]]


@dataclass(slots=True)
class Part:
    """What stands between semicolons."""

    notation: str
    root: Node
    repeats: int
    target: int | None
    raise_step: int | None


def _divide_toward_zero(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


ADD = Operator("+", 1, operator.add)
SUBTRACT = Operator("-", 1, operator.sub)
MULTIPLY = Operator("×", 2, operator.mul)
DIVIDE = Operator("÷", 2, _divide_toward_zero)
