"""From an interaction to a service's context, and from a reply or a failure back to Discord."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from typing import Any, Concatenate

import discord
from discord import app_commands

from bot.chat.cards import Card, Delivery, Dialog, Reply
from bot.chat.client import Interaction
from bot.chat.render.embeds import fitted, refusal_card
from bot.errors import Refusal
from bot.game.entities import Actor
from bot.services.context import Context

log = logging.getLogger(__name__)

MOST_SUGGESTIONS = 25
_SUGGESTION_LENGTH = 100


def context_of(interaction: Interaction) -> Context:
    if interaction.guild_id is None:
        raise Refusal("Pit Stop works in a server's channels, not in direct messages.")
    actor = Actor(
        server_id=interaction.guild_id,
        user_id=interaction.user.id,
        manages_server=interaction.permissions.manage_guild,
        now=discord.utils.utcnow(),
    )
    return Context(interaction.client.store, interaction.client.dice, actor)


async def respond(interaction: Interaction, answer: Awaitable[Reply]) -> None:
    """The one way out for commands, buttons, menus and forms."""
    try:
        await _deliver(interaction, await answer)
    except Refusal as refusal:
        await _deliver(interaction, refusal_card(str(refusal)))
    except Exception as error:
        await report_bug(interaction, error)


async def report_bug(interaction: Interaction, error: Exception) -> None:
    code = secrets.token_hex(3)
    log.error("Bug %s", code, exc_info=error)
    card = refusal_card(f"Something went wrong in Pit Stop. Give its host this code: {code}.")
    try:
        await _deliver(interaction, card)
    except discord.HTTPException as undelivered:
        log.warning("Could not show bug %s to its user: %s", code, undelivered)


async def _deliver(interaction: Interaction, reply: Reply) -> None:
    if isinstance(reply, Dialog):
        await interaction.response.send_modal(reply.modal())
        return
    message_id = await _send(interaction, reply)
    if reply.rolls and message_id and interaction.channel_id:
        context = context_of(interaction)
        context.store.mark_shown(context.actor, reply.rolls, interaction.channel_id, message_id)
    if reply.then:
        await _deliver(interaction, reply.then)


async def _send(interaction: Interaction, card: Card) -> int | None:
    response, private = interaction.response, card.delivery is not Delivery.PUBLIC
    parts: dict[str, Any] = {"embeds": fitted(card.embeds), "view": card.view()}
    if response.is_done():
        return (await interaction.followup.send(**parts, ephemeral=private, wait=True)).id
    if card.delivery is Delivery.IN_PLACE and interaction.message:
        await response.edit_message(**parts)
        return interaction.message.id
    return (await response.send_message(**parts, ephemeral=private)).message_id


def answers[Cog, **Options](
    command: Callable[Concatenate[Cog, Interaction, Options], Awaitable[Reply]],
) -> Callable[Concatenate[Cog, Interaction, Options], Coroutine[Any, Any, None]]:
    """Lets a slash command return its reply, or raise a refusal."""

    @wraps(command)
    async def answering(
        cog: Cog, interaction: Interaction, /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        await respond(interaction, command(cog, interaction, *args, **options))

    return answering


def suggestions[V: (str, int)](offers: Iterable[tuple[str, V]]) -> list[app_commands.Choice[V]]:
    """Labels with their values, cut to what Discord takes."""
    fitting = [
        app_commands.Choice(name=label, value=value)
        for label, value in offers
        if 0 < len(label) <= _SUGGESTION_LENGTH
    ]
    return fitting[:MOST_SUGGESTIONS]
