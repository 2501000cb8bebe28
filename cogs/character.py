"""/character: making, reading, switching, editing and retiring characters."""

from discord import app_commands
from discord.ext import commands

from bot.chat import addresses as to
from bot.chat.cards import Delivery, Reply
from bot.chat.client import Interaction
from bot.chat.options import RULES, names_of
from bot.chat.render.characters import roster_card, sheet_card
from bot.chat.render.embeds import notice_card
from bot.chat.render.wizard import rules_card, wizard_card
from bot.chat.replies import answers, context_of
from bot.chat.router import handles
from bot.game.entities import character_name
from bot.services import characters, drafts, lookup

_WHOSE = "Which character, if not your active one"


class CharacterCommands(commands.GroupCog, group_name="character", description="Your characters"):
    @app_commands.command(description="Make a character, or go on with the one that you started")
    @app_commands.describe(
        rules="The rule set that your game uses", name="You can also name them last"
    )
    @app_commands.choices(rules=RULES)
    @answers
    async def create(
        self, interaction: Interaction, rules: str | None = None, name: str | None = None
    ) -> Reply:
        view = await drafts.start(context_of(interaction), rules, name)
        return wizard_card(view) if view else rules_card(character_name(name) if name else "")

    @app_commands.command(description="Read a character sheet")
    @app_commands.describe(name=_WHOSE)
    @app_commands.autocomplete(name=names_of(lookup.anyone))
    @answers
    async def sheet(self, interaction: Interaction, name: str | None = None) -> Reply:
        return sheet_card(await characters.sheet(context_of(interaction), name))

    @app_commands.command(name="list", description="See everyone's characters")
    @answers
    async def roster(self, interaction: Interaction) -> Reply:
        return await self.turn_page(interaction, to.ListPage(page=0))

    @app_commands.command(description="Play another of your characters")
    @app_commands.describe(name="Which character; a retired one comes back")
    @app_commands.autocomplete(name=names_of(lookup.own))
    @answers
    async def switch(self, interaction: Interaction, name: str) -> Reply:
        character = await characters.switch(context_of(interaction), name)
        return notice_card(f"You are now playing {character.name}.")

    @app_commands.command(description="Change a character's name, notes or build")
    @app_commands.describe(name=_WHOSE)
    @app_commands.autocomplete(name=names_of(lookup.playable))
    @answers
    async def edit(self, interaction: Interaction, name: str | None = None) -> Reply:
        return wizard_card(await drafts.edit(context_of(interaction), name))

    @app_commands.command(description="Take a character out of play, and keep the sheet")
    @app_commands.describe(name=_WHOSE)
    @app_commands.autocomplete(name=names_of(lookup.playable))
    @answers
    async def retire(self, interaction: Interaction, name: str | None = None) -> Reply:
        character = await characters.retire(context_of(interaction), name)
        text = (
            f"{character.name} has retired. The sheet is kept, and /character switch undoes this."
        )
        return notice_card(text, Delivery.PUBLIC)

    @handles(to.ListPage)
    async def turn_page(self, interaction: Interaction, at: to.ListPage) -> Reply:
        roster = await characters.roster(context_of(interaction))
        empty = "Nobody has one yet. `/character create` makes the first."
        return roster_card(roster, "Characters", empty, at.page, lambda n: to.ListPage(page=n))

    @handles(to.ShareSheet)
    async def share(self, interaction: Interaction, at: to.ShareSheet) -> Reply:
        view = await characters.sheet_to_share(context_of(interaction), at.character)
        return sheet_card(view, Delivery.PUBLIC)
