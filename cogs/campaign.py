"""/campaign."""

from dataclasses import replace
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.chat import addresses as to
from bot.chat import members
from bot.chat.cards import Delivery, Reply
from bot.chat.client import Interaction
from bot.chat.options import AT_DEADLINE, plain_suggestions
from bot.chat.render.campaigns import ANY_RULES, campaign_card, setup_dialog
from bot.chat.render.embeds import notice_card
from bot.chat.render.waiting import decision_card
from bot.chat.replies import answers, context_of, guild_of, suggestions
from bot.chat.router import filled, handles, picked, picked_people
from bot.errors import Refusal
from bot.game.calendar import time_zones
from bot.game.campaign import Campaign, Default, Gms
from bot.game.names import fold, search
from bot.game.text import counted, listed, shortened
from bot.services import campaigns, moving

_which = app_commands.describe(name="Which campaign, if not this channel's")
_names = app_commands.autocomplete(name=plain_suggestions(campaigns.suggest_names))


async def _suggest_zones(_interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions((zone, zone) for zone in search(typed, time_zones()))


def _setup(interaction: Interaction) -> campaigns.Setup:
    (rules,), (people, roles) = picked(interaction, "rules"), picked_people(interaction, "gms")
    return campaigns.Setup(
        name=filled(interaction)["name"],
        rules=None if rules == ANY_RULES else rules,
        gms=Gms(people=sorted(people), roles=sorted(roles)),
        channel_ids=tuple(map(int, picked(interaction, "channels"))),
    )


async def _require_public_view(interaction: Interaction, players: set[int]) -> None:
    """A takeover opens every secret, so it is not done where no player would see it."""
    guild, channel = guild_of(interaction), interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    home = guild.get_channel(thread.parent_id if thread else interaction.channel_id or 0)
    others = await members.members_among(guild, players - {interaction.user.id})
    readers = [each for each in others if home and home.permissions_for(each).view_channel]
    if (thread and thread.is_private()) or (others and not readers):
        raise Refusal("A campaign is recovered in public. Do it where its players can read it.")


class CampaignCommands(commands.GroupCog, group_name="campaign", description="Campaigns"):
    @app_commands.command(description="Set up a campaign with its own GMs and channels")
    @answers
    async def create(self, interaction: Interaction) -> Reply:
        context = context_of(interaction)
        campaigns.require_manager(context)
        gms = Gms(people=(interaction.user.id,))
        channel = interaction.channel
        here = (
            channel.parent_id if isinstance(channel, discord.Thread) else context.actor.channel_id
        )
        start = Campaign(name="", gms=gms, channel_ids=(here,))
        return setup_dialog(to.NewCampaignForm(), start, guild_of(interaction))

    @app_commands.command(description="See a campaign's GMs, channels and settings")
    @_which
    @_names
    @answers
    async def show(self, interaction: Interaction, name: str | None = None) -> Reply:
        campaign, others = await campaigns.show(
            await campaigns.named(context_of(interaction), name)
        )
        return campaign_card(campaign, others=others)

    @app_commands.command(description="Change a campaign's name, rule set, GMs or channels")
    @_which
    @_names
    @answers
    async def edit(self, interaction: Interaction, name: str | None = None) -> Reply:
        campaign = await campaigns.to_edit(await campaigns.named(context_of(interaction), name))
        address = to.CampaignForm(campaign=campaign.id, revision=campaign.revision)
        return setup_dialog(address, campaign, guild_of(interaction))

    @app_commands.command(description="Change deadlines, approvals and where the GM's news goes")
    @app_commands.describe(
        deadline="How long players have to answer, such as 48h or 3 days",
        at_deadline="What happens to a player who has not answered",
        weekends="Whether Saturday and Sunday count toward a deadline",
        time_zone="Whose weekends and dates, such as Europe/London",
        approval="Whether a GM approves each new character",
        trusting="Whether players may edit a character in play without asking",
        gm_channel="A private channel for what only GMs may see",
        gm_dms="Send the GM's news by DM again, not to a channel",
    )
    @app_commands.choices(at_deadline=AT_DEADLINE)
    @app_commands.autocomplete(time_zone=_suggest_zones)
    @answers
    async def settings(
        self,
        interaction: Interaction,
        deadline: str | None = None,
        at_deadline: str | None = None,
        weekends: bool | None = None,
        time_zone: str | None = None,
        approval: bool | None = None,
        trusting: bool | None = None,
        gm_channel: discord.TextChannel | None = None,
        gm_dms: bool = False,
    ) -> Reply:
        context = context_of(interaction)
        if gm_channel:
            campaign, players = await campaigns.for_gm(context)
            await interaction.response.defer(ephemeral=True)  # each player is a request to Discord
            guild = guild_of(interaction)
            if unfit := await members.unfit_for_secrets(guild, gm_channel.id, campaign, players):
                raise Refusal(f"That cannot be the GM channel: {unfit}.")
        change = campaigns.SettingsChange(
            deadline=deadline,
            at_deadline=cast("Default | None", at_deadline),
            weekends_count=weekends,
            time_zone=time_zone,
            approves_characters=approval,
            trusting=trusting,
            gm_channel_id=gm_channel.id if gm_channel else 0 if gm_dms else None,
        )
        return campaign_card(await campaigns.change_settings(context, change))

    @app_commands.command(description="Bring characters here from the open campaign")
    @app_commands.describe(characters="Names with commas between them, or everyone")
    @app_commands.autocomplete(characters=plain_suggestions(moving.suggest))
    @answers
    async def move(self, interaction: Interaction, characters: str) -> Reply:
        moved, approvals = await moving.move(context_of(interaction), characters)
        names = [each.name for each in moved if not each.is_npc]
        if npcs := len(moved) - len(names):
            names.append(counted(npcs, "NPC"))
        text = f"Moved here: {shortened(listed(names), 1_500)}."
        if fold(characters) == moving.EVERYONE:
            text += " Any that are retired, of another rule set, or not yours to move stay behind."
        card = notice_card(text)
        return replace(card, then=[decision_card(each) for each in approvals])

    @app_commands.command(description="Stop the clock: no deadlines and no reminders")
    @answers
    async def pause(self, interaction: Interaction) -> Reply:
        campaign = await campaigns.set_state(context_of(interaction), "paused")
        text = f"{campaign.name} is paused. There are no deadlines until /campaign resume."
        return notice_card(text, Delivery.PUBLIC)

    @app_commands.command(description="Start a paused or archived campaign again")
    @_which
    @_names
    @answers
    async def resume(self, interaction: Interaction, name: str | None = None) -> Reply:
        context = await campaigns.named(context_of(interaction), name)
        campaign = await campaigns.set_state(context, "running")
        text = f"{campaign.name} is running again. Every open request has its full time afresh."
        return notice_card(text, Delivery.PUBLIC)

    @app_commands.command(description="End a campaign, and keep its sheets and log to read")
    @answers
    async def archive(self, interaction: Interaction) -> Reply:
        campaign = await campaigns.set_state(context_of(interaction), "archived")
        text = f"{campaign.name} is archived. Its sheets and log can still be read."
        return notice_card(text, Delivery.PUBLIC)

    @app_commands.command(description="Hand this campaign to another GM")
    @app_commands.describe(gm="The person or role who takes over from all the present GMs")
    @answers
    async def handover(self, interaction: Interaction, gm: discord.Member | discord.Role) -> Reply:
        if isinstance(gm, discord.Role):
            gms = Gms(roles=(gm.id,))
        else:
            gms = Gms(people=() if gm.bot else (gm.id,))
        campaign = await campaigns.hand_over(context_of(interaction), gms)
        lead = f"{interaction.user.mention} has handed this campaign to {gm.mention}."
        return campaign_card(campaign, lead, Delivery.PUBLIC)

    @app_commands.command(description="For managers: take over a campaign whose GM has left")
    @_which
    @_names
    @answers
    async def recover(self, interaction: Interaction, name: str | None = None) -> Reply:
        context, guild = await campaigns.named(context_of(interaction), name), guild_of(interaction)
        campaign, players = await campaigns.for_manager(context)
        await interaction.response.defer(ephemeral=True)  # each member is a request to Discord
        await _require_public_view(interaction, players)
        gms = campaign.gms
        people = [member.id for member in await members.members_among(guild, gms.people)]
        campaign = await campaigns.recover(context, [*people, *filter(guild.get_role, gms.roles)])
        why = f"has been silent for {campaigns.SILENT_DAYS} days" if people else "has left"
        lead = f"Its GM {why}, so {interaction.user.mention}, a server manager, has taken it over."
        public = campaign_card(campaign, lead, Delivery.PUBLIC)
        return replace(notice_card(f"You are now the GM of {campaign.name}."), then=[public])

    @handles(to.NewCampaignForm)
    async def found(self, interaction: Interaction, at: to.NewCampaignForm) -> Reply:
        campaign = await campaigns.create(context_of(interaction), _setup(interaction))
        lead = (
            "It starts empty. In its channels, `/character create` joins it, and `/campaign move` "
            "brings over characters and NPCs from the open campaign."
        )
        return campaign_card(campaign, lead, Delivery.PUBLIC)

    @handles(to.CampaignForm)
    async def change(self, interaction: Interaction, at: to.CampaignForm) -> Reply:
        campaign = await campaigns.edit(context_of(interaction), at.revision, _setup(interaction))
        return campaign_card(campaign, delivery=Delivery.PUBLIC)
