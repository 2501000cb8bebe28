"""The grammar, as a Pratt parser. What a tree may mean is for `checks` to say."""

from bot import limits
from bot.dice import tree
from bot.dice.tokens import END, Tokens
from bot.dice.tree import Brackets, Chain, Extras, Group, Keep, Negation, Node, Part, Pool, WildCard
from bot.errors import Refusal

_OPERATORS = {"+": tree.ADD, "-": tree.SUBTRACT, "×": tree.MULTIPLY, "/": tree.DIVIDE}
_OPTIONS = frozenset({"t", "tn", "r"})
_ACES = frozenset({"!", "e", "ie"})
# Each of these maps to whether the highest dice stay.
_KEEPS = {"k": True, "kh": True, "kl": False}
_DROPS = {"dl": True, "pl": True, "dh": False, "ph": False}
_ADVANTAGES = {"adv": True, "advantage": True, "dis": False, "disadvantage": False}
_SUFFIXES = frozenset({*_ACES, *_KEEPS, *_DROPS, *_ADVANTAGES})


class Parser(Tokens):
    __slots__ = ("_depth", "_raise_step", "_target")
    _depth: int
    _raise_step: int | None
    _target: int | None

    def parts(self) -> list[Part]:
        if self.items[0] == END:
            raise Refusal("There is nothing to roll. Try 2d6+1 or s8.")
        parts = [self._part()]
        while self.take(";") and self.items[self.index] != END:
            parts.append(self._part())
        if self.take("x"):
            advice = "Multiply with ×, as in 2d6×10, or put a repeat first, as in 6x2d6."
            raise self.unreadable(advice, self.index - 1)
        if self.items[self.index] != END:
            raise self.unreadable("Join terms with + or -, and start a comment with #.")
        return parts

    def _part(self) -> Part:
        self._depth = 0
        self._target = self._raise_step = None
        before_repeat = self._prefix()
        start = self.index
        repeats = self.take_number()
        if repeats is None or not self.take("x"):
            repeats, self.index = 1, start
        start = self.index
        self._prefix()
        root = self._expression(0)
        notation = before_repeat + "".join(self.items[start : self.index])
        return Part(notation, root, repeats, self._target, self._raise_step)

    def _prefix(self) -> str:
        """Read `t6:` if it is there, and return its text."""
        start = self.index
        if self.items[start] not in _OPTIONS:
            return ""
        self._options()
        if not self.take(":"):
            raise self.unreadable("Expected a colon and then the dice, as in t6:s8.")
        return "".join(self.items[start : self.index])

    def _options(self) -> None:
        """Read `t6`, `r2` and `tr6`. Wherever they stand, they hold for the whole part."""
        while (token := self.items[self.index]) in _OPTIONS:
            start = self.index
            self.index += 1
            sets_target = token != "r"
            sets_step = not sets_target or self.take("r")
            number = self.need_number("a target number" if sets_target else "a raise step")
            if sets_target:
                if self._target not in (None, number):
                    raise self.unreadable("This roll already has a target number.", start)
                self._target = number
            if sets_step:
                if self._raise_step not in (None, number):
                    raise self.unreadable("This roll already has a raise step.", start)
                self._raise_step = number

    def _expression(self, power: int) -> Node:
        first = self._signed()
        if self.items[self.index] in _OPTIONS:
            self._options()
        steps = []
        while (operator := _OPERATORS.get(self.items[self.index])) and operator.power > power:
            self.index += 1
            steps.append((operator, self._expression(operator.power)))
        return Chain(first, steps) if steps else first

    def _signed(self) -> Node:
        negative = False
        while (token := self.items[self.index]) in ("+", "-"):
            negative ^= token == "-"
            self.index += 1
        operand = self._bracketed() if token == "(" else self._number_or_dice()
        return Negation(operand) if negative else operand

    def _bracketed(self) -> Node:
        self._depth += 1
        if self._depth > limits.BRACKET_DEPTH:
            raise self.unreadable(f"Brackets can be nested {limits.BRACKET_DEPTH} deep.")
        self.index += 1
        members = [self._expression(0)]
        while self.take(","):
            members.append(self._expression(0))
        if not self.take(")"):
            raise self.unreadable("Expected a closing bracket.")
        self._depth -= 1
        if len(members) == 1:
            return Brackets(members[0])
        keep = self._keep(len(members))
        if keep is None:
            raise self.unreadable("Say which of the list to keep, as in (d8,d6)kh1.")
        return Group(members, keep)

    def _number_or_dice(self) -> Node:
        number = self.take_number()
        count = 1 if number is None else number
        token = self.items[self.index]
        if token not in ("d", "s", "e"):
            if number is None:
                raise self.unreadable("Expected a number or dice, such as 2d6 or s8.")
            return number
        self.index += 1
        if token == "d":
            return self._pool(count)
        trait = self._wild_card(count) if token == "s" else Extras(count, self._sides())
        self.take("!")  # trait dice ace anyway
        return trait

    def _sides(self) -> int:
        return self.need_number("the number of sides")

    def _wild_card(self, count: int) -> WildCard:
        self.take("w")
        sides = self._sides()
        return WildCard(count, sides, self._sides() if self.take("w") else tree.WILD_SIDES)

    def _pool(self, count: int) -> Pool:
        sides = 100 if self.take("%") else self._sides()
        if self.items[self.index] not in _SUFFIXES:
            return Pool(count, sides, False, None)
        aces = self._aces(sides)
        keep: Keep | None
        if (token := self.items[self.index]) in _ADVANTAGES:
            if count != 1:
                raise self.unreadable("That is for one die. For more, write as in 3d20kh2.")
            self.index += 1
            count, keep = 2, Keep(1, _ADVANTAGES[token])
        else:
            keep = self._keep(count)
        return Pool(count, sides, aces or self._aces(sides), keep)

    def _aces(self, sides: int) -> bool:
        if self.items[self.index] not in _ACES:
            return False
        if self.take("!"):
            self.take("!")  # elsewhere `!!` adds aces to their die, as ours always do
            return True
        self.index += 1
        if self.take_number() not in (None, sides):
            raise self.unreadable("A die aces only on its top face.", self.index - 1)
        return True

    def _keep(self, among: int) -> Keep | None:
        start = self.index
        token = self.items[start]
        if token not in _KEEPS and token not in _DROPS:
            return None
        self.index += 1
        number = self.take_number()
        count = 1 if number is None else number
        keep = Keep(count, _KEEPS[token]) if token in _KEEPS else Keep(among - count, _DROPS[token])
        if not 1 <= keep.count <= among:
            raise self.unreadable("Keep at least one, and no more than are rolled.", start)
        return keep
