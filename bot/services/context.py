"""What every service is handed."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.campaign import Actor
from bot.game.journal import Entry
from bot.game.notices import Notice
from bot.store import Change, Reads, Store


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    dice: Dice
    actor: Actor
    # What has been committed through it, for the reply to link to and the courier to deliver
    recorded: list[Entry] = field(default_factory=list)
    notified: list[Notice] = field(default_factory=list)

    def within(self, campaign_id: int) -> Context:
        return replace(self, actor=replace(self.actor, campaign_id=campaign_id))

    def read(self) -> Awaitable[Reads]:
        return self.store.read(self.actor)

    @asynccontextmanager
    async def change(self, *, even_if_archived: bool = False) -> AsyncIterator[Change]:
        async with self.store.change(self.actor) as db:
            campaign = db.viewer.campaign
            if campaign.state == "archived" and not even_if_archived:
                raise Refusal(
                    f"{campaign.name} is archived, so it can only be read. "
                    "Its GM can bring it back with /campaign resume."
                )
            yield db
        self.recorded.extend(db.recorded)
        self.notified.extend(db.notified)
