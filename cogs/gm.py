"""/gm. Who is a GM is decided by the services, since a GM is often no admin."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import limits
from bot.chat import addresses as to
from bot.chat import members, options
from bot.chat.cards import Card, Reply
from bot.chat.client import Interaction
from bot.chat.options import TOOLS, Mod, Target, names_of, request_options, skills_of
from bot.chat.render.answers import rolled_card
from bot.chat.render.record import undo_preview_card, undone_card
from bot.chat.render.repairs import downtime_card
from bot.chat.render.requests import manage_card, tracker_card
from bot.chat.render.rolls import corrected_card
from bot.chat.replies import answers, context_of, suggestions, suggests
from bot.chat.router import handles
from bot.errors import Refusal
from bot.game.campaign import Default
from bot.game.check import Intent
from bot.game.downtime import Tools
from bot.game.entities import Audience
from bot.game.procedures import ENCOUNTER_MODIFIER, TASK_SIZES
from bot.game.text import listed, shortened
from bot.services import campaigns, corrections, downtime, lookup, rolls, undo
from bot.services.requests import asking
from bot.services.requests.views import RequestView

_VISIBILITY = [
    Choice(name="Open", value="open"),
    Choice(name="Hidden target", value="hidden"),
    Choice(name="Blind: only GMs see the result", value="blind"),
]
_AUDIENCES = frozendict(open=Audience.TABLE, hidden=Audience.HIDDEN_TARGET, blind=Audience.BLIND)
_SIZES = [
    Choice(name=f"{size.title()}: {tokens} tokens in {rounds} rounds", value=size)
    for size, (tokens, rounds) in TASK_SIZES.items()
]


@suggests
async def _suggest_changes(interaction: Interaction, typed: str) -> list[Choice[int]]:
    entries = await undo.candidates(context_of(interaction))
    wanted = (each for each in entries if str(typed).casefold() in each.summary.casefold())
    return suggestions(
        (shortened(f"{each.at:%d %b} · {each.summary}", 100), each.id) for each in wanted
    )


async def _terms(
    interaction: Interaction, reason: str | None, deadline: str | None, at_deadline: str | None
) -> asking.Terms:
    """Refuses early where the bot could neither keep the message true nor remind anyone."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    if missing := members.missing_to_post(interaction.app_permissions, in_thread=in_thread):
        await campaigns.for_gm(context_of(interaction))
        raise Refusal(f"To run a request here, Pit Stop needs {listed(missing)} in this channel.")
    return asking.Terms(reason, deadline, cast("Default | None", at_deadline))


def _asked(view: RequestView) -> Card:
    if view.for_gm:
        return manage_card(view, "The table sees this without its secrets.")
    return tracker_card(view, pings=True)


