"""/roll, and the buttons on a roll's card."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import Delivery, Dialog, Reply
from bot.chat.client import Interaction
from bot.chat.options import Mod, Target, names_of, read_terms, roll_options, terms_blanks
from bot.chat.render.answers import rolled_card
from bot.chat.render.rolls import corrected_card, gm_card, table_card
from bot.chat.render.waiting import decision_card
from bot.chat.replies import answers, context_of
from bot.chat.router import chosen, filled, handles
from bot.game.check import Intent
from bot.services import corrections, lookup, rolls


class RollCommands(commands.Cog):
    @app_commands.command(description="Roll a skill or attribute from your sheet, or any dice")
    @app_commands.describe(supports="Savage: an ally whose next roll this helps")
    @app_commands.autocomplete(supports=names_of(lookup.ally))
    @roll_options
    @answers
    async def roll(
        self,
        interaction: Interaction,
        what: str,
        mod: Mod = 0,
        tn: Target | None = None,
        reason: str | None = None,
        character: str | None = None,
        unfamiliar: int | None = None,
        supports: str | None = None,
    ) -> Reply:
        context, intent = context_of(interaction), Intent(what, mod, tn, unfamiliar)
        return rolled_card(await rolls.roll(context, intent, reason, character, supports))

    @handles(to.RevealRoll)
    async def reveal(self, interaction: Interaction, at: to.RevealRoll) -> Reply:
        roll, was_secret = await rolls.reveal(context_of(interaction), at.number)
        if was_secret:
            return table_card(roll, "The GM has revealed this roll.")
        return replace(gm_card(roll, "The table has already seen this."), delivery=Delivery.PRIVATE)

    @handles(to.LogReveal)
    async def reveal_from_log(self, interaction: Interaction, at: to.LogReveal) -> Reply:
        (number,) = chosen(interaction)
        return await self.reveal(
            interaction, to.RevealRoll(campaign=at.campaign, number=int(number))
        )

    @handles(to.CorrectRoll)
    async def correct(self, interaction: Interaction, at: to.CorrectRoll) -> Reply:
        context = context_of(interaction)
        found = await corrections.correctable(context, at.number)
        if found is None:
            return decision_card(await corrections.appeal(context, at.number))
        address = to.CorrectionForm(campaign=at.campaign, number=at.number)
        blanks = terms_blanks(found.check.situation, found.check.target)
        return Dialog(address, f"Correct roll #{at.number}", blanks)

    @handles(to.CorrectionForm)
    async def submit_correction(self, interaction: Interaction, at: to.CorrectionForm) -> Reply:
        modifier, target = read_terms(filled(interaction))
        return corrected_card(
            await corrections.correct(context_of(interaction), at.number, modifier, target)
        )
