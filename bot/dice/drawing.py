"""Drawing the dice of one tree, from left to right, and noting what they showed."""

from bot import limits
from bot.dice.randomness import Dice
from bot.dice.tree import (
    CONFIRMING_SIDES,
    Brackets,
    Chain,
    Extras,
    Group,
    Keep,
    Negation,
    Node,
    Pool,
    WildCard,
)

type TraitScores = list[tuple[int, bool]]  # each before modifiers, and whether it fails critically

_FACES = tuple(map(str, range(limits.SIDES + 1)))  # a look-up is quicker than str()


def draw(node: Node, dice: Dice, traits: TraitScores) -> tuple[int, str]:
    """Return a node's value and its working.

    A trait roll can have several scores, so it puts them in `traits` and counts as 0. It is only
    ever added to, which makes the value of the whole tree the bonus to each of those scores.
    """
    match node:
        case Pool():
            return _pool(node, dice)
        case int():
            return node, str(node)
        case Chain():
            total, working = draw(node.first, dice, traits)
            for operator, operand in node.steps:
                value, shown = draw(operand, dice, traits)
                total = operator.apply(total, value)
                working = f"{working} {operator.symbol} {shown}"
            return total, working
        case WildCard():
            return 0, _wild_card(node, dice, traits)
        case Extras():
            return 0, _extras(node, dice, traits)
        case Brackets():
            value, shown = draw(node.inner, dice, traits)
            return value, f"({shown})"
        case Negation():
            value, shown = draw(node.inner, dice, traits)
            return -value, f"-{shown}"
        case Group():
            return _group(node, dice, traits)


def _acing_die(sides: int, dice: Dice) -> tuple[int, str]:
    aces = 0
    while (face := dice(sides)) == sides > 1:
        aces += 1
    if not aces:
        return face, _FACES[face]
    return aces * sides + face, f"{sides}!+" * aces + _FACES[face]


def _acing_dice(count: int, sides: int, dice: Dice) -> tuple[list[int], list[str]]:
    values, shown = [], []
    for _ in range(count):
        value, faces = _acing_die(sides, dice)
        values.append(value)
        shown.append(faces)
    return values, shown


def _listed(count: int, sides: int, shown: list[str]) -> str:
    return f"{count if count > 1 else ''}d{sides} [{', '.join(shown)}]"


def _struck(shown: str) -> str:
    return f"~~{shown.replace('~~', '')}~~"  # strikes do not nest


def _drop(keep: Keep, values: list[int], shown: list[str]) -> int:
    """Strike out what is not kept, the later one in a tie, and return the sum of the rest."""
    total = sum(values)
    for index in sorted(range(len(values)), key=values.__getitem__, reverse=keep.highest)[
        keep.count :
    ]:
        total -= values[index]
        shown[index] = _struck(shown[index])
    return total


def _pool(pool: Pool, dice: Dice) -> tuple[int, str]:
    count, sides = pool.count, pool.sides
    if pool.aces:
        values, shown = _acing_dice(count, sides, dice)
    else:
        values = [dice(sides) for _ in range(count)]
        shown = [_FACES[value] for value in values]
    total = _drop(pool.keep, values, shown) if pool.keep else sum(values)
    return total, _listed(count, sides, shown)


def _group(group: Group, dice: Dice, traits: TraitScores) -> tuple[int, str]:
    members = [draw(member, dice, traits) for member in group.members]
    shown = [working for _, working in members]
    total = _drop(group.keep, [value for value, _ in members], shown)
    return total, f"({', '.join(shown)})"


def _wild_card(trait: WildCard, dice: Dice, traits: TraitScores) -> str:
    values, shown = _acing_dice(trait.count, trait.sides, dice)
    wild, wild_shown = _acing_die(trait.wild_sides, dice)
    # More than half of all the dice must show 1, with the Wild Die among them.
    critical = wild == 1 and 2 * (values.count(1) + 1) > trait.count + 1
    lowest = values.index(min(values))
    if wild > values[lowest]:
        values[lowest], shown[lowest] = wild, _struck(shown[lowest])
    else:
        wild_shown = _struck(wild_shown)
    traits += [(value, critical) for value in values]
    return f"{_listed(trait.count, trait.sides, shown)} · Wild d{trait.wild_sides} [{wild_shown}]"


def _extras(trait: Extras, dice: Dice, traits: TraitScores) -> str:
    shown = []
    for _ in range(trait.count):
        value, faces = _acing_die(trait.sides, dice)
        confirming = dice(CONFIRMING_SIDES) if value == 1 else None
        traits.append((value, confirming == 1))
        shown.append(f"1 (confirm d{CONFIRMING_SIDES}: {confirming})" if confirming else faces)
    return _listed(trait.count, trait.sides, shown)
