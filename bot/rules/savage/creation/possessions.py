"""Steps 9 and 10: gear, and a vehicle."""

from collections import Counter
from collections.abc import Sequence

from bot.game import typed
from bot.game.text import dollars
from bot.game.wizard.flow import MENU_SIZE, Menu, Option, Page, typed_list
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.creation.shop import LOCK, Shop, summary
from bot.rules.savage.figures import vehicle_figures
from bot.rules.savage.reading import read_item
from bot.rules.savage.sheet import Build


def gear_page(ledger: Ledger, shelf: str) -> Page[Build]:
    build, catalogue, money = ledger.build, ledger.catalogue, ledger.money

    def offers(key: str) -> list[Option]:
        item = catalogue.gear[key]
        lock = f"{LOCK} " if item.cost > money.left else ""
        return [Option(key, f"{lock}{item.name} · {dollars(item.cost)}", summary(item))]

    def buy(keys: Sequence[str]) -> Build:
        kept = {key: quantity for key, quantity in build.gear.items() if key not in keys}
        return build.but(gear=kept | {key: build.gear.get(key, 0) + 1 for key in keys})

    def give_back(keys: Sequence[str]) -> Build:
        return build.but(gear=dict(Counter(build.gear) - Counter(keys)))

    def read(text: str) -> Build:
        gear: Counter[str] = Counter()
        for entry in typed.entries(text):
            key, quantity = read_item(catalogue, entry)
            gear[key] += quantity
        return build.but(gear=dict(gear))

    owned = [
        Option(key, catalogue.item_name(key, n), f"Returns {dollars(catalogue.gear[key].cost)}")
        for key, n in build.gear.items()
    ]
    shop = Shop(catalogue.gear, offers)
    return Page(
        "You keep whatever you do not spend. Your best torso armor adds to Toughness.",
        budgets=[money],
        menus=[
            *shop.menus(shelf, "Buy", buy, many=True),
            Menu("remove", "Give one back", owned[-MENU_SIZE:], give_back, many=True),
        ],
        forms=[
            shop.search_form("Kevlar"),
            typed_list(
                "All your gear",
                ", ".join(option.label for option in owned),
                "Glock, Leather Jacket, Frag Grenade x2",
                read,
            ),
        ],
    )


def vehicle_page(ledger: Ledger, _shelf: str) -> Page[Build]:
    build, catalogue, budget = ledger.build, ledger.catalogue, ledger.vehicle_money
    options = []
    for key, design in catalogue.designs.items():
        label = f"{design.name} · {dollars(design.cost)}"
        options.append(
            Option(
                key,
                f"{LOCK} {label}: over budget" if design.cost > budget.total else label,
                f"{vehicle_figures(catalogue, design)}; {design.weapons}",
                ticked=key == build.vehicle,
            )
        )
    return Page(
        "Choose the vehicle that you start with. It has its own budget, apart from your money, and "
        "what is left of that is not kept (a house ruling).",
        budgets=[budget],
        menus=[
            Menu("vehicle", "Choose a vehicle", options, lambda keys: build.but(vehicle=keys[0]))
        ],
    )
