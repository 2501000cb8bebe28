"""Game time, and the tools that come with it."""

from enum import StrEnum

from bot.game.model import Model


class Tools(StrEnum):
    """From worst to best."""

    IMPROVISED = "improvised"
    KIT = "kit"
    SHOP = "shop"
    GARAGE = "garage"
