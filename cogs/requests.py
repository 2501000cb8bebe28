"""The buttons on a request: the players' answers, and the GM's controls."""

from dataclasses import replace
from functools import wraps
from itertools import batched
from typing import Any

from discord import Embed
from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import BUTTONS_IN_A_ROW, Card, Delivery, Dialog, Reply, button, menu
from bot.chat.client import Interaction
from bot.chat.options import read_terms, terms_blanks
from bot.chat.render.answers import reveal_card, rolled_card
from bot.chat.render.embeds import PLAIN, notice_card
from bot.chat.render.requests import manage_card
from bot.chat.replies import context_of
from bot.chat.router import Method, chosen, filled, handles
from bot.dice import escape
from bot.game.wizard.flow import MENU_SIZE, Option
from bot.services.requests import answering, managing


def _in_place(card: Card) -> Card:
    """Texts that needed a message of their own are still on the screen."""
    return replace(card, delivery=Delivery.IN_PLACE, then=())


def _for_one_character[A: to.OnCall](handler: Method[A]) -> Method[A]:
    """Asks a player with several characters which, with the same button again for each."""

    @wraps(handler)
    async def asking(cog: Any, interaction: Interaction, at: A) -> Reply:
        try:
            return await handler(cog, interaction, at)
        except answering.WhichCharacter as which:
            buttons = [button(c.name, at.but(character=c.character_id)) for c in which.calls]
            rows = list(batched(buttons, BUTTONS_IN_A_ROW, strict=False))
            return replace(notice_card(str(which)), rows=rows)

    return asking


class RequestControls(commands.Cog):
    @handles(to.AnswerRequest)
    @_for_one_character
    async def answer(self, interaction: Interaction, at: to.AnswerRequest) -> Reply:
        context = context_of(interaction)
        return rolled_card(await answering.tap(context, at.pending, at.round, at.character))

    @handles(to.ListOtherSkills)
    @_for_one_character
    async def list_others(self, interaction: Interaction, at: to.ListOtherSkills) -> Reply:
        context = context_of(interaction)
        who, skills = await answering.other_skills(context, at.pending, at.round, at.character)
        options = [Option(each.name, each.name, each.rating) for each in skills]
        name = escape(who.name)
        text = f"What does {name} try instead? Choosing rolls it, and the GM sees the swap."
        offer = to.OfferSkill(**at.model_dump()).but(character=who.id)
        parts = zip(
            ("Roll with…", "More skills"), batched(options, MENU_SIZE, strict=False), strict=False
        )
        rows = [[menu(prompt, offer.but(menu=n), part)] for n, (prompt, part) in enumerate(parts)]
        return Card([Embed(description=text, colour=PLAIN)], rows)

    @handles(to.OfferSkill)
    async def offer(self, interaction: Interaction, at: to.OfferSkill) -> Reply:
        context, (what,) = context_of(interaction), chosen(interaction)
        return rolled_card(await answering.tap(context, at.pending, at.round, at.character, what))

    @handles(to.PassRound)
    @_for_one_character
    async def pass_round(self, interaction: Interaction, at: to.PassRound) -> Reply:
        context = context_of(interaction)
        name = await answering.pass_round(context, at.pending, at.round, at.character)
        return notice_card(f"{name} passes this round.")

    @handles(to.ReadReveal)
    async def read(self, interaction: Interaction, at: to.ReadReveal) -> Reply:
        return reveal_card(await answering.read(context_of(interaction), at.pending))

    @handles(to.OpenRequest)
    async def look(self, interaction: Interaction, at: to.OpenRequest) -> Reply:
        return manage_card(await managing.look(context_of(interaction), at.pending))

    @handles(to.NudgeRequest)
    async def nudge(self, interaction: Interaction, at: to.NudgeRequest) -> Reply:
        view, done = await managing.nudge(context_of(interaction), at.pending, at.revision, at.how)
        note = "" if done else "⚠️ It had moved on, so nothing was done. This is where it stands."
        return _in_place(manage_card(view, note))

    @handles(to.OpenTerms)
    async def open_terms(self, interaction: Interaction, at: to.OpenTerms) -> Reply:
        request = (await managing.look(context_of(interaction), at.pending)).request
        blanks = terms_blanks(request.calls[0].modifier, request.target)
        return Dialog(to.TermsForm(**at.model_dump()), "For everyone in this request", blanks)

    @handles(to.TermsForm)
    async def change_terms(self, interaction: Interaction, at: to.TermsForm) -> Reply:
        modifier, target = read_terms(filled(interaction))
        view = await managing.change_terms(context_of(interaction), at.pending, modifier, target)
        return _in_place(manage_card(view))
