"""Sends each click and form to the handler for its address.

discord.py's own views and modals live in memory and time out. Routing by `custom_id` alone
means that every component works after a restart or a month.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, cast

from discord.ext import commands

from bot.chat.addresses import Address, InCampaign, parse_address
from bot.chat.cards import Reply
from bot.chat.client import Client, Interaction
from bot.chat.replies import act_within, respond
from bot.errors import Refusal

type Method[A] = Callable[[Any, Interaction, A], Awaitable[Reply]]


def handles[A: Address](kind: type[A]) -> Callable[[Method[A]], Method[A]]:
    def mark(method: Method[A]) -> Method[A]:
        vars(method)["address"] = kind
        return method

    return mark


def add_handlers(client: Client, cog: commands.Cog) -> None:
    for _name, method in inspect.getmembers(cog, inspect.ismethod):
        if kind := getattr(method, "address", None):
            client.handlers[kind] = method


async def route(interaction: Interaction) -> None:
    if "custom_id" in _data(interaction):
        await respond(interaction, _handle(interaction))


async def _handle(interaction: Interaction) -> Reply:
    address = parse_address(_data(interaction)["custom_id"])
    if address is None:
        raise Refusal("This version of Pit Stop does not know that button. Use the command again.")
    if isinstance(address, InCampaign):
        act_within(interaction, address.campaign)
    reply: Reply = await interaction.client.handlers[type(address)](interaction, address)
    return reply


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast("dict[str, Any]", interaction.data or {})


def chosen(interaction: Interaction) -> list[str]:
    """The values that were ticked in a menu."""
    return list(_data(interaction).get("values", ()))


def filled(interaction: Interaction) -> dict[str, str]:
    """What was typed in a form, by blank."""
    return {key: each.get("value") or "" for key, each in _inputs(interaction).items()}


def picked(interaction: Interaction, key: str) -> list[str]:
    """What was chosen in one of a form's menus."""
    return list(_inputs(interaction)[key].get("values") or ())


def picked_people(interaction: Interaction, key: str) -> tuple[list[int], list[int]]:
    """The people, without bots, and the roles."""
    resolved, ids = _data(interaction).get("resolved", {}), picked(interaction, key)
    people = [each for each, user in resolved.get("users", {}).items() if not user.get("bot")]
    roles = resolved.get("roles", {})
    return [int(each) for each in ids if each in people], [
        int(each) for each in ids if each in roles
    ]


def _inputs(interaction: Interaction) -> dict[str, dict[str, Any]]:
    labels = _data(interaction)["components"]
    return {label["component"]["custom_id"]: label["component"] for label in labels}
