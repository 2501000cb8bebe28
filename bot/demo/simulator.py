"""Brings simcord's page closer to Discord. This reaches into simcord, hence its exact pin."""

from datetime import UTC, datetime
from itertools import count
from typing import Any

import simcord
from simcord.preview._markdown import _FIELD_POLICIES


async def adapt(env: simcord.Env) -> None:
    env.backend.bot_user.name = "Pit Stop"
    await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
    # Discord draws mentions inside embeds.
    for part in ("embed_description", "embed_field_value"):
        _FIELD_POLICIES[part] = _FIELD_POLICIES["message"]
    _forget_ticks_on_edit(env)


def _forget_ticks_on_edit(env: simcord.Env) -> None:
    """The page keeps a menu's ticks by its id, where Discord resets them with each edit."""
    ids, edit = count(1_000), env.backend.edit_message

    def edit_message(*args: Any, **kwargs: Any) -> Any:
        message = edit(*args, **kwargs)
        for row in message.components:
            for component in row["components"]:
                if "options" in component:
                    component["id"] = next(ids)
        return message

    env.backend.edit_message = edit_message  # type: ignore[method-assign]
