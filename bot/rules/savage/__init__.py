"""The Car Wars setting for Savage Worlds."""

from bot.rules.savage.ruleset import Savage

__all__ = ["Savage"]
