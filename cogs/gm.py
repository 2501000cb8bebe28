"""/gm. Who is a GM is decided by the services, since a GM is often no admin."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.chat.addresses import RevealRoll
from bot.chat.cards import Delivery, Reply
from bot.chat.client import Interaction
from bot.chat.options import TOOLS, Mod, Target, names_of, roll_options
from bot.chat.render.repairs import downtime_card
from bot.chat.render.rolls import roll_card
from bot.chat.replies import MOST_SUGGESTIONS, answers, context_of, suggestions
from bot.chat.router import handles
from bot.game.check import Intent
from bot.game.downtime import Tools
from bot.game.text import shortened
from bot.services import lookup, repairs, rolls


async def _suggest_secret_rolls(interaction: Interaction, typed: str) -> list[Choice[int]]:
    labels = (
        (" · ".join(filter(None, [f"#{r.number}", r.character_name, r.check.name, r.reason])), r)
        for r in await rolls.secret_rolls(context_of(interaction), MOST_SUGGESTIONS)
    )
    return suggestions(
        (shortened(label, 100), r.number) for label, r in labels if str(typed) in label
    )


class GmCommands(commands.GroupCog, group_name="gm", description="Running the game"):
    @app_commands.command(description="Roll for any character or NPC, openly or in secret")
    @app_commands.describe(secret="Only you see it, until you reveal it")
    @roll_options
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
    ) -> Reply:
        context, intent = context_of(interaction), Intent(what, mod, tn, unfamiliar)
        return roll_card(await rolls.gm_roll(context, intent, reason, character, secret))

    @app_commands.command(description="Show the table a roll that was made in secret")
    @app_commands.describe(roll="The roll's number")
    @app_commands.autocomplete(roll=_suggest_secret_rolls)
    @answers
    async def reveal(self, interaction: Interaction, roll: int) -> Reply:
        return await self.reveal_roll(interaction, RevealRoll(number=roll))

    @app_commands.command(description="Hand out game time for repairs, and the tools at hand")
    @app_commands.describe(
        time="Such as 6h, 3 days or 1 year. It replaces what was left",
        tools="The best at hand, if not a hand kit",
        characters="Names with commas between them, if not everyone",
    )
    @app_commands.choices(tools=TOOLS)
    @app_commands.autocomplete(characters=names_of(lookup.playable))
    @answers
    async def downtime(
        self,
        interaction: Interaction,
        time: str,
        tools: str = Tools.KIT.value,
        characters: str | None = None,
    ) -> Reply:
        context = context_of(interaction)
        return downtime_card(await repairs.grant_downtime(context, time, Tools(tools), characters))

    @handles(RevealRoll)
    async def reveal_roll(self, interaction: Interaction, at: RevealRoll) -> Reply:
        roll, was_secret = await rolls.reveal(context_of(interaction), at.number)
        card = roll_card(roll, revealed=was_secret)
        if was_secret:
            return card
        card.embeds[0].set_footer(text=f"Roll #{roll.number} · the table has already seen this")
        return replace(card, delivery=Delivery.IN_PLACE, rolls=())
