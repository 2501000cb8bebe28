"""The stock vehicle designs, which the rule sets share."""

from bot.game.model import Model
from bot.rules.packs import Named, load_pack


class Design(Named):
    body: str
    weapons: str
    armor: tuple[int, int, int, int, int, int]
    cost: int
    top_speed: int
    handling_class: int


class _Pack(Model):
    designs: dict[str, Design]


def load_designs() -> dict[str, Design]:
    return load_pack(_Pack, "vehicles").designs
