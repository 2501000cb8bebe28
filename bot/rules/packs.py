"""Reads the shipped TOML tables into validated models."""

import tomllib
from collections.abc import Mapping
from enum import Enum
from importlib.resources import files
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ValidationError

from bot.errors import StartupError
from bot.game.model import Model


class Named(Model):
    name: str
    aliases: tuple[str, ...] = ()


def by_name(entries: Mapping[str, Named]) -> dict[str, str]:
    """Every name and alias, with its entry's key."""
    return {name: key for key, entry in entries.items() for name in (entry.name, *entry.aliases)}


def _has_every_row(table: dict[Enum, Any]) -> dict[Enum, Any]:
    if not table:
        raise ValueError("is empty")
    if absent := [row.value for row in type(next(iter(table))) if row not in table]:
        raise ValueError(f"lacks {', '.join(absent)}")
    return table


type RowForEach[K, V] = Annotated[dict[K, V], AfterValidator(_has_every_row)]


def read_pack(folder: str) -> dict[str, Any]:
    """The files of `data/<folder>/`, each under its own name."""
    tables = {}
    for file in (files("data") / folder).iterdir():
        if file.name.endswith(".toml"):
            try:
                tables[file.name.removesuffix(".toml")] = tomllib.loads(file.read_text("utf-8-sig"))
            except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
                raise StartupError(f"data/{folder}/{file.name}: {error}") from error
    return tables


def validate_pack[M: BaseModel](model: type[M], folder: str, tables: dict[str, Any]) -> M:
    try:
        return model.model_validate(tables)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        if not fault["loc"]:  # a check across files, whose message starts with the file
            raise StartupError(f"data/{folder}/{cause}") from error
        file, *path = map(str, fault["loc"])
        parts = [f"data/{folder}/{file}.toml", ".".join(path), cause]
        raise StartupError(": ".join(filter(None, parts))) from error


def load_pack[M: BaseModel](model: type[M], folder: str) -> M:
    return validate_pack(model, folder, read_pack(folder))
