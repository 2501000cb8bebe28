"""What one actor may write. An entity can only be saved under a journal entry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game.entities import Audience, Character, Entity, Roll
from bot.game.wizard.draft import Draft
from bot.store.reads import Reads


@dataclass(frozen=True, slots=True)
class Entry:
    """A line in the journal. `touches` holds the before and after of all that it saved."""

    id: int


class Change(Reads):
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
        return Entry(rows[0][0])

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
        cursor = await self._connection.executemany(
            "UPDATE entities SET document = ?, campaign_id = ?, owner_id = ?, entry_id = ?,"
            " revision = revision + 1 WHERE id = ? AND server_id = ? AND revision = ?",
            [
                (text, each.campaign_id, each.owner_id, entry.id, each.id, server, each.revision)
                for each, text in documents
            ],
        )
        if cursor.rowcount != len(documents):
            raise RuntimeError("an entity changed after it was loaded")

    async def found_campaign(self) -> None:
        """A server's open campaign is stored by the first change that is made in it."""
        if self.viewer.campaign.id:
            return
        entry = await self.record("campaign.open", "The open campaign began")
        campaign = await self.save(entry, self.viewer.campaign)
        seat = self.viewer.seat.but(campaign_id=campaign.id)
        self.viewer = replace(self.viewer, campaign=campaign, seat=seat)
        await self._query("UPDATE journal SET campaign_id = :campaign WHERE id = :id", id=entry.id)

    async def add_roll(self, roll: Roll) -> Roll:
        rows = await self._query(
            "INSERT INTO rolls (server_id, campaign_id, number, character_id, audience, document)"
            " SELECT :server, :campaign, coalesce(max(number), 0) + 1, :character, :audience,"
            " :document FROM rolls WHERE server_id = :server AND campaign_id = :campaign"
            " RETURNING number",
            character=roll.character_id,
            audience=roll.audience,
            document=roll.model_dump_json(),
        )
        return roll.but(number=rows[0][0])

    async def reveal(self, roll: Roll) -> Roll:
        await self._query(
            "UPDATE rolls SET audience = 'table', channel_id = NULL, message_id = NULL"
            " WHERE server_id = :server AND campaign_id = :campaign AND number = :number",
            number=roll.number,
        )
        return roll.but(audience=Audience.TABLE)

    async def save_draft(self, draft: Draft) -> Draft:
        rows = await self._query(
            "INSERT INTO drafts (id, server_id, campaign_id, owner_id, touched_at, document)"
            " VALUES (:id, :server, :campaign, :user, :at, :document)"
            " ON CONFLICT DO UPDATE SET document = :document, touched_at = :at,"
            " revision = revision + 1 WHERE server_id = :server RETURNING id, revision",
            id=draft.id or None,
            at=self.actor.now.isoformat(),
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
