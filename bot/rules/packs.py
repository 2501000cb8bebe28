"""Reads the shipped TOML tables into validated models."""

import tomllib
from importlib.resources import files
from typing import Any

from pydantic import BaseModel, ValidationError

from bot.errors import StartupError


def load_pack[M: BaseModel](model: type[M], folder: str) -> M:
    """Validate `data/<folder>/`, in which each file fills the field that it is named after."""
    tables: dict[str, Any] = {}
    for file in (files("data") / folder).iterdir():
        if file.name.endswith(".toml"):
            try:
                tables[file.name.removesuffix(".toml")] = tomllib.loads(file.read_text("utf-8-sig"))
            except tomllib.TOMLDecodeError as error:
                raise StartupError(f"data/{folder}/{file.name}: {error}") from error
    return validate_pack(model, folder, tables)


def validate_pack[M: BaseModel](model: type[M], folder: str, tables: dict[str, Any]) -> M:
    try:
        return model.model_validate(tables)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        if not fault["loc"]:  # a check across files, whose message starts with the file
            raise StartupError(f"data/{folder}/{cause}") from error
        file, *path = map(str, fault["loc"])
        raise StartupError(f"data/{folder}/{file}.toml: {'.'.join(path)}: {cause}") from error
