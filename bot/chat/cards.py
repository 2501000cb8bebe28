"""What a command or component answers with, and the pieces that it is built from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

import discord
from discord import ui

from bot.chat.addresses import Address
from bot.chat.sizes import fitted
from bot.game.rolls import Roll
from bot.game.text import shortened
from bot.game.wizard.flow import Blank, Option

type Component = ui.Button[ui.View] | ui.Select[ui.View]


BUTTONS_IN_A_ROW = 5


class Delivery(Enum):
    PUBLIC = auto()
    PRIVATE = auto()
    IN_PLACE = auto()  # redraws the message that was clicked; from a command, it is private


@dataclass(frozen=True, slots=True)
class Card:
    embeds: Sequence[discord.Embed]
    rows: Sequence[Sequence[Component]] = ()
    delivery: Delivery = Delivery.PRIVATE
    rolls: Sequence[Roll] = ()  # those that this card shows
    pending_id: int | None = None  # set on the one card that is kept up to date for it
    pings: Sequence[int] = ()
    then: Sequence[Card] = ()

    def plus_button(self, extra: Component) -> Card:
        return replace(self, rows=[*self.rows[:-1], [*self.rows[-1], extra]])

    def parts(self) -> dict[str, Any]:
        """What discord.py takes, to send this card or to edit a message into it."""
        return {
            "content": " ".join(f"<@{user_id}>" for user_id in self.pings) or None,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False,
                roles=False,
                replied_user=False,
                users=[*map(discord.Object, self.pings)],
            ),
            "embeds": fitted(self.embeds),
            "view": self.view(),
        }

    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for component in row:
                component.row = number
                view.add_item(component)
        view.stop()  # so that discord.py keeps nothing in memory: the router answers its clicks
        return view


@dataclass(frozen=True, slots=True)
class Dialog:
    address: Address
    title: str
    blanks: Sequence[Blank]
    pickers: Mapping[str, ui.Item[ui.Modal]] = field(default_factory=dict)  # by label

    def modal(self) -> ui.Modal:
        modal = ui.Modal(title=shortened(self.title, 45), custom_id=str(self.address))
        for blank in self.blanks:
            text: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id=blank.key,
                style=discord.TextStyle.paragraph if blank.long else discord.TextStyle.short,
                default=blank.value or None,
                placeholder=blank.example or None,
                required=blank.required,
                max_length=max(blank.length, len(blank.value)),
            )
            modal.add_item(ui.Label(text=shortened(blank.label, 45), component=text))
        for label, picker in self.pickers.items():
            modal.add_item(ui.Label(text=label, component=picker))
        modal.stop()  # as for views
        return modal


type Reply = Card | Dialog


def button(
    label: str, address: Address, style: discord.ButtonStyle = discord.ButtonStyle.secondary
) -> ui.Button[ui.View]:
    return ui.Button(label=label, custom_id=str(address), style=style)


def menu(
    prompt: str, address: Address, options: Iterable[Option], *, many: bool = False
) -> ui.Select[ui.View]:
    lines = [
        discord.SelectOption(
            value=option.value,
            label=shortened(option.label, 100),
            description=shortened(option.detail, 100) or None,
            default=option.ticked,
        )
        for option in options
    ]
    return ui.Select(
        custom_id=str(address),
        placeholder=shortened(prompt, 150),
        options=lines,
        required=not many,  # Discord refuses a required menu that may be left empty
        min_values=0 if many else 1,
        max_values=len(lines) if many else 1,
    )
