"""Colours, small cards, and keeping embeds within Discord's limits."""

from collections.abc import Iterable, Iterator, Sequence

from discord import Colour, Embed

from bot.chat.cards import Card, Delivery
from bot.dice import escape
from bot.game.sheet import Line, Section
from bot.game.text import shortened

PLAIN = Colour(0xE8A33D)
GOOD = Colour(0x3BA55D)
BAD = Colour(0xD83C3E)
QUIET = Colour(0x747F8D)

MESSAGE_LENGTH = 6_000
DESCRIPTION_LENGTH = 4_096
FIELD_LENGTH = 1_024
_MOST_FIELDS = 25
_LEAST_KEPT = 200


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


def fitted(embeds: Sequence[Embed]) -> Sequence[Embed]:
    """The last resort for text that is mostly escapes: cut it, rather than send nothing."""
    for embed in reversed(embeds):
        if embed.description and len(embed.description) > DESCRIPTION_LENGTH:
            embed.description = shortened(embed.description, DESCRIPTION_LENGTH)
    for embed in embeds:
        cut = False
        while embed.fields and (
            sum(map(len, embeds)) > MESSAGE_LENGTH - _LEAST_KEPT * cut
            or len(embed.fields) > _MOST_FIELDS
        ):
            embed.remove_field(-1)
            cut = True
        if cut:
            embed.set_footer(text="There is more than one message can hold.")
    return embeds
