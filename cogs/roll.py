"""/roll."""

from discord import app_commands
from discord.ext import commands

from bot.chat.cards import Reply
from bot.chat.client import Interaction
from bot.chat.options import Mod, Target, roll_options
from bot.chat.render.rolls import roll_card
from bot.chat.replies import answers, context_of
from bot.game.check import Intent
from bot.services import rolls


class RollCommands(commands.Cog):
    @app_commands.command(description="Roll a skill or attribute from your sheet, or any dice")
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
        unfamiliar: int | None = None,
    ) -> Reply:
        intent = Intent(what, mod, tn, unfamiliar)
        return roll_card(await rolls.roll(context_of(interaction), intent, reason, character))
