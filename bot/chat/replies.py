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
from bot.chat.render.embeds import refusal_card
from bot.errors import Refusal
from bot.game.campaign import Actor
from bot.services.context import Context
from bot.store import Shown

log = logging.getLogger(__name__)

type Suggester[V: (str, int)] = Callable[
    [Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[V]]]
]

MOST_SUGGESTIONS = 25
_SUGGESTION_LENGTH = 100
_CONTEXT = "context"


def context_of(interaction: Interaction) -> Context:
    if _CONTEXT not in interaction.extras:
        client = interaction.client
        interaction.extras[_CONTEXT] = Context(client.store, client.dice, _actor_of(interaction))
    context: Context = interaction.extras[_CONTEXT]
    return context


def act_within(interaction: Interaction, campaign_id: int) -> None:
    interaction.extras[_CONTEXT] = context_of(interaction).within(campaign_id)


def guild_of(interaction: Interaction) -> discord.Guild:
    if interaction.guild is None:
        raise Refusal("Pit Stop works in a server's channels, not in direct messages.")
    # Otherwise discord.py makes up a server with no roles or channels, and so no campaigns.
    guild = interaction.client.get_guild(interaction.guild.id)
    if guild is None or guild.unavailable:
        raise Refusal(
            "Pit Stop cannot see this server yet. Try again in a minute. If that does not help, "
            "it was added without its bot user: invite it again with its host's link."
        )
    return guild


def _actor_of(interaction: Interaction) -> Actor:
    guild, channel, user = guild_of(interaction), interaction.channel, interaction.user
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    home = guild.get_channel(parent_id) if parent_id else channel
    places = (interaction.channel_id, parent_id, getattr(home, "category_id", None))
    return Actor(
        server_id=guild.id,
        user_id=user.id,
        manages_server=interaction.permissions.manage_guild,
        now=discord.utils.utcnow(),
        role_ids=frozenset(role.id for role in getattr(user, "roles", ())),
        places=tuple(filter(None, places)),
    )


async def respond(interaction: Interaction, answer: Awaitable[Reply]) -> None:
    """The one way out for commands, buttons, menus and forms."""
    try:
        try:
            reply = await answer
        except Refusal as refusal:
            reply = refusal_card(str(refusal))
        await _deliver(interaction, reply)
    except Exception as error:
        await report_bug(interaction, error)
    # Only now, so that the reply comes before whatever follows from it.
    if _CONTEXT in interaction.extras and context_of(interaction).notified:
        interaction.client.wake_courier()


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
    is_public = reply.delivery is Delivery.PUBLIC
    if message_id and (is_public or reply.rolls):
        context = context_of(interaction)
        actor, entries = context.actor, context.recorded.copy() if is_public else []
        del context.recorded[: len(entries)]
        context.store.mark(
            Shown(
                actor.server_id,
                actor.channel_id,
                message_id,
                reply.rolls,
                entries,
                reply.pending_id,
            )
        )
    for card in reply.then:
        await _deliver(interaction, card)


async def _send(interaction: Interaction, card: Card) -> int | None:
    response, private = interaction.response, card.delivery is not Delivery.PUBLIC
    if response.is_done():
        return (await interaction.followup.send(**card.parts(), ephemeral=private, wait=True)).id
    if card.delivery is Delivery.IN_PLACE and interaction.message:
        await response.edit_message(**card.parts())
        return interaction.message.id
    return (await response.send_message(**card.parts(), ephemeral=private)).message_id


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


def suggests[V: (str, int)](source: Suggester[V]) -> Suggester[V]:
    """Autocomplete cannot show a refusal, so it offers nothing. The command will give the cause."""

    @wraps(source)
    async def suggesting(interaction: Interaction, typed: str) -> list[app_commands.Choice[V]]:
        try:
            return await source(interaction, typed)
        except Refusal:
            return []

    return suggesting


def suggestions[V: (str, int)](offers: Iterable[tuple[str, V]]) -> list[app_commands.Choice[V]]:
    """Labels with their values, cut to what Discord takes."""
    fitting = [
        app_commands.Choice(name=label, value=value)
        for label, value in offers
        if 0 < len(label) <= _SUGGESTION_LENGTH
    ]
    return fitting[:MOST_SUGGESTIONS]
