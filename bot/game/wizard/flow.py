"""What a rule set provides to get a wizard. `C` is its model of the choices made so far."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot import limits
from bot.game import typed
from bot.game.model import Model
from bot.game.sheet import Line, Section
from bot.game.text import dollars

MENU_SIZE = 25


@dataclass(frozen=True, slots=True)
class Browse[C]:
    """Show another part of a long list, with the choices changed or as they were."""

    shelf: str
    choices: C | None = None


@dataclass(frozen=True, slots=True)
class StartFrom[C]:
    """Replace every choice, and go to the overview."""

    choices: C


type Answer[C] = C | Browse[C] | StartFrom[C]


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    detail: str = ""
    ticked: bool = False


@dataclass(frozen=True, slots=True)
class Menu[C]:
    key: str
    prompt: str
    options: Sequence[Option]
    choose: Callable[[Sequence[str]], Answer[C]]
    many: bool = False


@dataclass(frozen=True, slots=True)
class Blank:
    key: str
    label: str
    value: str = ""
    example: str = ""
    length: int = limits.TYPED_LENGTH
    long: bool = False
    required: bool = False


@dataclass(frozen=True, slots=True)
class Form[C]:
    key: str
    label: str
    blanks: Sequence[Blank]
    submit: Callable[[Mapping[str, str]], Answer[C]]


@dataclass(frozen=True, slots=True)
class Budget:
    label: str
    total: int
    spent: int
    is_money: bool = False

    @property
    def left(self) -> int:
        return self.total - self.spent

    def __str__(self) -> str:
        amount = dollars if self.is_money else str
        return f"{self.label}: {amount(self.left)} of {amount(self.total)}"


@dataclass(frozen=True, slots=True)
class Page[C]:
    text: str
    budgets: Sequence[Budget] = ()  # none stands for all of the flow's
    lines: Sequence[Line] = ()
    lines_title: str = "What that means"
    menus: Sequence[Menu[C]] = ()  # at most four; one with no options is not shown
    forms: Sequence[Form[C]] = ()  # at most two


@dataclass(frozen=True, slots=True)
class Step[C]:
    key: str
    title: str
    page: Callable[[C, str], Page[C]]  # from the choices and the shelf being browsed
    covers: int = 1  # how many of the rulebook's steps it stands for


@dataclass(frozen=True, slots=True)
class SetAside:
    """A choice that is not legal beside the others."""

    field: str
    what: str
    why: str

    def __str__(self) -> str:
        return f"{self.what}: {self.why}"


class Flow[C: Model](Hashable, Protocol):
    @property
    def choices_type(self) -> type[C]: ...

    @property
    def steps(self) -> Sequence[Step[C]]: ...

    def settle(self, wishes: C) -> tuple[C, Sequence[SetAside]]:
        """Split any wishes into a legal part and the rest. The only judge of what is legal."""

    def missing(self, choices: C) -> Sequence[str]:
        """What must still be done before finishing."""

    def budgets(self, choices: C) -> Sequence[Budget]: ...

    def preview(self, choices: C) -> Sequence[Section]: ...


def typed_list[C](label: str, value: str, example: str, read: Callable[[str], C]) -> Form[C]:
    """The shortcut for a whole step: its choices as a list to edit."""

    def submit(values: Mapping[str, str]) -> C:
        typed.require_paired_brackets(values["text"])
        return read(values["text"])

    return Form("type", "Type", [Blank("text", label, value, example, long=True)], submit)
