"""Step 6: a free specialization in each skill, and a few more."""

from collections.abc import Sequence

from bot.errors import Refusal
from bot.game import typed
from bot.game.text import quoted, shortened
from bot.game.wizard.flow import MENU_SIZE, Option, Page, typed_list
from bot.game.wizard.menus import browser
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.reading import read_specializations, read_trait
from bot.rules.savage.sheet import Build


def specializations_page(ledger: Ledger, shelf: str) -> Page[Build]:
    build, catalogue, held = ledger.build, ledger.catalogue, ledger.specializations
    groups = _groups(ledger)
    stock = {
        name: [o for skill in skills for o in _options(ledger, skill)]
        for name, skills in groups.items()
    }

    def choose(opened: str, values: Sequence[str]) -> Build:
        changes = {}
        for skill in groups[opened]:
            ticked = [value.partition(":")[2] for value in values if value.startswith(f"{skill}:")]
            # The order matters: a roll that names none uses the first.
            names = tuple(dict.fromkeys([*(n for n in held[skill] if n in ticked), *ticked]))
            if names != held[skill]:
                changes[skill] = names
        kept = {s: names for s, names in build.specializations.items() if s not in changes}
        return build.but(specializations=kept | {s: names for s, names in changes.items() if names})

    def read(text: str) -> Build:
        named: dict[str, tuple[str, ...]] = {}
        for entry in typed.entries(text):
            skill, bracket = read_trait(catalogue, entry, ledger.skills)
            if not (names := read_specializations(catalogue, skill, bracket)):
                raise Refusal(f"{quoted(entry)} needs its specializations, as in Driving (Car).")
            named[skill] = tuple(dict.fromkeys([*named.get(skill, ()), *names]))
        return build.but(specializations=named)

    return Page(
        "A specialization is the part of a skill that you know, such as Pistol in Shooting. Rolls "
        f"outside yours are at {ledger.numbers.unfamiliar_penalty} or worse. Each skill has one "
        "free, ticked for you: swap it, or tick more. Press Type to invent your own, or to reorder "
        "them: a roll uses the first unless you name another.",
        budgets=[ledger.extra_specializations],
        menus=browser(stock, shelf, "Tick your specializations", choose),
        forms=[
            typed_list(
                "Each skill with its specializations",
                "\n".join(
                    f"{catalogue.trait_name(s)} ({', '.join(held[s])})" for s in sorted(held)
                ),
                "Shooting (Pistol, Rifle), Driving (Car)",
                read,
            )
        ],
    )


def _options(ledger: Ledger, skill: str) -> list[Option]:
    entry, held = ledger.catalogue.skills[skill], ledger.specializations[skill]
    names = [*(name for name in held if name not in entry.suggestions), *entry.suggestions]
    return [
        Option(f"{skill}:{name}", f"{entry.name} ({name})", ticked=name in held)
        for name in names[:MENU_SIZE]
    ]


def _groups(ledger: Ledger) -> dict[str, list[str]]:
    """As many whole skills to a menu as fit, the best skills first."""
    groups: list[list[str]] = []
    room = 0
    for skill in sorted(ledger.specializations, key=lambda skill: (-ledger.skills[skill], skill)):
        size = len(_options(ledger, skill))
        if size > room:
            groups.append([])
            room = MENU_SIZE
        groups[-1].append(skill)
        room -= size
    name = ledger.catalogue.trait_name
    return {shortened(", ".join(map(name, group)), 80): group for group in groups}
