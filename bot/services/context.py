"""What every service is handed."""

from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from bot.dice import Dice
from bot.game.entities import Actor
from bot.store import Change, Reads, Store


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    dice: Dice
    actor: Actor

    def read(self) -> Awaitable[Reads]:
        return self.store.read(self.actor)

    def change(self) -> AbstractAsyncContextManager[Change]:
        return self.store.change(self.actor)
