"""Command options that several families share: their types, descriptions and suggestions."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import limits
from bot.chat.client import Interaction
from bot.chat.replies import Suggester, context_of, suggestions, suggests
from bot.errors import Refusal
from bot.game.campaign import DEFAULTS
from bot.game.downtime import Tools
from bot.game.text import quoted
from bot.game.wizard.flow import Blank
from bot.rules.registry import rule_sets
from bot.services import lookup, rolls
from bot.services.context import Context
from bot.services.throwing import RATING_MARK

# Plain assignments, since discord.py does not look through `type` aliases. Lengths are checked
# by the services, which can say what is wrong.
Mod = Range[int, -limits.MODIFIER, limits.MODIFIER]
Target = Range[int, 1, limits.TARGET]

RULES = [Choice(name=rules.name, value=key) for key, rules in rule_sets().items()]
AT_DEADLINE = [Choice(name=label, value=key) for key, label in DEFAULTS.items()]
TOOLS = [Choice(name=tools.label, value=tools.value) for tools in Tools]


def plain_suggestions(source: Callable[[Context, str], Awaitable[list[str]]]) -> Suggester[str]:
    @suggests
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggestions((text, text) for text in await source(context_of(interaction), typed))

    return suggest


def names_of(scope: lookup.Scope) -> Suggester[str]:
    return plain_suggestions(partial(lookup.suggest_names, scope=scope))


def skills_of(option: str) -> Suggester[str]:
    """Suggests from the sheet of whoever is named in that other option."""

    @suggests
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        name = getattr(interaction.namespace, option)
        found = await rolls.suggest(context_of(interaction), typed, name)
        return suggestions(
            (RATING_MARK.join(filter(None, [each.name, each.rating])), each.name) for each in found
        )

    return suggest


@suggests
async def suggest_several(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Completes the last name in a list."""
    earlier, comma, last = typed.rpartition(",")
    names = await lookup.suggest_names(context_of(interaction), last, lookup.playable)
    lists = (f"{earlier}{comma} {name}".strip() for name in names)
    return suggestions((each, each) for each in lists)


def read_number(text: str, what: str, lowest: int, highest: int) -> int | None:
    """From a form, where Discord has no number fields. Nothing typed is None."""
    typed = "".join(text.split()).replace("−", "-").replace("–", "-").replace("—", "-")
    if typed and not (re.fullmatch(r"[+-]?[0-9]{1,9}", typed) and lowest <= int(typed) <= highest):
        raise Refusal(f"{what} is a whole number from {lowest} to {highest}, not {quoted(text)}.")
    return int(typed) if typed else None


def terms_blanks(modifier: int, target: int | None) -> list[Blank]:
    return [
        Blank("mod", "Modifier for the situation", f"{modifier:+}", "-2", 10),
        Blank("tn", "Target number", str(target or ""), "Leave it empty for no change", 10),
    ]


def read_terms(typed: Mapping[str, str]) -> tuple[int, int | None]:
    modifier = read_number(typed["mod"], "A modifier", -limits.MODIFIER, limits.MODIFIER)
    return modifier or 0, read_number(typed["tn"], "A target", 1, limits.TARGET)


def roll_options[Command](command: Command) -> Command:
    """The options that /roll and /gm roll have in common."""
    decorators = (
        app_commands.describe(
            what="A skill or attribute, such as Driving, or dice, such as 2d6+1",
            mod="A bonus or penalty for the situation",
            tn="The target number",
            reason="What the roll is for",
            character="Who rolls, if not your active character",
            unfamiliar="Savage: the penalty for a specialization that you lack, if not -2",
        ),
        app_commands.choices(unfamiliar=[Choice(name=str(n), value=n) for n in (-2, -3, -4)]),
        app_commands.autocomplete(what=skills_of("character"), character=names_of(lookup.playable)),
    )
    return _decorated(command, decorators)


def request_options[Command](*, for_party: bool) -> Callable[[Command], Command]:
    """The options that the commands which ask for rolls have in common."""
    decorators = [
        app_commands.describe(
            reason="What it is for",
            deadline="How long they have, if not the campaign's usual: 12h, 3 days",
            at_deadline="What happens to a player who has not answered by then",
        ),
        app_commands.choices(at_deadline=AT_DEADLINE),
    ]
    if for_party:
        decorators += [
            app_commands.describe(
                what="The skill or attribute to roll",
                characters="Names with commas between them, if not the whole party",
                mod="A bonus or penalty for everyone",
            ),
            app_commands.autocomplete(
                what=plain_suggestions(rolls.suggest_for_party), characters=suggest_several
            ),
        ]
    return partial(_decorated, decorators=decorators)


def _decorated[Command](command: Command, decorators: Iterable[Callable[[Any], Any]]) -> Command:
    for decorator in decorators:
        command = decorator(command)
    return command
