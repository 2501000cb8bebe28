"""/npc: the GM's cast. Every reply is private."""

from discord import Embed, app_commands
from discord.ext import commands

from bot.chat.addresses import NpcForm, NpcPage
from bot.chat.cards import Card, Dialog, Reply
from bot.chat.client import Interaction
from bot.chat.options import RULES, names_of
from bot.chat.render.characters import roster_card, sheet_card
from bot.chat.render.embeds import PLAIN, code_block, refusal_card
from bot.chat.replies import answers, context_of
from bot.chat.router import filled, handles
from bot.dice import escape
from bot.errors import Refusal
from bot.game.wizard.engine import profile_blanks
from bot.game.wizard.flow import Blank
from bot.services import lookup, npcs

_WILD_CARD = "Savage: whether it rolls a Wild Die"


class NpcCommands(commands.GroupCog, group_name="npc", description="The GM's cast"):
    @app_commands.command(description="Add an NPC from typed stats")
    @app_commands.describe(
        name="What it is called",
        rules="The rule set that it uses",
        stats="Such as “Mechanic 2, Driver 0” or “Agility d8, Repair d8, Edges: Ace, Gear: Knife”",
        wild_card=_WILD_CARD,
    )
    @app_commands.choices(rules=RULES)
    @answers
    async def add(
        self,
        interaction: Interaction,
        name: str,
        rules: str,
        stats: str,
        wild_card: bool | None = None,
    ) -> Reply:
        view = await npcs.add(
            context_of(interaction), rules, npcs.Amendment(name, stats, wild_card)
        )
        return sheet_card(view, lead="✅ Added. Roll for them with `/gm roll`.")

    @app_commands.command(name="list", description="See your NPCs")
    @answers
    async def cast(self, interaction: Interaction) -> Reply:
        return await self.turn_page(interaction, NpcPage(page=0))

    @app_commands.command(description="Change an NPC. With only a name, it opens a form")
    @app_commands.describe(
        name="Which NPC", stats="Stats to add or change; the rest stay", wild_card=_WILD_CARD
    )
    @app_commands.autocomplete(name=names_of(lookup.npc))
    @answers
    async def edit(
        self,
        interaction: Interaction,
        name: str,
        stats: str | None = None,
        wild_card: bool | None = None,
    ) -> Reply:
        context = context_of(interaction)
        if stats is not None or wild_card is not None:
            amendment = npcs.Amendment(stats=stats, wild_card=wild_card)
            return sheet_card(await npcs.amend(context, name, amendment), lead="✅ Saved.")
        written = await npcs.as_text(context, name)
        npc = written.npc
        name_blank, notes_blank = profile_blanks(npc.profile)
        stats_blank = Blank("stats", "Stats", written.stats, written.example, long=True)
        address = NpcForm(campaign=npc.campaign_id, character=npc.id, fingerprint=npc.fingerprint)
        return Dialog(address, "Edit an NPC", [name_blank, stats_blank, notes_blank])

    @app_commands.command(description="Remove an NPC")
    @app_commands.describe(name="Which NPC")
    @app_commands.autocomplete(name=names_of(lookup.npc))
    @answers
    async def remove(self, interaction: Interaction, name: str) -> Reply:
        written = await npcs.remove(context_of(interaction), name)
        text = "\n".join(filter(None, [written.stats, written.npc.notes]))
        embed = Embed(
            title=f"Removed {escape(written.npc.name)}",
            description=f"Its rolls stand. `/gm undo` brings it back.\n{code_block(text)}",
            colour=PLAIN,
        )
        return Card([embed])

    @handles(NpcPage)
    async def turn_page(self, interaction: Interaction, at: NpcPage) -> Reply:
        roster = await npcs.cast(context_of(interaction))
        empty = "There are none yet. `/npc add` makes one."
        return roster_card(roster, "NPCs", empty, at.page, lambda n: NpcPage(page=n))

    @handles(NpcForm)
    async def rewrite(self, interaction: Interaction, at: NpcForm) -> Reply:
        typed = filled(interaction)
        amendment = npcs.Amendment(typed["name"], typed["stats"], notes=typed["notes"])
        try:
            view = await npcs.rewrite(
                context_of(interaction), at.character, at.fingerprint, amendment
            )
        except Refusal as refusal:
            return refusal_card(str(refusal), handed_back="\n\n".join(filter(None, typed.values())))
        return sheet_card(view, lead="✅ Saved.")
