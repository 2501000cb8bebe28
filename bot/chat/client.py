"""The Discord client, with what every cog needs from it."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.addresses import Address
from bot.dice import Dice
from bot.store import Store

type Handler = Callable[[Interaction, Any], Awaitable[Any]]


class Client(commands.AutoShardedBot):
    def __init__(self, store: Store, dice: Dice) -> None:
        # There is no voice here, so its missing libraries are no cause for a warning.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.store = store
        self.dice = dice
        self.handlers: dict[type[Address], Handler] = {}

    def wake_courier(self) -> None:
        """Called when a reply has gone out and notices are owed."""
        raise NotImplementedError


Interaction = discord.Interaction[Client]
