"""What the Hindrance, Edge and gear steps share: shelves by category, and a search."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot import limits
from bot.errors import Refusal
from bot.game.names import search
from bot.game.text import one_line, quoted, within
from bot.game.wizard.flow import MENU_SIZE, Answer, Blank, Browse, Form, Menu, Option
from bot.game.wizard.menus import browser, shelves
from bot.rules.savage.entries import Edge, Hindrance, Item
from bot.rules.savage.sheet import Build

LOCK = "🔒"
_FOUND = "Search for "


@dataclass(frozen=True, slots=True)
class Shop:
    entries: Mapping[str, Edge | Hindrance | Item]
    offers: Callable[[str], Iterable[Option]]  # the menu lines for one entry

    def menus(
        self, shelf: str, prompt: str, buy: Callable[[Sequence[str]], Answer[Build]], *, many: bool
    ) -> list[Menu[Build]]:
        categories: dict[str, list[Option]] = {}
        if shelf.startswith(_FOUND):
            found = self._search(shelf.removeprefix(_FOUND))
            on_sale = [key for key in found if not self.entries[key].banned]
            categories[shelf] = [option for key in on_sale for option in self.offers(key)][
                :MENU_SIZE
            ]
            prompt += f": {len(categories[shelf])} found"
        for key, entry in self.entries.items():
            if not entry.banned:
                categories.setdefault(entry.category, []).extend(self.offers(key))
        for options in categories.values():
            options.sort(key=lambda option: option.label.startswith(LOCK))
        return browser(shelves(categories), shelf, prompt, lambda _, keys: buy(keys), many=many)

    def search_form(self, example: str) -> Form[Build]:
        blank = Blank(
            "query", "A name, or what it affects", "", example, limits.TERM_LENGTH, required=True
        )
        return Form("search", "Search", [blank], lambda typed: self._open(one_line(typed["query"])))

    def _open(self, query: str) -> Browse[Build]:
        keys = self._search(within(query, limits.TERM_LENGTH, "A search")) if query else []
        found = [self.entries[key] for key in keys]
        if not found:
            raise Refusal(f"Nothing matches {quoted(query)}. Try another word, or browse.")
        if all(entry.banned for entry in found) or (
            found[0].banned and found[0].name.casefold() == query.casefold()
        ):
            raise Refusal(f"{found[0].name} is banned. {found[0].banned}")
        on_sale = [key for key in keys if not self.entries[key].banned]
        if not any(option for key in on_sale for option in self.offers(key)):
            raise Refusal(f"You already have {self.entries[on_sale[0]].name}.")
        return Browse(_FOUND + query)

    def _search(self, query: str) -> list[str]:
        entries = self.entries.items()
        names = {name: key for key, entry in entries for name in (entry.name, *entry.aliases)}
        named = [names[name] for name in search(query, names)]
        at_word_start = re.compile(rf"(?<!\w){re.escape(query)}", re.IGNORECASE)
        described = [
            key
            for key, entry in entries
            if at_word_start.search(f"{entry.category} {entry.summary}")
        ]
        return list(dict.fromkeys([*named, *described]))


def summary(entry: Edge | Hindrance | Item, text: str = "") -> str:
    return (text or entry.summary) + (" (house)" if entry.house else "")
