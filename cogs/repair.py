"""/repair."""

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import limits
from bot.chat.addresses import KeepWorking
from bot.chat.cards import Reply
from bot.chat.client import Interaction
from bot.chat.options import TOOLS, names_of
from bot.chat.render.repairs import repair_card
from bot.chat.replies import answers, context_of
from bot.chat.router import handles
from bot.game.repair import Difficulty, Job
from bot.services import lookup, repairs


class RepairCommands(commands.Cog):
    @app_commands.command(description="Spend downtime on a repair")
    @app_commands.describe(
        difficulty="How hard the job is",
        tools="What you work with, if not the best at hand",
        attempts="Keep trying this many times, and stop at a success",
        character="Who does the work, if not your active character",
        skill="Dark Future: a skill other than Mechanic. Savage: a specialization of Repair",
    )
    @app_commands.choices(
        difficulty=[Choice(name=each.label, value=each.value) for each in Difficulty], tools=TOOLS
    )
    @app_commands.autocomplete(character=names_of(lookup.playable))
    @answers
    async def repair(
        self,
        interaction: Interaction,
        difficulty: str | None = None,
        tools: str | None = None,
        attempts: Range[int, 1, limits.ATTEMPTS] = 1,
        character: str | None = None,
        skill: str | None = None,
    ) -> Reply:
        job = Job(difficulty=difficulty, tools=tools, attempts=attempts, skill=skill)
        return repair_card(await repairs.repair(context_of(interaction), job, character))

    @handles(KeepWorking)
    async def keep_working(self, interaction: Interaction, at: KeepWorking) -> Reply:
        context = context_of(interaction)
        return repair_card(await repairs.keep_working(context, at.character, at.last_roll))
