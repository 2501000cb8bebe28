"""Command options that several families share: their types, descriptions and suggestions."""

from collections.abc import Callable, Coroutine
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import limits
from bot.chat.client import Interaction
from bot.chat.replies import context_of, suggestions
from bot.errors import Refusal
from bot.game.downtime import Tools
from bot.rules.registry import rule_sets
from bot.services import lookup, rolls

type Suggester = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

# Plain assignments, since discord.py does not look through `type` aliases. Lengths are checked
# by the services, which can say what is wrong.
Mod = Range[int, -limits.MODIFIER, limits.MODIFIER]
Target = Range[int, 1, limits.TARGET]

RULES = [Choice(name=rules.name, value=key) for key, rules in rule_sets().items()]
TOOLS = [Choice(name=tools.label, value=tools.value) for tools in Tools]


def names_of(scope: lookup.Scope) -> Suggester:
    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        names = await lookup.suggest_names(context_of(interaction), typed, scope)
        return suggestions((name, name) for name in names)

    return suggest


async def _suggest_what(interaction: Interaction, typed: str) -> list[Choice[str]]:
    try:
        found = await rolls.suggest(context_of(interaction), typed, interaction.namespace.character)
    except Refusal:  # the character's name is only half typed
        return []
    return suggestions(
        (rolls.RATING_MARK.join(filter(None, [each.name, each.rating])), each.name)
        for each in found
    )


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
        app_commands.autocomplete(what=_suggest_what, character=names_of(lookup.playable)),
    )
    for decorator in decorators:
        command = decorator(command)
    return command
