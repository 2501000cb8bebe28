"""/todo: a numbered list, with one button for each line."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.chat import addresses as to
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.render.embeds import GOOD, PLAIN, add_list, link, turned_to
from bot.chat.render.requests import deadline_text
from bot.dice import escape
from bot.game.campaign import Campaign
from bot.game.pending import Posting
from bot.game.text import listed, shortened
from bot.services.requests.views import RequestView
from bot.services.todo import Todo

_PAGE_SIZE = 10
_BUTTONS_IN_A_ROW = 5
_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class _Item:
    group: str
    campaign: Campaign
    text: str
    label: str = ""
    address: to.Address | None = None


def todo_card(todo: Todo, page: int, server_id: int) -> Card:
    items = list(enumerate(_items(todo, server_id), 1))
    embed = Embed(title="What waits on you", colour=PLAIN if items else GOOD)
    shown, paging = turned_to(items, page, _PAGE_SIZE, embed, lambda n: to.TodoPage(page=n))
    lines = [] if items else ["Nothing. You are all caught up."]
    if todo.away_until:
        lines.append(f"You are away until {format_dt(todo.away_until, 'f')}. `/away` ends that.")
    embed.description = "\n".join(lines) or None
    for group in dict.fromkeys(item.group for _, item in shown):
        texts = [
            f"**{n}.** {item.text}"
            + (f" · {escape(item.campaign.name)}" if todo.names_campaigns else "")
            for n, item in shown
            if item.group == group
        ]
        add_list(embed, group, texts)
    buttons: list[Component] = [
        button(f"{n}. {item.label}", item.address, ButtonStyle.primary)
        for n, item in shown
        if item.address
    ]
    if todo.news:
        paging.append(button("Clear the news", to.ClearNews(up_to=max(n for _, n, _ in todo.news))))
    rows = [buttons[:_BUTTONS_IN_A_ROW], buttons[_BUTTONS_IN_A_ROW:], paging]
    return Card([embed], rows, Delivery.IN_PLACE)


def _items(todo: Todo, server_id: int) -> Iterator[_Item]:
    def linked(text: str, posting: Posting) -> str:
        return (
            f"{escape(text)} ({link('message', server_id, posting.channel_id, posting.message_id)})"
        )

    for view in todo.rolls:
        own = [call for call in view.request.waiting.values() if call.player_id == todo.user_id]
        text = linked(f"{own[0].name}: {view.request.heading}", view.posting)
        answer = to.AnswerRequest(
            campaign=view.campaign.id, pending=view.id, round=view.request.round
        )
        yield _Item("Your rolls", view.campaign, f"{text}. {deadline_text(view)}", "Roll", answer)
    for campaign, decision, posting in todo.decisions:
        decide = to.OpenDecision(campaign=campaign.id, pending=decision.pending.id)
        yield _Item("Your decisions", campaign, linked(decision.title, posting), "Decide", decide)
    for campaign, notice_id, news in todo.news:
        about = to.OpenRequest(campaign=campaign.id, pending=news.pending_id or 0, button=notice_id)
        text = escape(shortened(news.text, 300))
        yield _Item("News", campaign, text, "Open", about if news.pending_id else None)
    for view in todo.held_up:
        request = linked(view.request.heading, view.posting)
        text = f"{request} waits on {_late(view)}. {deadline_text(view)}"
        manage = to.OpenRequest(campaign=view.campaign.id, pending=view.id)
        yield _Item("Held up", view.campaign, text, "Open", manage)
    for campaign, draft in todo.drafts:
        resume = to.WizardGo(
            campaign=campaign.id,
            draft=draft.id,
            revision=draft.revision,
            step=draft.step,
            button="todo",
        )
        name = escape(draft.profile.name or "An unnamed character")
        yield _Item("Your drafts", campaign, name, "Resume", resume)


def _late(view: RequestView) -> str:
    calls = [call for call in view.request.waiting.values() if call.player_id]
    names = [f"{escape(call.name)} (<@{call.player_id}>)" for call in calls[:_MOST_NAMED]]
    return listed(names + ([f"{len(calls) - _MOST_NAMED} more"] if calls[_MOST_NAMED:] else []))
