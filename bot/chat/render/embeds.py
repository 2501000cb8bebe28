"""Colours, small cards, and the pieces that many embeds share."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from discord import Colour, Embed

from bot.chat.addresses import Address
from bot.chat.cards import Card, Component, Delivery, button
from bot.chat.sizes import FIELD_LENGTH
from bot.dice import escape
from bot.game.sheet import Line, Section
from bot.game.text import shortened

PLAIN = Colour(0xE8A33D)
GOOD = Colour(0x3BA55D)
BAD = Colour(0xD83C3E)
QUIET = Colour(0x747F8D)


def notice_card(text: str, delivery: Delivery = Delivery.PRIVATE) -> Card:
    return Card([Embed(description=escape(text), colour=PLAIN)], delivery=delivery)


def refusal_card(cause: str, handed_back: str = "") -> Card:
    """`handed_back` is text from a form, which would be lost when the form closes."""
    embeds = [Embed(description=warning(cause), colour=BAD)]
    if handed_back:
        embeds.append(Embed(title="What you typed", description=code_block(handed_back)))
    return Card(embeds)


def warning(text: str) -> str:
    return "⚠️ " + escape(shortened(text, 700))


def quote(line: str) -> str:
    return f"> {escape(line)}\n"  # the blank line ends it in any markdown


def code_block(text: str) -> str:
    return "```\n" + text.replace("``", "`\N{ZERO WIDTH SPACE}`\N{ZERO WIDTH SPACE}") + "\n```"


def line_text(line: Line) -> str:
    return f"**{escape(line.text)}**: {escape(line.detail)}" if line.detail else escape(line.text)


def add_sections(embed: Embed, sections: Iterable[Section], *, brief: bool = False) -> Embed:
    """Brief sections leave out the details."""
    for section in sections:
        texts = [escape(line.text) if brief else line_text(line) for line in section.lines]
        add_list(embed, section.title, texts, " · " if section.inline else "\n")
    return embed


def add_list(embed: Embed, title: str, texts: Sequence[str], joint: str = "\n") -> None:
    for number, value in enumerate(_packed(texts, joint)):
        embed.add_field(name=f"{title}, continued" if number else title, value=value, inline=False)


def _packed(texts: Sequence[str], joint: str) -> Iterator[str]:
    value = ""
    for text in (shortened(text, FIELD_LENGTH) for text in texts):
        if value and len(value) + len(joint) + len(text) > FIELD_LENGTH:
            yield value
            value = ""
        value = f"{value}{joint}{text}" if value else text
    if value:
        yield value


def link(text: str, server_id: int, channel_id: int, message_id: int | None) -> str:
    place = "/".join(str(part) for part in (server_id, channel_id, message_id) if part)
    return f"[{text}](https://discord.com/channels/{place})"


def turned_to[T](
    items: Sequence[T], page: int, size: int, embed: Embed, address: Callable[[int], Address]
) -> tuple[Sequence[T], list[Component]]:
    """One page of the items, and the buttons that turn it. The embed's footer gets its number."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    if last:
        embed.set_footer(text=f"Page {page + 1} of {last + 1}")
    turns = (("Back", page - 1), ("Next", page + 1))
    row: list[Component] = [button(label, address(n)) for label, n in turns if 0 <= n <= last]
    return items[page * size : (page + 1) * size], row
