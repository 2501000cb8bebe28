"""Classic Car Wars."""

from bot.rules.classic.ruleset import Classic

__all__ = ["Classic"]
