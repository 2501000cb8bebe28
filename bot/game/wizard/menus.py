"""Menus that several flows need."""

from collections.abc import Callable, Mapping, Sequence
from itertools import batched

from bot.game.model import Model
from bot.game.wizard.flow import MENU_SIZE, Answer, Browse, Menu, Option


def level_menu[C: Model](
    key: str,
    prompt: str,
    offers: Mapping[tuple[str, int], Option],
    held: Mapping[str, int],
    update: Callable[[dict[str, int]], C],
) -> Menu[C]:
    """Tick a level for each skill. Ticking a second level of a skill replaces the first."""
    by_value = {option.value: offer for offer, option in offers.items()}
    offered = {skill for skill, _level in offers}

    def choose(values: Sequence[str]) -> C:
        ticked = sorted(map(by_value.__getitem__, values), key=lambda offer: offer[1])
        untouched = {skill: level for skill, level in held.items() if skill not in offered}
        kept = {skill: level for skill, level in ticked if held.get(skill) == level}
        added = {skill: level for skill, level in ticked if held.get(skill) != level}
        return update(untouched | kept | added)

    options = [
        Option(option.value, option.label, option.detail, ticked=held.get(skill) == level)
        for (skill, level), option in offers.items()
    ]
    return Menu(key, prompt, options, choose, many=True)


def shelves(categories: Mapping[str, Sequence[Option]]) -> dict[str, Sequence[Option]]:
    """Split each category that is too long for one menu into even, numbered parts."""
    split: dict[str, Sequence[Option]] = {}
    for name, options in categories.items():
        parts = -(-len(options) // MENU_SIZE)
        if parts == 1:
            split[name] = options
        elif parts:
            size = -(-len(options) // parts)
            for number, part in enumerate(batched(options, size, strict=False), 1):
                split[f"{name} ({number} of {parts})"] = part
    return split


def browser[C](
    stock: Mapping[str, Sequence[Option]],
    shelf: str,
    prompt: str,
    choose: Callable[[str, Sequence[str]], Answer[C]],
    *,
    many: bool = True,
) -> list[Menu[C]]:
    """A menu of shelves, and a menu of what is on the open one."""
    opened = shelf if shelf in stock else next(iter(stock))
    index = [
        Option(
            name,
            f"Browse: {name}",
            ", ".join(dict.fromkeys(option.label for option in options)),
            ticked=name == opened,
        )
        for name, options in stock.items()
    ]
    return [
        Menu("shelf", "Browse", index, lambda values: Browse(values[0])),
        Menu("stock", prompt, stock[opened], lambda values: choose(opened, values), many=many),
    ]