class GmCommands(commands.GroupCog, group_name="gm", description="Running the game"):
    @app_commands.command(description="Roll for any character or NPC, openly or in secret")
    @app_commands.describe(
        secret="Only GMs see it, until one reveals it",
        group="Savage: one roll with a Wild Die, for a group of such Extras",
    )
    @options.roll_options
    @answers
    async def roll(
        self,
        interaction: Interaction,
        what: str,
        mod: Mod = 0,
        tn: Target | None = None,
        reason: str | None = None,
        character: str | None = None,
        secret: bool = False,
        unfamiliar: int | None = None,
        group: bool = False,
    ) -> Reply:
        context, intent = context_of(interaction), Intent(what, mod, tn, unfamiliar, group=group)
        return rolled_card(await rolls.gm_roll(context, intent, reason, character, secret=secret))

    @app_commands.command(
        description="Ask for a roll. The bot collects the answers and chases the late"
    )
    @app_commands.describe(
        tn="The target number",
        visibility="What the table sees, if not everything",
        success="What a player reads at once on a success",
        failure="What a player reads at once on a failure",
    )
    @app_commands.choices(visibility=_VISIBILITY)
    @request_options(for_party=True)
    @answers
    async def request(
        self,
        interaction: Interaction,
        what: str,
        characters: str | None = None,
        reason: str | None = None,
        mod: Mod = 0,
        tn: Target | None = None,
        visibility: str = "open",
        success: str | None = None,
        failure: str | None = None,
        deadline: str | None = None,
        at_deadline: str | None = None,
    ) -> Reply:
        context, terms = (
            context_of(interaction),
            await _terms(interaction, reason, deadline, at_deadline),
        )
        intent, audience = Intent(what, mod, tn), _AUDIENCES[visibility]
        return _asked(
            await asking.request(context, intent, characters, terms, audience, success, failure)
        )

    @app_commands.command(description="One character's roll against another's")
    @app_commands.describe(
        actor="Who acts",
        what="The actor's skill or attribute",
        defender="Who resists",
        against="The defender's skill or attribute, if not the same",
        test="Savage: a Test, resisted by the skill's attribute",
        mod="A bonus or penalty for the actor",
        defender_mod="A bonus or penalty for the defender",
    )
    @app_commands.autocomplete(
        actor=names_of(lookup.playable),
        defender=names_of(lookup.playable),
        what=skills_of("actor"),
        against=skills_of("defender"),
    )
    @request_options(for_party=False)
    @answers
    async def opposed(
        self,
        interaction: Interaction,
        actor: str,
        what: str,
        defender: str,
        against: str | None = None,
        test: bool = False,
        reason: str | None = None,
        mod: Mod = 0,
        defender_mod: Mod = 0,
        deadline: str | None = None,
        at_deadline: str | None = None,
    ) -> Reply:
        context, terms = (
            context_of(interaction),
            await _terms(interaction, reason, deadline, at_deadline),
        )
        sides = (actor, Intent(what, mod)), (defender, against, defender_mod)
        return _asked(await asking.opposed(context, *sides, terms, is_test=test))

    @app_commands.command(description="Savage: a Quick Encounter, settled by one roll each")
    @app_commands.describe(dangerous="Whether a poor roll costs Wounds or Fatigue")
    @request_options(for_party=True)
    @answers
    async def encounter(
        self,
        interaction: Interaction,
        what: str,
        characters: str | None = None,
        reason: str | None = None,
        mod: Range[int, -ENCOUNTER_MODIFIER, ENCOUNTER_MODIFIER] = 0,
        dangerous: bool = False,
        deadline: str | None = None,
        at_deadline: str | None = None,
    ) -> Reply:
        context, terms = (
            context_of(interaction),
            await _terms(interaction, reason, deadline, at_deadline),
        )
        return _asked(
            await asking.encounter(
                context, Intent(what, mod), characters, terms, dangerous=dangerous
            )
        )

    @app_commands.command(
        description="Savage: a Dramatic Task, with tokens to win against the clock"
    )
    @app_commands.describe(
        size="A usual size. A team's default is a token each a round, for 3 rounds",
        tokens="How many tokens it takes",
        rounds="How many rounds there are",
    )
    @app_commands.choices(size=_SIZES)
    @request_options(for_party=True)
    @answers
    async def task(
        self,
        interaction: Interaction,
        what: str,
        characters: str | None = None,
        reason: str | None = None,
        mod: Mod = 0,
        size: str | None = None,
        tokens: Range[int, 1, limits.TASK_TOKENS] | None = None,
        rounds: Range[int, 1, limits.TASK_ROUNDS] | None = None,
        deadline: str | None = None,
        at_deadline: str | None = None,
    ) -> Reply:
        context, terms = (
            context_of(interaction),
            await _terms(interaction, reason, deadline, at_deadline),
        )
        return _asked(
            await asking.task(context, Intent(what, mod), characters, terms, size, tokens, rounds)
        )

    @app_commands.command(description="Change a roll's modifier or target. The dice stand")
    @app_commands.describe(
        roll="The roll's number",
        mod="What its mod should have been",
        tn="What its target should have been",
    )
    @answers
    async def correct(
        self,
        interaction: Interaction,
        roll: Range[int, 1],
        mod: Mod | None = None,
        tn: Target | None = None,
    ) -> Reply:
        return corrected_card(await corrections.correct(context_of(interaction), roll, mod, tn))

    @app_commands.command(
        name="downtime", description="Hand out game time for repairs, and the tools at hand"
    )
    @app_commands.describe(
        time="Such as 6h, 3 days or 1 year. It replaces what was left",
        tools="The best at hand, if not a hand kit",
        characters="Names with commas between them, if not everyone",
    )
    @app_commands.choices(tools=TOOLS)
    @app_commands.autocomplete(characters=options.suggest_several)
    @answers
    async def grant_downtime(
        self,
        interaction: Interaction,
        time: str,
        tools: str = Tools.KIT.value,
        characters: str | None = None,
    ) -> Reply:
        context = context_of(interaction)
        return downtime_card(await downtime.grant(context, time, Tools(tools), characters))

    @app_commands.command(
        name="undo", description="Reverse a change, after seeing what that will do"
    )
    @app_commands.describe(change="Which change, if not the latest")
    @app_commands.autocomplete(change=_suggest_changes)
    @answers
    async def preview_undo(self, interaction: Interaction, change: int | None = None) -> Reply:
        return undo_preview_card(await undo.preview(context_of(interaction), change))

    @handles(to.Undo)
    async def confirm_undo(self, interaction: Interaction, at: to.Undo) -> Reply:
        return undone_card(await undo.undo(context_of(interaction), at.entry))
