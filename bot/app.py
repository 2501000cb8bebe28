"""The one place that wires things together."""

import asyncio

import discord
from discord import app_commands

from bot.chat.client import Client, Interaction
from bot.chat.replies import report_bug
from bot.chat.router import add_handlers, route
from bot.config import Settings
from bot.dice import Dice, system_dice
from bot.store import Store
from cogs.character import CharacterCommands
from cogs.gm import GmCommands
from cogs.help import HelpCommands
from cogs.npc import NpcCommands
from cogs.repair import RepairCommands
from cogs.roll import RollCommands
from cogs.wizard import WizardControls

_COGS = (
    CharacterCommands,
    WizardControls,
    RollCommands,
    RepairCommands,
    GmCommands,
    NpcCommands,
    HelpCommands,
)

# Every message is an answer to an interaction, and those need no permission.
PERMISSIONS = discord.Permissions.none()


class PitStop(Client):
    async def load_commands(self) -> None:
        for cog in (kind() for kind in _COGS):
            await self.add_cog(cog)
            add_handlers(self, cog)
        self.tree.error(_report_command_error)

    async def setup_hook(self) -> None:
        await self.store.open()
        await self.load_commands()
        await self.tree.sync()

    async def on_interaction(self, interaction: Interaction) -> None:
        await route(interaction)

    async def close(self) -> None:
        try:
            # discord.py cannot close a client that was never started on a loop.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()
        finally:
            await self.store.close()

    def invite_url(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)


async def _report_command_error(
    interaction: Interaction, error: app_commands.AppCommandError
) -> None:
    """For what fails before a command's own code is reached."""
    await report_bug(interaction, error)


def create_bot(settings: Settings, dice: Dice = system_dice) -> PitStop:
    """Needs no token, and opens nothing until it starts."""
    return PitStop(Store(settings.database), dice)
