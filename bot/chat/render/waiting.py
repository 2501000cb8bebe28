"""Decisions that wait for a GM, and the news that a GM is sent."""

from discord import ButtonStyle, Embed

from bot.chat.addresses import CorrectRoll, Decide
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.render.embeds import BAD, GOOD, PLAIN, QUIET, add_sections, link, notice_card
from bot.chat.render.requests import read_button, request_embed, tracker_card
from bot.dice import escape
from bot.game.campaign import Campaign
from bot.game.pending import Appeal, Approval, Offer, Pending
from bot.services.briefing import Posted
from bot.services.requests.views import RequestView
from bot.services.waiting import DecisionView

# Each kind's buttons, and the words for what they did
_WORDS = frozendict(
    approval=("Approve", "Return", "Approved", "Returned"),
    offer=("Accept", "Decline", "Accepted", "Declined"),
    appeal=("Correct", "Let it stand", "Corrected", "Left to stand"),
)


def pending_card(view: RequestView | DecisionView | None) -> Card:
    if view is None:
        return notice_card("The GM has undone this.", Delivery.PUBLIC)
    return tracker_card(view) if isinstance(view, RequestView) else decision_card(view)


def moved_card(server_id: int, channel_id: int, message_id: int) -> Card:
    """Takes the place of a card that is no longer the one kept up to date."""
    text = f"This goes on in {link('a newer message', server_id, channel_id, message_id)}."
    return Card([Embed(description=text, colour=QUIET)], delivery=Delivery.PUBLIC)


def decision_card(view: DecisionView) -> Card:
    pending = view.pending
    embed = add_sections(_decision_embed(view), view.sections, brief=_is_whole_sheet(pending))
    row = _decision_buttons(pending) if pending.is_open else []
    return Card([embed], [row], Delivery.PUBLIC, pending_id=pending.id)


def _is_whole_sheet(pending: Pending) -> bool:
    return isinstance(pending.matter, Approval) and pending.matter.before is None


def verdict_card(view: DecisionView) -> Card:
    """Tells whoever asked, since it is their move again."""
    pending, matter = view.pending, view.pending.matter
    row = [read_button(pending.campaign_id, matter.request_id)] if isinstance(matter, Offer) else []
    pings = [pending.owner_id] if pending.owner_id else []
    return Card([_decision_embed(view)], [row], Delivery.PUBLIC, pings=pings)


def _decision_embed(view: DecisionView) -> Embed:
    pending = view.pending
    *_, accepted, declined = _WORDS[pending.matter.kind]
    mend = " `/character edit` opens it again." if isinstance(pending.matter, Approval) else ""
    if isinstance(offer := pending.matter, Offer):
        mend = " Roll what was asked." if offer.is_substitute else " The roll stands without it."
    state, colour = {
        None: (escape(view.text), PLAIN),
        "accepted": (f"**{accepted}** by <@{pending.resolved_by}>.", GOOD),
        "declined": (f"**{declined}** by <@{pending.resolved_by}>.{mend}", BAD),
    }.get(pending.resolution, ("**Out of date:** things have moved on since.", QUIET))
    return Embed(title=escape(view.title), description=state, colour=colour)


def _decision_buttons(pending: Pending) -> list[Component]:
    yes, no, *_ = _WORDS[pending.matter.kind]
    decline = Decide(campaign=pending.campaign_id, pending=pending.id, accept=False)
    accept = (
        CorrectRoll(campaign=pending.campaign_id, number=pending.matter.roll)
        if isinstance(pending.matter, Appeal)
        else decline.but(accept=True)
    )
    return [button(yes, accept, ButtonStyle.success), button(no, decline)]


def gm_news_card(text: str, campaign: Campaign, posted: Posted | None, server_id: int) -> Card:
    """It may go by DM, where no button can act on a server, so it has a link."""
    lines = [escape(text)]
    if posted:
        place = link("Go to it", server_id, posted.posting.channel_id, posted.posting.message_id)
        lines.append(f"{place}, or use `/todo` in the server.")
    embeds = [Embed(title=escape(campaign.name), description="\n".join(lines), colour=PLAIN)]
    if posted and isinstance(posted.view, RequestView):
        embeds.append(request_embed(posted.view))
    return Card(embeds, delivery=Delivery.PUBLIC)
