"""The savage wizard. `ledger` counts, `legality` judges, and each step has a module."""

from bot.rules.savage.creation.flow import Creation
from bot.rules.savage.creation.ledger import Ledger

__all__ = ["Creation", "Ledger"]
