"""What one actor may write. An entity can only be saved under a journal entry."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from bot.game.campaign import Campaign
from bot.game.entities import Audience, Character, Entity
from bot.game.journal import Entry, Touch
from bot.game.notices import Alarm, Notice, Redraw, Summon
from bot.game.pending import Clock
from bot.game.rolls import Roll
from bot.game.wizard.draft import Draft
from bot.store.reads import Reads
from bot.store.scope import HERE


@dataclass
class Change(Reads):
    recorded: list[Entry] = field(default_factory=list)
    notified: list[Notice] = field(default_factory=list)

    async def within(self, campaign_id: int) -> Self:
        other = await super().within(campaign_id)
        return replace(other, recorded=self.recorded, notified=self.notified)

    async def record(
        self,
        action: str,
        summary: str,
        audience: Audience = Audience.TABLE,
        character_id: int | None = None,
    ) -> Entry:
        rows = await self._query(
            "INSERT INTO journal"
            " (server_id, campaign_id, actor_id, character_id, audience, action, summary, at)"
            " VALUES (:server, :campaign, :user, :character, :audience, :action, :summary, :at)"
            " RETURNING id",
            character=character_id,
            audience=audience,
            action=action,
            summary=summary,
            at=self.actor.now.isoformat(),
        )
        entry = Entry(
            id=rows[0][0],
            actor_id=self.actor.user_id,
            audience=audience,
            action=action,
            summary=summary,
            at=self.actor.now,
        )
        self.recorded.append(entry)
        return entry

    async def record_about(self, character: Character, action: str, predicate: str) -> Entry:
        summary = f"{character.name} {predicate}"
        return await self.record(action, summary, character.audience, character.id or None)

    async def save[E: Entity](self, entry: Entry, entity: E) -> E:
        if entity.id:
            await self.save_all(entry, [entity])
            return entity.but(revision=entity.revision + 1)
        rows = await self._query(
            "INSERT INTO entities (server_id, kind, campaign_id, owner_id, entry_id, document)"
            " VALUES (:server, :kind, :home, :owner, :entry, :document) RETURNING id",
            kind=entity.kind,
            home=entity.campaign_id,
            owner=entity.owner_id,
            entry=entry.id,
            document=entity.model_dump_json(),
        )
        return entity.but(id=rows[0][0], revision=1)

    async def save_all(self, entry: Entry, entities: Sequence[Entity]) -> None:
        """Entities that are already stored, in one thread hop."""
        await self._update(entry, [(entity, entity.model_dump_json()) for entity in entities])

    async def remove(self, entry: Entry, entity: Entity) -> None:
        await self._update(entry, [(entity, None)])

    async def _update(self, entry: Entry, documents: Sequence[tuple[Entity, str | None]]) -> None:
        server = self.actor.server_id
        cursor = await self.connection.executemany(
            "UPDATE entities SET document = ?, campaign_id = ?, owner_id = ?, entry_id = ?,"
            " revision = revision + 1 WHERE id = ? AND server_id = ? AND revision = ?",
            [
                (text, each.campaign_id, each.owner_id, entry.id, each.id, server, each.revision)
                for each, text in documents
            ],
        )
        if cursor.rowcount != len(documents):
            raise RuntimeError("an entity changed after it was loaded")

    async def reverse(self, undo: Entry, entry: Entry, touches: Sequence[Touch]) -> None:
        """Restore what `entry` touched as new revisions, and cancel its notices."""
        for touch in touches:
            if touch.before:
                await self.save(undo, touch.before)
            elif touch.now:
                await self.remove(undo, touch.now)
        ids = {"undo": undo.id, "entry": entry.id}
        await self._query("UPDATE journal SET undoes = :entry WHERE id = :undo", **ids)
        # Undoing an undo brings its change back, and so on down the chain.
        await self._query(
            "WITH RECURSIVE chain (id) AS (VALUES (:entry) UNION ALL"
            " SELECT undoes FROM journal JOIN chain USING (id) WHERE undoes IS NOT NULL)"
            " UPDATE journal SET undone = NOT undone WHERE id IN chain",
            **ids,
        )
        sql = "DELETE FROM notices WHERE server_id = :server AND entry_id = :entry"
        await self._query(sql, **ids)

    async def found(self, campaign: Campaign, action: str, summary: str) -> None:
        """Store a new campaign, with the first entry of its own journal, and move into it."""
        entry = await self.record(action, summary)
        campaign = await self.save(entry, campaign)
        seat = self.viewer.seat.but(id=0, revision=0, campaign_id=campaign.id, active_id=None)
        self.campaigns = [*self.campaigns, campaign]
        self.viewer = replace(self.viewer, campaign=campaign, seat=seat, active=None)
        await self._query("UPDATE journal SET campaign_id = :campaign WHERE id = :id", id=entry.id)

    async def add_roll(self, roll: Roll) -> Roll:
        rows = await self._query(
            "INSERT INTO rolls (server_id, campaign_id, number, audience, document)"
            " VALUES (:server, :campaign,"
            f" (SELECT coalesce(max(number), 0) + 1 FROM rolls WHERE {HERE}), :audience, :document)"
            " RETURNING number",
            audience=roll.audience,
            document=roll.model_dump_json(),
        )
        return roll.but(number=rows[0][0])

    async def reveal(self, roll: Roll) -> Roll:
        sql = f"UPDATE rolls SET audience = 'table' WHERE {HERE} AND number = :number"
        await self._query(sql, number=roll.number)
        return roll.but(audience=Audience.TABLE)

    async def save_draft(self, draft: Draft) -> Draft:
        draft = draft.but(campaign_id=self.viewer.campaign.id)
        rows = await self._query(
            "INSERT INTO drafts (id, server_id, campaign_id, owner_id, touched_at, document)"
            " VALUES (:id, :server, :campaign, :user, :now, :document)"
            " ON CONFLICT DO UPDATE SET document = :document, touched_at = :now,"
            " revision = revision + 1 WHERE server_id = :server RETURNING id, revision",
            id=draft.id or None,
            document=draft.model_dump_json(),
        )
        return draft.but(id=rows[0][0], revision=rows[0][1])

    async def delete_draft(self, draft_id: int, revision: int) -> None:
        """Unless it has been worked on since that revision."""
        await self._query(
            "DELETE FROM drafts WHERE id = :id AND server_id = :server AND revision = :revision",
            id=draft_id,
            revision=revision,
        )

    async def post(self, pending_id: int, channel_id: int) -> None:
        """Say which channel its card belongs in."""
        await self._query(
            "REPLACE INTO postings (pending_id, server_id, channel_id)"
            " VALUES (:id, :server, :channel)",
            id=pending_id,
            channel=channel_id,
        )

    async def set_clock(self, pending_id: int, clock: Clock) -> None:
        await self._query(
            "UPDATE postings SET clock = :clock WHERE pending_id = :id AND server_id = :server",
            id=pending_id,
            clock=clock.model_dump_json(),
        )

    async def notify(
        self, notice: Notice, *, cause: Entry | None = None, at: datetime | None = None
    ) -> None:
        key = None
        if isinstance(notice, Alarm | Redraw | Summon):  # only the latest matters
            key = f"{notice.kind}:{notice.pending_id}"
        await self._query(
            "REPLACE INTO notices (server_id, campaign_id, entry_id, key, due_at, document)"
            " VALUES (:server, :campaign, :entry, :key, :due, :document)",
            entry=cause and cause.id,
            key=key,
            due=(at or self.actor.now).timestamp(),
            document=notice.model_dump_json(),
        )
        self.notified.append(notice)

    async def clear_gm_inbox(self, up_to: int) -> None:
        sql = f"DELETE FROM notices WHERE {HERE} AND document ->> 'keep' AND id <= :id"
        await self._query(sql, id=up_to)

    async def set_absence(self, until: datetime) -> None:
        await self._query(
            "REPLACE INTO absences VALUES (:server, :user, :until)", until=until.timestamp()
        )
