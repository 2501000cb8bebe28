"""/todo: a numbered list, with one button for each line."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from discord import ButtonStyle, Embed
from discord.utils import format_dt

from bot.chat import addresses as to
from bot.chat.cards import BUTTONS_IN_A_ROW, Card, Component, Delivery, button
from bot.chat.render.embeds import GOOD, PLAIN, add_list, link, turned_to
from bot.chat.render.requests import deadline_text
from bot.chat.sizes import MESSAGE_LENGTH
from bot.dice import escape
from bot.game.campaign import Campaign
from bot.game.pending import Posting
from bot.game.requests import Call
from bot.game.text import first_of, listed, shortened
from bot.services.todo import Todo

_PAGE_SIZE = 10
_PAGE_LENGTH = MESSAGE_LENGTH - 600  # the rest is for headings and the footer
_MOST_NAMED = 6
_NAME_LENGTH = 25
_NEWS_LENGTH = 400


@dataclass(frozen=True, slots=True)
class _Item:
    group: str
    campaign: Campaign
    text: str
    label: str = ""
    address: to.Address | None = None
    notice_id: int = 0


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    text: str
    item: _Item


def todo_card(todo: Todo, page: int, server_id: int) -> Card:
    pages = _pages(todo, server_id)
    embed = Embed(title="What waits on you", colour=PLAIN if pages[0] else GOOD)
    (shown,), paging = turned_to(pages, page, 1, embed, lambda n: to.TodoPage(page=n))
    lines = [] if shown else ["Nothing. You are all caught up."]
    if todo.away_until:
        lines.append(f"You are away until {format_dt(todo.away_until, 'f')}. `/away` ends that.")
    embed.description = "\n".join(lines) or None
    for group, its_lines in groupby(shown, lambda line: line.item.group):
        add_list(embed, group, [line.text for line in its_lines])
    buttons: list[Component] = [
        button(f"{line.number}. {line.item.label}", line.item.address, ButtonStyle.primary)
        for line in shown
        if line.item.address
    ]
    if latest := max((line.item.notice_id for line in shown), default=0):
        paging.append(button("Clear the news", to.ClearNews(up_to=latest)))
    rows = [buttons[:BUTTONS_IN_A_ROW], buttons[BUTTONS_IN_A_ROW:], paging]
    return Card([embed], rows, Delivery.IN_PLACE)


def _pages(todo: Todo, server_id: int) -> list[list[_Line]]:
    """A page of long lines holds fewer, so that no button loses its line."""
    pages: list[list[_Line]] = [[]]
    for number, item in enumerate(_items(todo, server_id), 1):
        home = f" · {escape(item.campaign.name)}" if todo.names_campaigns else ""
        line = _Line(number, f"**{number}.** {item.text}{home}", item)
        length = sum(len(each.text) for each in (*pages[-1], line))
        if len(pages[-1]) == _PAGE_SIZE or length > _PAGE_LENGTH:
            pages.append([])
        pages[-1].append(line)
    return pages


def _items(todo: Todo, server_id: int) -> Iterator[_Item]:
    def linked(text: str, posting: Posting) -> str:
        return (
            f"{escape(text)} ({link('message', server_id, posting.channel_id, posting.message_id)})"
        )

    for view in todo.rolls:
        own = [call for call in view.request.waiting.values() if call.player_id == todo.user_id]
        request = linked(view.request.heading, view.posting)
        text = f"{_names(own, mentions=False)}: {request}"
        answer = to.AnswerRequest(
            campaign=view.campaign.id, pending=view.id, round=view.request.round
        )
        yield _Item("Your rolls", view.campaign, f"{text}. {deadline_text(view)}", "Roll", answer)
    for campaign, decision, posting in todo.decisions:
        decide = to.OpenDecision(campaign=campaign.id, pending=decision.pending.id)
        yield _Item("Your decisions", campaign, linked(decision.title, posting), "Decide", decide)
    for campaign, notice_id, news in todo.news:
        about = to.OpenRequest(campaign=campaign.id, pending=news.pending_id or 0, button=notice_id)
        text = escape(shortened(news.text, _NEWS_LENGTH))
        yield _Item("News", campaign, text, "Open", about if news.pending_id else None, notice_id)
    for view in todo.held_up:
        request = linked(view.request.heading, view.posting)
        late = [call for call in view.request.waiting.values() if call.player_id]
        text = f"{request} waits on {_names(late, mentions=True)}. {deadline_text(view)}"
        manage = to.OpenRequest(campaign=view.campaign.id, pending=view.id)
        yield _Item("Held up", view.campaign, text, "Open", manage)
    for campaign, name in todo.returned:
        text = f"{escape(name)}: change them with `/character edit`, and press Save."
        yield _Item("Returned by the GM", campaign, text)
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


def _names(calls: list[Call], *, mentions: bool) -> str:
    names = [
        escape(shortened(call.name, _NAME_LENGTH)) + (f" (<@{call.player_id}>)" if mentions else "")
        for call in calls
    ]
    return listed(first_of(names, _MOST_NAMED))
