"""All that follows from one roll: its card, what it reveals, and any offer to the GM."""

from dataclasses import replace

from discord import Embed

from bot.chat.cards import Card, Delivery
from bot.chat.render.embeds import PLAIN
from bot.chat.render.rolls import gm_card, table_card
from bot.chat.render.waiting import decision_card
from bot.dice import escape
from bot.game.entities import Audience
from bot.services.requests.answering import Rolled


def rolled_card(rolled: Rolled) -> Card:
    roll = rolled.roll
    if roll.audience is Audience.GMS:
        card = replace(gm_card(roll, rolled.remark), rolls=[roll])
    elif rolled.shown_elsewhere:
        card = replace(table_card(roll, rolled.remark), delivery=Delivery.PRIVATE, rolls=())
    else:
        card = table_card(roll, rolled.remark)
    then = [reveal_card({roll.character_name or "": rolled.reveals})] if rolled.reveals else []
    if rolled.offer:
        then.append(decision_card(rolled.offer))
    return replace(card, then=then)


def reveal_card(texts: dict[str, str]) -> Card:
    """Characters who learned the same thing share an embed, so there are at most three."""
    learners: dict[str, list[str]] = {}
    for name, text in texts.items():
        learners.setdefault(text, []).append(name)
    return Card(
        [
            Embed(title="What you find", description=escape(text), colour=PLAIN).set_author(
                name=", ".join(names)[:256]
            )
            for text, names in learners.items()
        ]
    )
