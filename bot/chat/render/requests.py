"""A request's one message, its reminders, and the GM's private view of it."""

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.chat import addresses as to
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.render.embeds import GOOD, PLAIN, QUIET, add_list, link, quote
from bot.chat.render.rolls import score_text
from bot.chat.sizes import MESSAGE_LENGTH
from bot.dice import escape
from bot.dice.cards import card_name
from bot.game.entities import Audience
from bot.game.procedures import harm, holds_club
from bot.game.requests import Call, DramaticTask, Opposed, Plain
from bot.services.requests.views import RequestView

_THEN = frozendict(
    roll="then the bot rolls for anyone late",
    skip="then anyone late is skipped",
    tell="then the GM is told",
)


def tracker_card(view: RequestView, *, pings: bool = False) -> Card:
    assert not view.for_gm
    row = _answer_buttons(view)
    if view.has_text:
        row.append(read_button(view.campaign.id, view.id))
    row.append(button("GM", to.OpenRequest(campaign=view.campaign.id, pending=view.id)))
    due = view.due_to_move if pings and not view.resolution else ()
    return Card([request_embed(view)], [row], Delivery.PUBLIC, pings=due, pending_id=view.id)


def nudge_card(view: RequestView, title: str, server_id: int) -> Card:
    """Short, with its own buttons, since the request may be far up the channel."""
    lines = [
        f"**{escape(view.request.heading)}**",
        *(_call_line(view, call) for call in view.request.waiting.values()),
        view.standing.tally,
        _club_advice(view),
        deadline_text(view),
        link("The request", server_id, view.posting.channel_id, view.posting.message_id),
    ]
    embed = Embed(title=title, description="\n".join(filter(None, lines)), colour=PLAIN)
    return Card([embed], [_answer_buttons(view)], Delivery.PUBLIC, pings=view.due_to_move)


def ending_card(view: RequestView, server_id: int) -> Card:
    lines = [
        f"**{escape(view.standing.conclusion)}**",
        view.standing.tally,
        link("The request", server_id, view.posting.channel_id, view.posting.message_id),
    ]
    embed = Embed(title=escape(view.request.heading), colour=PLAIN)
    embed.description = "\n".join(filter(None, lines))
    return Card([embed], delivery=Delivery.PUBLIC)


def manage_card(view: RequestView, note: str = "") -> Card:
    assert view.for_gm
    embed = request_embed(view)
    if note:
        embed.add_field(name="Note", value=note, inline=False)
    at = {"campaign": view.campaign.id, "pending": view.id}
    labels = {
        "roll": "Roll the rest",
        "skip": "Skip the rest",
        "extend": "More time",
        "cancel": "Cancel",
    }
    nudges = [
        button(label, to.NudgeRequest(**at, revision=view.revision, how=how))
        for how, label in labels.items()
        if not view.resolution
    ]
    is_opposed = isinstance(view.request.procedure, Opposed)
    terms = [] if is_opposed else [button("Change modifier or target", to.OpenTerms(**at))]
    texts = _text_embeds(view)
    if len(embed) + sum(map(len, texts)) > MESSAGE_LENGTH:
        return Card([embed], [nudges, terms], then=[Card(texts)])
    return Card([embed, *texts], [nudges, terms])


def _text_embeds(view: RequestView) -> list[Embed]:
    """Embeds of their own, since with its escapes a text can outgrow a field."""
    if not isinstance(plain := view.request.procedure, Plain):
        return []
    texts = {"Success reveals": plain.success, "Failure reveals": plain.failure}
    return [
        Embed(title=title, description=escape(text), colour=QUIET)
        for title, text in texts.items()
        if text
    ]


def read_button(campaign_id: int, pending_id: int) -> Component:
    return button("Read", to.ReadReveal(campaign=campaign_id, pending=pending_id))


def _answer_buttons(view: RequestView) -> list[Component]:
    if view.resolution:
        return []
    at = {"campaign": view.campaign.id, "pending": view.id, "round": view.request.round}
    row: list[Component] = [
        button("Roll", to.AnswerRequest(**at), ButtonStyle.primary),
        button("Another skill", to.ListOtherSkills(**at)),
    ]
    if isinstance(view.request.procedure, DramaticTask):
        row.append(button("Pass", to.PassRound(**at)))
    return row


