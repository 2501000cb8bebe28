"""Dark Future."""

from bot.rules.darkfuture.ruleset import DarkFuture

__all__ = ["DarkFuture"]
