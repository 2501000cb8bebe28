"""The log, and what an undo will change."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.chat import addresses as to
from bot.chat.cards import Card, Component, Delivery, button, menu
from bot.chat.render.campaigns import campaign_facts
from bot.chat.render.embeds import PLAIN, add_list, link
from bot.chat.render.rolls import SECRECY, gm_card, result_text, table_card
from bot.chat.sizes import DESCRIPTION_LENGTH
from bot.dice import escape
from bot.game.campaign import BOT, Campaign
from bot.game.downtime import game_time
from bot.game.entities import Audience, Character, Entity, Seat
from bot.game.journal import Entry, Touch
from bot.game.pending import Pending
from bot.game.requests import Request
from bot.game.rolls import Correction, Roll
from bot.game.sheet import differences
from bot.game.text import shortened
from bot.game.wizard.flow import Option
from bot.services import sheets
from bot.services.log import KINDS, LogPage
from bot.services.undo import UndoView, asks_again

_MOST_TOUCHES = 12


def log_card(page: LogPage, server_id: int) -> Card:
    lines = [
        _entry_text(entry, page.rolls.get(entry.roll or 0), server_id) for entry in page.entries
    ]
    # Ten of the longest lines fit in a message, but not in one embed.
    fits = len("\n\n".join(lines)) <= DESCRIPTION_LENGTH
    parts = [lines] if fits else [lines[: len(lines) // 2], lines[len(lines) // 2 :]]
    embeds = [
        Embed(description="\n\n".join(part) or "Nothing yet.", colour=PLAIN) for part in parts
    ]
    subject = [escape(page.character_name), KINDS.get(page.filter.kind, "Everything")]
    embeds[0].title = f"Log: {' · '.join(filter(None, subject))}"
    embeds[0].set_author(name=page.campaign.name)
    here = to.LogPage(
        campaign=page.campaign.id,
        kind=page.filter.kind,
        character=page.filter.character_id,
        before=0,
    )
    paging = [button("Latest", here)] if page.filter.before else []
    if page.has_older:
        paging.append(button("Older", here.but(before=page.entries[-1].id)))
    secrets = [
        Option(str(roll.number), f"#{roll.number} {_who_and_what(roll)}", result_text(roll.result))
        for roll in page.rolls.values()
        if page.is_gm and roll.audience is not Audience.TABLE
    ]
    reveal: list[Component] = []
    if secrets:
        reveal.append(
            menu("Reveal a roll to the table", to.LogReveal(campaign=page.campaign.id), secrets)
        )
    return Card(embeds, [reveal, paging], Delivery.IN_PLACE)


def _who_and_what(roll: Roll) -> str:
    check = roll.check
    what = (
        check.name if roll.is_sealed or check.source == "sheet" else roll.result.throws[0].notation
    )
    return " · ".join(filter(None, [roll.character_name, shortened(what, 50)]))


def _entry_text(entry: Entry, roll: Roll | None, server_id: int) -> str:
    asides = [SECRECY[entry.audience]]
    if roll:
        text = f"🎲 **#{roll.number}** {escape(_who_and_what(roll))}"
        text += "" if roll.is_sealed else f": **{result_text(roll.result)}**"
        asides += ["corrected" if roll.correction else "", escape(shortened(roll.reason, 40))]
    else:
        summary = escape(shortened(entry.summary, 100))
        text = f"✏️ ~~{summary}~~ (undone)" if entry.undone else f"✏️ {summary}"
    asides += [
        format_dt(entry.at, "R"),
        "by the bot" if entry.actor_id == BOT else f"<@{entry.actor_id}>",
    ]
    if entry.channel_id and entry.audience is not Audience.GMS:
        asides.append(link("message", server_id, entry.channel_id, entry.message_id))
    return " · ".join(filter(None, [text, *asides]))


def logged_roll_card(roll: Roll, entry: Entry, is_gm: bool, server_id: int) -> Card:
    card = (
        gm_card(roll) if is_gm else replace(table_card(roll), delivery=Delivery.PRIVATE, rolls=())
    )
    card.embeds[0].add_field(
        name="In the log", value=_entry_text(entry, roll, server_id), inline=False
    )
    return card


def undo_preview_card(view: UndoView) -> Card:
    entry = view.entry
    embed = Embed(
        title="Undo this?",
        description=f"{escape(entry.summary)} · {format_dt(entry.at, 'R')}\n"
        "Any dice that it rolled stand.",
        colour=PLAIN,
    )
    for touch in view.touches[:_MOST_TOUCHES]:
        add_list(embed, _subject(touch, view), _changes(touch, view) or ["Stays as it is."])
    if len(view.touches) > _MOST_TOUCHES:
        embed.set_footer(text=f"And {len(view.touches) - _MOST_TOUCHES} more like these.")
    confirm = button(
        "Undo it", to.Undo(campaign=view.campaign_id, entry=entry.id), ButtonStyle.danger
    )
    return Card([embed], [[confirm]])


def undone_card(view: UndoView) -> Card:
    embed = Embed(title="Undone", description=escape(view.entry.summary), colour=PLAIN)
    public = (
        [] if view.entry.audience is Audience.GMS else [Card([embed], delivery=Delivery.PUBLIC)]
    )
    return Card([embed], delivery=Delivery.IN_PLACE, then=public)


def _subject(touch: Touch, view: UndoView) -> str:
    match touch.before or touch.now:
        case Character(name=name) | Campaign(name=name):
            return escape(name)
        case Pending(matter=Request() as request):
            return escape(request.heading)
        case Correction(roll=number):
            return f"The correction to roll #{number}"
        case Seat(campaign_id=home):
            return "Who plays whom" + ("" if home == view.campaign_id else " in the open campaign")
        case _:
            return "A decision for the GM"


def _changes(touch: Touch, view: UndoView) -> list[str]:
    if isinstance(touch.now, Correction) and touch.before is None:
        return [f"Will be removed, so the roll is no longer {result_text(touch.now.result)}."]
    if not isinstance(touch.before or touch.now, Seat):
        if touch.before is None:
            return ["Will be removed."]
        if touch.now is None:
            return ["Will come back."]
    now, then = _facts(touch.now, view), _facts(touch.before, view)
    lines = [
        _arrow(label, now.get(label, ""), then.get(label, ""))
        for label in now | then
        if now.get(label, "") != then.get(label, "")
    ]
    if isinstance(touch.now, Character) and isinstance(touch.before, Character):
        lines += _sheet_changes(touch.now, touch.before)
    elif asks_again(touch):
        lines.append("Whoever has to roll is asked again, and the deadline starts afresh.")
    elif isinstance(touch.before, Pending) and touch.before == touch.now and touch.before.is_open:
        lines.append("Its deadline stays as it is: time once given is not taken back.")
    return lines


def _facts(entity: Entity | None, view: UndoView) -> dict[str, str]:
    """In markdown."""
    match entity:
        case Campaign():
            starting = game_time(entity.downtime.minutes)
            return campaign_facts(entity) | {"Downtime for new characters": starting}
        case Character():
            return {label: escape(value) for label, value in _character_facts(entity, view).items()}
        case Seat():
            return {
                f"<@{entity.owner_id}> plays": escape(view.names.get(entity.active_id or 0, ""))
            }
        case Correction():
            terms = {"Modifier": f"{entity.modifier:+}", "Target": str(entity.target or "")}
            return terms | {"Result": result_text(entity.result)}
        case Pending(matter=Request() as request):
            calls = {
                escape(call.name): call.state + (", held for the GM" if call.withheld else "")
                for call in request.calls
            }
            terms = {
                "Modifier": f"{request.calls[0].modifier:+}",
                "Target": str(request.target or ""),
            }
            return (
                {"State": entity.resolution or "open", "Round": str(request.round)} | terms | calls
            )
        case Pending():
            return {"State": entity.resolution or "waiting for a GM"}
        case _:
            return {}


def _character_facts(character: Character, view: UndoView) -> dict[str, str]:
    state = "retired" if character.retired else "unapproved" if character.unapproved else "in play"
    return {
        "Name": character.name,
        "Campaign": "this one"
        if character.campaign_id == view.campaign_id
        else "the open campaign",
        "State": state,
        "Notes": shortened(character.notes, 200),
        "Downtime left": game_time(character.downtime.left),
        "Tools": character.downtime.tools.label,
        "Support": ", ".join(f"roll #{number}" for number in character.support),
    }


def _sheet_changes(now: Character, then: Character) -> Iterator[str]:
    """Only the lines that differ, since a long list would bury them."""
    for section in differences(sheets.view_of(now).sections, sheets.view_of(then).sections):
        sides = {line.text: escape(shortened(line.detail, 200)) for line in section.lines}
        yield _arrow(section.title, sides.get("Was", ""), sides.get("Now", ""))


def _arrow(label: str, now: str, then: str) -> str:
    return f"{label}: {now or 'none'} → **{then or 'none'}**"
