"""Sheets, and lists of characters."""

from collections.abc import Callable

from discord import Embed

from bot.chat.addresses import Address, ShareSheet
from bot.chat.cards import Card, Delivery, button
from bot.chat.render.embeds import PLAIN, add_list, add_sections, turned_to
from bot.chat.sizes import MESSAGE_LENGTH
from bot.dice import escape
from bot.game.downtime import game_time
from bot.game.entities import Listing
from bot.rules.registry import rule_sets
from bot.services.characters import Roster
from bot.services.sheets import SheetView

_PAGE_SIZE = 20


def sheet_card(view: SheetView, delivery: Delivery = Delivery.PRIVATE, lead: str = "") -> Card:
    character = view.character
    embed = _sheet_embed(view, lead, brief=False)
    if len(embed) > MESSAGE_LENGTH:
        embed = _sheet_embed(view, lead, brief=True)
    shareable = delivery is not Delivery.PUBLIC and not character.is_npc
    row = (
        [
            button(
                "Show the table", ShareSheet(campaign=character.campaign_id, character=character.id)
            )
        ]
        if shareable
        else []
    )
    return Card([embed], [row], delivery)


def _sheet_embed(view: SheetView, lead: str, *, brief: bool) -> Embed:
    character = view.character
    embed = Embed(title=escape(character.name), description=lead or None, colour=PLAIN)
    add_sections(embed, view.sections, brief=brief)
    add_list(embed, "Notes", escape(character.notes).splitlines())
    facts = [
        view.rules_name,
        *(["NPC"] if character.is_npc else ["Retired"] if character.retired else []),
        *(["Not yet approved"] if character.unapproved else []),
        f"Downtime left: {game_time(character.downtime.left)}",
    ]
    return embed.set_footer(text=" · ".join(facts))


def roster_card(
    roster: Roster, title: str, when_empty: str, page: int, turn_to: Callable[[int], Address]
) -> Card:
    listings = sorted(roster.listings, key=lambda each: (each.retired, each.name.casefold()))
    embed = Embed(title=title, colour=PLAIN)
    shown, row = turned_to(listings, page, _PAGE_SIZE, embed, turn_to)
    lines = [_listing_line(each, each.id in roster.active_ids) for each in shown]
    embed.description = "\n".join(lines) or when_empty
    return Card([embed], [row], Delivery.IN_PLACE)


def _listing_line(listing: Listing, active: bool) -> str:
    facts = [
        f"**{escape(listing.name)}**",
        rule_sets()[listing.rules].name,
        f"<@{listing.owner_id}>" if listing.owner_id else "",
        "retired" if listing.retired else "active" if active else "",
    ]
    return " · ".join(filter(None, facts))
