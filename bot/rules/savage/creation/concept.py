"""Steps 1 and 2: concept, motivations and race, or a ready-made archetype."""

from collections.abc import Mapping, Sequence

from bot import limits
from bot.errors import Refusal
from bot.game import typed
from bot.game.names import find_exact
from bot.game.text import one_line, term, within
from bot.game.wizard.flow import Blank, Form, Menu, Option, Page, StartFrom
from bot.rules.savage.creation.ledger import Ledger
from bot.rules.savage.sheet import Build


def page(ledger: Ledger, _shelf: str) -> Page[Build]:
    build, archetypes = ledger.build, ledger.catalogue.archetypes
    offered = {name: name for name in (*ledger.numbers.motivations, *build.motivations)}

    def motivated(names: Sequence[str]) -> Build:
        chosen: dict[str, str] = {}
        for name in names:
            name = find_exact(name, offered | chosen) or term(name, "A motivation")
            chosen[name] = name
        if len(chosen) > limits.MOTIVATIONS:
            raise Refusal(f"A character can have {limits.MOTIVATIONS} motivations.")
        return build.but(motivations=tuple(chosen))

    def written(values: Mapping[str, str]) -> Build:
        concept = within(one_line(values["concept"]), limits.CONCEPT_LENGTH, "A concept")
        return motivated(typed.entries(values["motivations"])).but(concept=concept)

    blanks = [
        Blank("concept", "Concept", build.concept, "Who are they?", limits.CONCEPT_LENGTH),
        Blank("motivations", "Motivations", ", ".join(build.motivations), "Fame, Find my brother"),
    ]
    begun = build != Build(concept=build.concept, motivations=build.motivations)
    return Page(
        "Everyone here is human. Take a ready-made hero, which you can still change, or say what "
        "drives your own and press Next.",
        menus=[
            Menu(
                "archetype",
                "Replace everything with a ready-made hero" if begun else "Take a ready-made hero",
                [Option(key, each.name, each.summary) for key, each in archetypes.items()],
                lambda keys: StartFrom(archetypes[keys[0]].build),
            ),
            Menu(
                "motivations",
                "Motivations",
                [Option(name, name, ticked=name in build.motivations) for name in offered],
                motivated,
                many=True,
            ),
        ],
        forms=[Form("concept", "Write a concept", blanks, written)],
    )