def request_embed(view: RequestView) -> Embed:
    request, standing = view.request, view.standing
    lines = [
        quote(request.reason) if request.reason else "",
        f"## {escape(standing.conclusion)}" if standing.conclusion else "",
        f"**{standing.tally}**" if standing.tally else "",
        _terms(view),
        _club_advice(view),
        deadline_text(view),
    ]
    colour = PLAIN if not view.resolution else GOOD if view.resolution == "complete" else QUIET
    embed = Embed(
        title=escape(request.title), description="\n".join(filter(None, lines)), colour=colour
    )
    calls = request.this_round.values()
    answered = sum(call.state != "waiting" for call in calls)
    add_list(
        embed, f"{answered} of {len(calls)} answered", [_call_line(view, call) for call in calls]
    )
    add_list(embed, "Not asked: they cannot make this roll", [*map(escape, request.left_out)], ", ")
    return embed


def _club_advice(view: RequestView) -> str:
    if view.resolution or not any(map(holds_club, view.request.waiting.values())):
        return ""
    return (
        "A Club is -2, and failing on one fails the whole task. "
        "Its holder can pass, as a late one does, or name an ally in `/roll`'s `supports` option."
    )


def _terms(view: RequestView) -> str:
    request, first = view.request, view.request.calls[0]
    if isinstance(request.procedure, Opposed):
        return f"{escape(first.name)} acts, and {escape(request.calls[1].name)} defends."
    parts = [
        "" if isinstance(request.procedure, Plain) else f"Roll {escape(first.what)}",
        f"Modifier {first.modifier:+}" if first.modifier else "",
        f"Target {request.target}" if request.target else "",
        "The target is hidden" if request.audience is Audience.HIDDEN_TARGET else "",
        "Blind: only the GM sees the results" if request.audience is Audience.BLIND else "",
    ]
    return " · ".join(filter(None, parts))


def deadline_text(view: RequestView) -> str:
    clock = view.posting.clock
    if view.resolution or clock is None:
        return "Complete." if view.resolution == "complete" else "Cancelled."
    if view.campaign.state == "paused":
        return "The campaign is paused, and so is the deadline."
    if clock.state == "stopped":
        return "The deadline is stopped."
    if clock.state == "overdue":
        return f"Overdue since {format_dt(clock.due, 'R')}. The GM has been told."
    when = f"{format_dt(clock.due, 'f')} ({format_dt(clock.due, 'R')})"
    return f"Due {when}; {_THEN[view.request.default]}."


def _call_line(view: RequestView, call: Call) -> str:
    who = f"**{escape(call.name)}**"
    if isinstance(view.request.procedure, Opposed):
        who += f" {escape(call.what)}" + (f" {call.modifier:+}" if call.modifier else "")
    elif call.what != view.request.calls[0].what:  # each rule set has its own name for a skill
        who += f" {escape(call.what)}"
    if call.card is not None:
        # In words too, since a black suit is hard to see on a dark theme.
        who += f" `{card_name(call.card)}`" + (" a Club" if holds_club(call) else "")
    if call.state == "waiting" and call.player_id is None and not view.resolution:
        return f"⏳ {who}: rolls after {escape(view.request.calls[0].name)}"
    if call.state == "waiting":
        return f"⏳ {who}: {'no answer' if view.resolution else 'waiting'}"
    if call.state == "spared":
        return f"⏭️ {who}: no roll needed"
    remarks = [call.remark, "held for the GM" if call.withheld else ""]
    roll = view.rolls.get(call.roll or 0)
    if roll is None:
        mark, outcome = "⏭️", "skipped"
    elif roll.is_sealed:
        mark, outcome = "🎲", "answered"
    else:
        verdict = roll.score.verdict
        mark = "🎲" if verdict is None else "✅" if verdict.outcome.succeeded else "❌"
        outcome = f"{score_text(roll.score)}, roll #{roll.number}"
        remarks += [harm(view.request, roll.score), "corrected" if roll.correction else ""]
    aside = "; ".join(filter(None, remarks))
    return f"{mark} {who}: {outcome}" + (f" ({escape(aside)})" if aside else "")
