"""The buttons, menus and forms of any wizard."""

from dataclasses import replace

from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import Card, Delivery, Dialog, Reply
from bot.chat.client import Interaction
from bot.chat.render.characters import sheet_card
from bot.chat.render.embeds import notice_card
from bot.chat.render.waiting import decision_card
from bot.chat.render.wizard import discard_card, wizard_card
from bot.chat.replies import context_of
from bot.chat.router import chosen, filled, handles
from bot.services import drafts, finishing

_EDIT_WAITS = "Your edit is waiting for a GM. Until then, the sheet stays like this."


class WizardControls(commands.Cog):
    @handles(to.StartDraft)
    async def start(self, interaction: Interaction, at: to.StartDraft) -> Reply:
        view = await drafts.start(context_of(interaction), at.rules, at.name or None)
        assert view is not None
        return wizard_card(view)

    @handles(to.WizardGo)
    async def go(self, interaction: Interaction, at: to.WizardGo) -> Reply:
        return wizard_card(await drafts.go(context_of(interaction), at.draft, at.revision, at.step))

    @handles(to.WizardJump)
    async def jump(self, interaction: Interaction, at: to.WizardJump) -> Reply:
        (step,) = chosen(interaction)
        return wizard_card(await drafts.go(context_of(interaction), at.draft, at.revision, step))

    @handles(to.WizardMenu)
    async def choose(self, interaction: Interaction, at: to.WizardMenu) -> Reply:
        context, values = context_of(interaction), chosen(interaction)
        return wizard_card(await drafts.choose(context, at.draft, at.revision, at.menu, values))

    @handles(to.WizardOpenForm)
    async def open_form(self, interaction: Interaction, at: to.WizardOpenForm) -> Reply:
        title, blanks = await drafts.form(context_of(interaction), at.draft, at.step, at.form)
        return Dialog(to.WizardForm(**at.on_draft, step=at.step, form=at.form), title, blanks)

    @handles(to.WizardForm)
    async def submit(self, interaction: Interaction, at: to.WizardForm) -> Reply:
        context, typed = context_of(interaction), filled(interaction)
        return wizard_card(await drafts.submit(context, at.draft, at.step, at.form, typed))

    @handles(to.WizardFinish)
    async def finish(self, interaction: Interaction, at: to.WizardFinish) -> Reply:
        return _ending(await finishing.finish(context_of(interaction), at.draft, at.revision), at)

    @handles(to.WizardNameAndFinish)
    async def name_and_finish(self, interaction: Interaction, at: to.WizardNameAndFinish) -> Reply:
        context, typed = context_of(interaction), filled(interaction)
        return _ending(await finishing.name_and_finish(context, at.draft, at.revision, typed), at)

    @handles(to.WizardDiscard)
    async def discard(self, interaction: Interaction, at: to.WizardDiscard) -> Reply:
        if not at.confirmed:
            return discard_card(at)
        survivor = await drafts.discard(context_of(interaction), at.draft, at.revision)
        return wizard_card(survivor) if survivor else notice_card("Discarded.", Delivery.IN_PLACE)


def _ending(result: finishing.Ending, at: to.OnDraft) -> Reply:
    match result:
        case finishing.Finished():
            return _finished_card(result)
        case finishing.NeedsName(blanks):
            return Dialog(to.WizardNameAndFinish(**at.on_draft), "Name your character", blanks)
        case _:
            return wizard_card(result)


def _finished_card(finished: finishing.Finished) -> Card:
    if finished.approval:
        is_unapproved = finished.sheet.character.unapproved
        lead = "This is waiting for a GM." if is_unapproved else _EDIT_WAITS
        card = sheet_card(finished.sheet, Delivery.IN_PLACE, f"⏳ {lead}")
        return replace(card, then=[decision_card(finished.approval)])
    lead = (
        "✅ Ready, and now your active character. Try `/roll`." if finished.is_new else "✅ Saved."
    )
    return sheet_card(finished.sheet, Delivery.IN_PLACE, lead)
