"""The one place that wires things together."""

import asyncio

import discord
from discord import app_commands

from bot.chat.client import Client, Interaction
from bot.chat.courier import Courier
from bot.chat.replies import report_bug
from bot.chat.router import add_handlers, route
from bot.config import Settings
from bot.dice import Dice, system_dice
from bot.store import Store
from cogs.campaign import CampaignCommands
from cogs.character import CharacterCommands
from cogs.decisions import DecisionControls
from cogs.gm import GmCommands
from cogs.help import HelpCommands
from cogs.log import LogCommands
from cogs.npc import NpcCommands
from cogs.repair import RepairCommands
from cogs.requests import RequestControls
from cogs.roll import RollCommands
from cogs.todo import TodoCommands
from cogs.wizard import WizardControls

_COGS = (
    CampaignCommands,
    CharacterCommands,
    DecisionControls,
    GmCommands,
    HelpCommands,
    LogCommands,
    NpcCommands,
    RepairCommands,
    RequestControls,
    RollCommands,
    TodoCommands,
    WizardControls,
)

# Replies need none. These are for keeping a request's message true, and for reminders.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)


class PitStop(Client):
    def __init__(self, store: Store, dice: Dice) -> None:
        super().__init__(store, dice)
        self._courier = Courier(self)

    def wake_courier(self) -> None:
        self._courier.wake()

    async def on_ready(self) -> None:
        self.wake_courier()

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
        await self._courier.stop()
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


def create_bot(settings: Settings, dice: Dice | None = None) -> PitStop:
    """Needs no token, and opens nothing until it starts."""
    return PitStop(Store(settings.database), dice or system_dice)
