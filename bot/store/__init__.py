"""All SQL. Every query is scoped to the actor's server."""

from bot.store.change import Change, Entry
from bot.store.database import Store, inspect_database
from bot.store.reads import Reads

__all__ = ["Change", "Entry", "Reads", "Store", "inspect_database"]
