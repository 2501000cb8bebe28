"""The GM's buttons on whatever waits for a decision."""

from dataclasses import replace

from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import Delivery, Reply
from bot.chat.client import Interaction
from bot.chat.render.waiting import decision_card
from bot.chat.replies import context_of
from bot.chat.router import handles
from bot.services import decisions


class DecisionControls(commands.Cog):
    @handles(to.OpenDecision)
    async def look(self, interaction: Interaction, at: to.OpenDecision) -> Reply:
        view = await decisions.look(context_of(interaction), at.pending)
        return replace(decision_card(view), delivery=Delivery.PRIVATE)

    @handles(to.Decide)
    async def decide(self, interaction: Interaction, at: to.Decide) -> Reply:
        seen_in = interaction.message.id if interaction.message else None
        view = await decisions.decide(context_of(interaction), at.pending, at.accept, seen_in)
        return replace(decision_card(view), delivery=Delivery.IN_PLACE)
