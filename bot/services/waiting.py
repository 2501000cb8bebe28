"""Opening and closing anything that waits, and how a GM's decision is put to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.game.entities import Character
from bot.game.journal import Entry
from bot.game.notices import TellGm
from bot.game.pending import Appeal, Approval, Offer, Pending, Resolution
from bot.game.requests import Request
from bot.game.sheet import Section, differences
from bot.services import sheets
from bot.store import Change, Reads


@dataclass(frozen=True, slots=True)
class DecisionView:
    """Holds nothing that the table may not see."""

    pending: Pending
    title: str
    text: str
    sections: Sequence[Section] = ()


async def open_pending(
    db: Change, entry: Entry, matter: Request | Approval | Offer | Appeal
) -> Pending:
    pending = Pending(campaign_id=db.viewer.campaign.id, owner_id=db.viewer.user_id, matter=matter)
    pending = await db.save(entry, pending)
    await db.post(pending.id, db.actor.channel_id)
    return pending


async def resolve(db: Change, entry: Entry, pending: Pending, resolution: Resolution) -> Pending:
    return await db.save(entry, pending.but(resolution=resolution, resolved_by=db.viewer.user_id))


async def ask_gm(
    db: Change, entry: Entry, matter: Approval | Offer | Appeal, gm_id: int | None = None
) -> DecisionView:
    view = await decision_view(db, await open_pending(db, entry, matter))
    text = f"A decision waits for you. {view.title}."
    await db.notify(
        TellGm(text=text, pending_id=view.pending.id, gm_id=gm_id, keep=False), cause=entry
    )
    return view


async def by_id(db: Reads, pending_id: int) -> Pending:
    pending = await db.get(Pending, pending_id)
    if pending is None:
        raise Refusal("That has been undone, so there is nothing to answer.")
    return pending


async def decision_view(db: Reads, pending: Pending) -> DecisionView:
    match pending.matter:
        case Appeal(roll=number):
            roll = await db.roll(number)
            whose = " · ".join(filter(None, [roll.character_name, roll.check.name])) if roll else ""
            text = f"{whose}: its roller thinks that a modifier or the target is wrong."
            return DecisionView(pending, f"A correction to roll #{number}", text)
        case Offer() as offer:
            declined = "asks for the first skill" if offer.is_substitute else "takes the bonus off"
            text = f"What roll #{offer.roll} reveals waits for a GM. Declining {declined}."
            return DecisionView(pending, offer.text, text)
        case Approval() as approval:
            return _approval_view(pending, approval, await db.get(Character, approval.character_id))
        case Request():
            raise TypeError("a request is not a decision")


def _approval_view(
    pending: Pending, approval: Approval, character: Character | None
) -> DecisionView:
    if character is None:
        return DecisionView(pending, "A character who has left the campaign", "")
    after = sheets.view_of(sheets.rebuilt(character, approval.after)).sections
    if approval.before is None:
        text = "This campaign's GM approves each new character."
        return DecisionView(pending, f"A new character: {character.name}", text, after)
    before = sheets.view_of(sheets.rebuilt(character, approval.before)).sections
    text = "This character is in play, so a GM approves the change."
    return DecisionView(pending, f"An edit to {character.name}", text, differences(before, after))
