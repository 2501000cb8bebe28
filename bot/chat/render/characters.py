"""Sheets, lists of characters, and edits that wait for approval."""

from collections.abc import Callable

from discord import ButtonStyle, Embed

from bot.chat.addresses import Address, Decide, ShareSheet
from bot.chat.cards import Card, Delivery, button
from bot.chat.render.embeds import BAD, GOOD, MESSAGE_LENGTH, PLAIN, QUIET, add_list, add_sections
from bot.dice import escape
from bot.game.downtime import game_time
from bot.game.entities import Listing
from bot.rules.registry import rule_sets
from bot.services.approvals import ApprovalView
from bot.services.characters import Roster, SheetView

_PAGE_SIZE = 20


def sheet_card(view: SheetView, delivery: Delivery = Delivery.PRIVATE, lead: str = "") -> Card:
    character = view.character
    embed = _sheet_embed(view, lead, brief=False)
    if len(embed) > MESSAGE_LENGTH:
        embed = _sheet_embed(view, lead, brief=True)
    shareable = delivery is not Delivery.PUBLIC and not character.is_npc
    row = [button("Show the table", ShareSheet(character=character.id))] if shareable else []
    return Card([embed], [row], delivery)


def _sheet_embed(view: SheetView, lead: str, *, brief: bool) -> Embed:
    character = view.character
    embed = Embed(title=escape(character.name), description=lead or None, colour=PLAIN)
    add_sections(embed, view.sections, brief=brief)
    add_list(embed, "Notes", escape(character.notes).splitlines())
    facts = [
        view.rules_name,
        *(["NPC"] if character.is_npc else ["Retired"] if character.retired else []),
        f"Downtime left: {game_time(character.downtime.left)}",
    ]
    return embed.set_footer(text=" · ".join(facts))


def roster_card(
    roster: Roster, title: str, when_empty: str, page: int, turn_to: Callable[[int], Address]
) -> Card:
    listings = sorted(roster.listings, key=lambda each: (each.retired, each.name.casefold()))
    last = max(len(listings) - 1, 0) // _PAGE_SIZE
    page = min(page, last)
    shown = listings[page * _PAGE_SIZE : (page + 1) * _PAGE_SIZE]
    lines = [_listing_line(each, each.id in roster.active_ids) for each in shown]
    embed = Embed(title=title, description="\n".join(lines) or when_empty, colour=PLAIN)
    if last:
        embed.set_footer(text=f"Page {page + 1} of {last + 1}")
    row = [
        button(label, turn_to(target))
        for label, target in (("Back", page - 1), ("Next", page + 1))
        if 0 <= target <= last
    ]
    return Card([embed], [row], Delivery.IN_PLACE)


def _listing_line(listing: Listing, active: bool) -> str:
    facts = [
        f"**{escape(listing.name)}**",
        rule_sets()[listing.rules].name,
        f"<@{listing.owner_id}>" if listing.owner_id else "",
        "retired" if listing.retired else "active" if active else "",
    ]
    return " · ".join(filter(None, facts))


def approval_card(view: ApprovalView, delivery: Delivery) -> Card:
    pending = view.pending
    state, colour = {
        None: ("This character has already rolled, so a GM approves the change.", PLAIN),
        "approved": (f"**Approved** by <@{pending.resolved_by}>.", GOOD),
        "returned": (
            f"**Returned** by <@{pending.resolved_by}>. `/character edit` reopens the draft.",
            BAD,
        ),
        "outdated": ("**Out of date:** the character has been edited again since.", QUIET),
    }[pending.resolution]
    embed = Embed(
        title=f"An edit to {escape(view.character.name)}", description=state, colour=colour
    )
    row = [
        button("Approve", Decide(pending=pending.id, approve=True), ButtonStyle.success),
        button("Return", Decide(pending=pending.id, approve=False)),
    ]
    return Card([add_sections(embed, view.changes)], [] if pending.resolution else [row], delivery)
