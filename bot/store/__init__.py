"""All SQL. Every query but the courier's is scoped to the actor's server."""

from bot.store.database import Shown, Store
from bot.store.file import inspect_database
from bot.store.reads import Reads
from bot.store.writes import Change

__all__ = ["Change", "Reads", "Shown", "Store", "inspect_database"]
