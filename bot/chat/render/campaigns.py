"""A campaign's card, and the dialog that sets one up."""

from collections.abc import Sequence

import discord
from discord import ChannelType, Embed, ui

from bot import limits
from bot.chat.addresses import Address
from bot.chat.cards import Card, Delivery, Dialog
from bot.chat.render.embeds import PLAIN, add_list
from bot.dice import escape
from bot.game.campaign import DEFAULTS, Campaign
from bot.game.downtime import game_time
from bot.game.wizard.flow import Blank
from bot.rules.registry import rule_sets

ANY_RULES = "any"
_MOST_PICKS = 25
_OWNABLE = (ChannelType.category, ChannelType.text, ChannelType.news, ChannelType.forum)


def campaign_facts(campaign: Campaign) -> dict[str, str]:
    """In markdown."""
    gms = [
        *(f"<@{each}>" for each in campaign.gms.people),
        *(f"<@&{r}>" for r in campaign.gms.roles),
    ]
    channels = " ".join(f"<#{each}>" for each in campaign.channel_ids)
    calendar = campaign.calendar
    return {
        "Name": escape(campaign.name),
        "State": campaign.state,
        "Rules": rule_sets()[campaign.rules].name if campaign.rules else "each character chooses",
        "GMs": " ".join(gms) or "everyone with Manage Server",
        "Channels": channels or "all that no other campaign owns",
        "Deadline": game_time(campaign.deadline_minutes),
        "At the deadline": DEFAULTS[campaign.at_deadline].lower().replace("gm", "GM"),
        "Weekends": "count" if calendar.weekends_count else "do not count",
        "Time zone": escape(calendar.time_zone),
        "New characters": "need approval" if campaign.approves_characters else "play at once",
        "Edits in play": "are trusted" if campaign.trusting else "need approval",
        "GM news": f"<#{campaign.gm_channel_id}>" if campaign.gm_channel_id else "by DM",
    }


def campaign_card(
    campaign: Campaign,
    lead: str = "",
    delivery: Delivery = Delivery.PRIVATE,
    others: Sequence[Campaign] = (),
) -> Card:
    facts = campaign_facts(campaign)
    title = facts.pop("Name")
    lines = [*filter(None, [lead]), *(f"**{label}:** {value}" for label, value in facts.items())]
    embed = Embed(title=title, description="\n".join(lines), colour=PLAIN)
    add_list(embed, "Also on this server", [f"{escape(o.name)} ({o.state})" for o in others], " · ")
    return Card([embed], delivery=delivery)


def setup_dialog(address: Address, campaign: Campaign, guild: discord.Guild) -> Dialog:
    rules = {key: each.name for key, each in rule_sets().items()} | {
        ANY_RULES: "Each character chooses"
    }
    people = [discord.Object(each, type=discord.Member) for each in campaign.gms.people]
    roles = [role for each in campaign.gms.roles if (role := guild.get_role(each))]
    found = filter(None, map(guild.get_channel, campaign.channel_ids))
    channels = [channel for channel in found if channel.type in _OWNABLE]
    pickers: dict[str, ui.Item[ui.Modal]] = {
        "Rule set": ui.Select(
            custom_id="rules",
            options=[
                discord.SelectOption(
                    label=name,
                    value=key,
                    default=bool(campaign.id) and key == (campaign.rules or ANY_RULES),
                )
                for key, name in rules.items()
            ],
        ),
        "GMs: people or a role": ui.MentionableSelect(
            custom_id="gms", required=True, max_values=_MOST_PICKS, default_values=[*people, *roles]
        ),
        "Its category or channels": ui.ChannelSelect(
            custom_id="channels",
            required=True,
            max_values=_MOST_PICKS,
            channel_types=list(_OWNABLE),
            default_values=channels,
        ),
    }
    name = Blank("name", "Name", campaign.name, "Route 66", limits.NAME_LENGTH, required=True)
    return Dialog(address, "Set up a campaign", [name], pickers)
