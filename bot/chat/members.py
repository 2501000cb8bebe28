"""Questions about a server's people. With no members intent, each is a request to Discord."""

import asyncio
from collections.abc import Collection, Iterable

import discord

from bot.game.campaign import Actor, Campaign

_NEEDED_TO_POST = ("view_channel", "embed_links")


async def members_among(guild: discord.Guild, user_ids: Iterable[int]) -> list[discord.Member]:
    """Those who are still on the server."""

    async def fetch(user_id: int) -> discord.Member | None:
        try:
            return await guild.fetch_member(user_id)
        except discord.NotFound:
            return None

    found = await asyncio.gather(*map(fetch, dict.fromkeys(user_ids)))
    return [member for member in found if member]


def is_gm(campaign: Campaign, member: discord.Member) -> bool:
    actor = Actor(
        server_id=member.guild.id,
        user_id=member.id,
        manages_server=member.guild_permissions.manage_guild,
        now=discord.utils.utcnow(),
        role_ids=frozenset(role.id for role in member.roles),
    )
    return campaign.has_gm(actor)


def missing_to_post(permissions: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    needed = (*_NEEDED_TO_POST, "send_messages_in_threads" if in_thread else "send_messages")
    return [name.replace("_", " ").title() for name in needed if not getattr(permissions, name)]


async def can_post(guild: discord.Guild, channel_id: int) -> bool:
    """Fetched, since an archived thread is not cached. Without Embed Links a send can succeed."""
    channel = await guild.fetch_channel(channel_id)
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked:
        return False
    return not missing_to_post(channel.permissions_for(guild.me), in_thread=in_thread)


async def unfit_for_secrets(
    guild: discord.Guild,
    channel_id: int,
    campaign: Campaign,
    players: Collection[int],
    past_gms: Iterable[int] = (),
) -> str:
    """Why this cannot be the GM channel, or nothing.

    An admin can read any channel, so only one who plays counts against it.
    """
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return "it is not a text channel that Pit Stop can see"
    if channel.permissions_for(guild.default_role).view_channel:
        return "everyone can read it"
    if missing := missing_to_post(channel.permissions_for(guild.me)):
        return f"Pit Stop needs {', '.join(missing)} there"
    let_in = [
        target.id
        for target, overwrite in channel.overwrites.items()
        if overwrite.view_channel and not guild.get_role(target.id) and target != guild.me
    ]
    for member in await members_among(guild, [*players, *let_in, *past_gms]):
        if is_gm(campaign, member) or not channel.permissions_for(member).view_channel:
            continue
        if member.id in players:
            return f"a player, {member.display_name}, can read it"
        if not (member.bot or member.guild_permissions.administrator):
            return f"{member.display_name}, who is not a GM, can read it"
    return ""
