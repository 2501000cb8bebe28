"""The closed list of things that an Edge, Hindrance or item can do.

A roll carries tags, and an effect applies when `to` names one of them:
the trait (`repair`), the trait with a specialization (`athletics/swimming`), or `any`.
`subject` stands for the trait that the Edge was taken for.
"""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.model import Model

type Attribute = Literal["agility", "smarts", "spirit", "strength", "vigor"]
type FigureName = Literal["pace", "parry", "toughness", "size", "running_steps", "running_bonus"]
type BudgetName = Literal["edges", "smarts_skill_points", "vehicle_money"]

ATTRIBUTES: tuple[Attribute, ...] = ("agility", "smarts", "spirit", "strength", "vigor")


class Bonus(Model):
    """Adds to rolls. With `when`, it is only mentioned, since the bot cannot see the scene."""

    kind: Literal["bonus"]
    to: tuple[str, ...]
    amount: int
    when: str = ""
    if_defending: bool = False  # the one `when` that the bot can see: an opposed roll's defender


class Cancel(Model):
    """Cancels up to `amount` points of penalties, or only of the penalty for poor tools."""

    kind: Literal["cancel"]
    to: tuple[str, ...]
    amount: int
    only: Literal["tools"] | None = None


class WildDie(Model):
    kind: Literal["wild_die"]
    to: tuple[str, ...]
    sides: int


class Fails(Model):
    """These rolls fail whatever the dice show."""

    kind: Literal["fails"]
    to: tuple[str, ...]


OnRolls = Bonus | Cancel | WildDie | Fails


class Figure(Model):
    """Adds to a derived figure."""

    kind: Literal["figure"]
    figure: FigureName
    amount: int


class Allowance(Model):
    """Adds to a creation budget."""

    kind: Literal["allowance"]
    budget: BudgetName
    amount: int


class Wealth(Model):
    """Multiplies the starting money."""

    kind: Literal["wealth"]
    factor: float


class Link(Model):
    """Links a skill to another attribute."""

    kind: Literal["link"]
    skill: str
    attribute: Attribute


class Languages(Model):
    """Gives as many languages at `die` as half the Smarts die."""

    kind: Literal["languages"]
    die: int


class QuickRepair(Model):
    """A raise halves the time that a repair attempt takes."""

    kind: Literal["quick_repair"]


type Effect = Annotated[
    OnRolls | Figure | Allowance | Wealth | Link | Languages | QuickRepair,
    Field(discriminator="kind"),
]
