"""Checks a command tree against Discord's limits, which discord.py leaves to the server."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_COMMAND_LENGTH = 8_000
_MOST_COMMANDS = 100
_MOST_CHILDREN = 25
_DESCRIPTION_LENGTH = 100
_UNDESCRIBED = "…"  # what discord.py puts in place of a missing description

type Payload = Mapping[str, Any]


def command_faults(commands: Sequence[Payload]) -> Iterator[str]:
    if len(commands) > _MOST_COMMANDS:
        yield f"there are more than {_MOST_COMMANDS} commands"
    for command in commands:
        if (length := _length(command)) > _COMMAND_LENGTH:
            yield f"/{command['name']} has {length} characters, and the limit is {_COMMAND_LENGTH}"
        yield from _faults(command, f"/{command['name']}")


def _children(node: Payload) -> list[Payload]:
    return [*node.get("options", ()), *node.get("choices", ())]


def _length(node: Payload) -> int:
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_length, _children(node)))


def _faults(node: Payload, path: str) -> Iterator[str]:
    description = node.get("description", "")
    if description.endswith(_UNDESCRIBED) or len(description) > _DESCRIPTION_LENGTH:
        yield f"{path} needs a description of at most {_DESCRIPTION_LENGTH} characters"
    if len(_children(node)) > _MOST_CHILDREN:
        yield f"{path} has more than {_MOST_CHILDREN} options or choices"
    for option in node.get("options", ()):
        yield from _faults(option, f"{path} {option['name']}")
