"""Step 4: Hindrances, and what their points buy."""

from collections.abc import Iterable, Sequence

from bot.errors import Refusal
from bot.game import typed
from bot.game.text import counted
from bot.game.wizard.flow import Menu, Option, Page, typed_list
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.creation.legality import perk_name
from bot.rules.savage.creation.shop import Shop, summary
from bot.rules.savage.effects import ATTRIBUTES
from bot.rules.savage.entries import Severity
from bot.rules.savage.reading import read_hindrance
from bot.rules.savage.sheet import HIGHEST, STEP, Build, Perk

_PERKS: tuple[Perk, ...] = ("edge", *ATTRIBUTES, "skill_point", "specializations")


def page(ledger: Ledger, shelf: str) -> Page[Build]:
    build, catalogue, numbers = ledger.build, ledger.catalogue, ledger.numbers
    on_offer: dict[str, tuple[str, Severity]] = {
        f"{key}:{severity}": (key, severity)
        for key, hindrance in catalogue.hindrances.items()
        for severity in hindrance.grades
    }

    def offers(key: str) -> list[Option]:
        hindrance = catalogue.hindrances[key]
        return [
            Option(
                f"{key}:{severity}",
                catalogue.hindrance_name(key, severity),
                summary(hindrance, catalogue.hindrance_summary(key, severity)),
            )
            for severity in hindrance.grades
            if build.hindrances.get(key) != severity
        ]

    def once_each(wanted: Iterable[tuple[str, Severity]]) -> dict[str, Severity]:
        taken: dict[str, Severity] = {}
        for key, severity in wanted:
            if taken.setdefault(key, severity) != severity:
                name = catalogue.hindrances[key].name
                raise Refusal(f"{name} is either Minor or Major, not both. Keep one.")
        return taken

    def take(values: Sequence[str]) -> Build:
        taken = once_each(on_offer[value] for value in values)
        kept = {key: severity for key, severity in build.hindrances.items() if key not in taken}
        return build.but(hindrances=kept | taken)

    def read(text: str) -> Build:
        wanted = (read_hindrance(catalogue, entry) for entry in typed.entries(text))
        return build.but(hindrances=once_each(wanted))

    shop = Shop(catalogue.hindrances, offers)
    points, costs = numbers.hindrance_points, numbers.perk_costs
    return Page(
        f"Hindrances are flaws, and optional. A Major one earns {points['major']} points and a "
        f"Minor one {points['minor']}, up to {numbers.most_hindrance_points} in all. Then spend "
        f"{costs.edge} on an Edge (a special talent) or an attribute, or {costs.skill_point} on a "
        f"skill point or {numbers.specializations_per_perk} specializations.",
        budgets=[ledger.hindrance_room, ledger.hindrance_points],
        menus=[
            *shop.menus(shelf, "Take Hindrances", take, many=True),
            _spend_menu(ledger),
            _give_back_menu(ledger),
        ],
        forms=[
            shop.search_form("Loyal, or Persuasion"),
            typed_list(
                "All your Hindrances",
                ", ".join(catalogue.hindrance_name(*held) for held in build.hindrances.items()),
                "Overconfident, Wanted (Minor), Loyal",
                read,
            ),
        ],
    )


def _spend_menu(ledger: Ledger) -> Menu[Build]:
    build, options = ledger.build, []
    for perk in _PERKS:
        label = perk_name(perk, ledger.numbers.specializations_per_perk)
        if perk in ATTRIBUTES:
            if ledger.attributes[perk] == HIGHEST:
                continue
            label += f" to d{ledger.attributes[perk] + STEP}"
        if (cost := ledger.perk_cost(perk)) <= ledger.hindrance_points.left:
            options.append(Option(perk, label, counted(cost, "Hindrance point")))

    def spend(values: Sequence[str]) -> Build:
        return build.but(perks=(*build.perks, *(perk for perk in _PERKS if perk in values)))

    return Menu("spend", "Spend Hindrance points", options, spend, many=True)


def _give_back_menu(ledger: Ledger) -> Menu[Build]:
    build = ledger.build
    perks = {f"perk:{place}": perk for place, perk in enumerate(build.perks)}
    options = [
        Option(key, ledger.catalogue.hindrance_name(key, severity), "Drop this Hindrance")
        for key, severity in build.hindrances.items()
    ] + [
        Option(
            value, perk_name(perk, ledger.numbers.specializations_per_perk), "Get the points back"
        )
        for value, perk in perks.items()
    ]

    def give_back(values: Sequence[str]) -> Build:
        return build.but(
            hindrances={key: held for key, held in build.hindrances.items() if key not in values},
            perks=tuple(perk for value, perk in perks.items() if value not in values),
        )

    return Menu("remove", "Give back", options, give_back, many=True)
