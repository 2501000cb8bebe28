"""Dice notation: reading it, rolling it, printing it and finding its odds. Knows no game."""

from bot.dice.markdown import escape
from bot.dice.odds import chances
from bot.dice.printing import describe
from bot.dice.randomness import Dice, fair_dice, system_dice
from bot.dice.results import Outcome, Result, Score, Throw, Verdict
from bot.dice.rolling import roll
from bot.dice.tokens import looks_like_notation

__all__ = [
    "Dice",
    "Outcome",
    "Result",
    "Score",
    "Throw",
    "Verdict",
    "chances",
    "describe",
    "escape",
    "fair_dice",
    "looks_like_notation",
    "roll",
    "system_dice",
]
