"""/log."""

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import Reply
from bot.chat.client import Interaction
from bot.chat.options import names_of
from bot.chat.render.record import log_card, logged_roll_card
from bot.chat.replies import answers, context_of, guild_of
from bot.chat.router import handles
from bot.services import log, lookup


class LogCommands(commands.Cog):
    @app_commands.command(
        name="log", description="Look back through this campaign's rolls and changes"
    )
    @app_commands.describe(
        character="Only this character's", kind="Only this kind", number="One roll, by its number"
    )
    @app_commands.choices(kind=[Choice(name=label, value=key) for key, label in log.KINDS.items()])
    @app_commands.autocomplete(character=names_of(lookup.anyone))
    @answers
    async def show(
        self,
        interaction: Interaction,
        character: str | None = None,
        kind: str | None = None,
        number: Range[int, 1] | None = None,
    ) -> Reply:
        context, server_id = context_of(interaction), guild_of(interaction).id
        if number is not None:
            return logged_roll_card(*await log.one_roll(context, number), server_id)
        return log_card(await log.first_page(context, character, kind), server_id)

    @handles(to.LogPage)
    async def turn_page(self, interaction: Interaction, at: to.LogPage) -> Reply:
        page = await log.page(context_of(interaction), log.Filter(at.kind, at.character, at.before))
        return log_card(page, guild_of(interaction).id)
