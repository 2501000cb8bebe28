"""What one actor may read. Secrets are filtered here, so nothing above can leak them."""

from collections.abc import Sequence
from typing import Any, Self

import aiosqlite

from bot.game.entities import (
    Actor,
    Audience,
    Campaign,
    Character,
    Entity,
    Listing,
    Roll,
    Seat,
    Viewer,
)
from bot.game.wizard.draft import Draft

_RECORD = "json_set(document, '$.id', id, '$.revision', revision)"
_HERE = "server_id = :server AND campaign_id = :campaign"
_NO_SECRET_NPC = "(:is_gm OR kind != 'character' OR owner_id IS NOT NULL)"

# All that most commands need, in one thread hop.
_STANDING = f"""
    WITH seats AS (
        SELECT * FROM entities
        WHERE server_id = :server AND kind = 'seat' AND owner_id = :user AND document IS NOT NULL
    )
    SELECT kind, id, {_RECORD} FROM entities
    WHERE server_id = :server AND kind = 'campaign' AND document IS NOT NULL
    UNION ALL
    SELECT kind, campaign_id, {_RECORD} FROM seats
    UNION ALL
    SELECT kind, campaign_id, {_RECORD} FROM entities
    WHERE id IN (SELECT document ->> 'active_id' FROM seats)
        AND +server_id = :server AND document IS NOT NULL
"""


class Reads:
    def __init__(self, connection: aiosqlite.Connection, actor: Actor, viewer: Viewer) -> None:
        self._connection = connection
        self.actor = actor
        self.viewer = viewer

    @classmethod
    async def load(cls, connection: aiosqlite.Connection, actor: Actor) -> Self:
        scope = {"server": actor.server_id, "user": actor.user_id}
        rows = await connection.execute_fetchall(_STANDING, scope)
        documents = {(kind, campaign_id): document for kind, campaign_id, document in rows}
        campaigns = [
            Campaign.model_validate_json(d) for (k, _), d in documents.items() if k == "campaign"
        ]
        campaign = campaigns[0] if campaigns else Campaign()
        seat = documents.get((Seat.kind, campaign.id))
        active = documents.get((Character.kind, campaign.id))
        viewer = Viewer(
            user_id=actor.user_id,
            campaign=campaign,
            is_gm=actor.manages_server,
            seat=Seat.model_validate_json(seat)
            if seat
            else Seat(campaign_id=campaign.id, owner_id=actor.user_id),
            active=Character.model_validate_json(active) if active else None,
        )
        return cls(connection, actor, viewer)

    async def _query(self, sql: str, **values: Any) -> Sequence[Any]:
        scope = {
            "server": self.actor.server_id,
            "campaign": self.viewer.campaign.id,
            "user": self.viewer.user_id,
            "is_gm": self.viewer.is_gm,
        }
        return list(await self._connection.execute_fetchall(sql, scope | values))

    async def get[E: Entity](self, kind: type[E], entity_id: int) -> E | None:
        found = await self._entities(kind, "id = :id", id=entity_id)
        return found[0] if found else None

    async def all[E: Entity](self, kind: type[E]) -> list[E]:
        return await self._entities(kind, "TRUE")

    async def _entities[E: Entity](self, kind: type[E], condition: str, **values: Any) -> list[E]:
        rows = await self._query(
            f"SELECT {_RECORD} FROM entities WHERE {_HERE} AND kind = :kind AND {condition}"
            f" AND document IS NOT NULL AND {_NO_SECRET_NPC} ORDER BY id",
            kind=kind.kind,
            **values,
        )
        return [kind.model_validate_json(document) for (document,) in rows]

    async def listings(self) -> list[Listing]:
        rows = await self._query(
            f"SELECT id, owner_id, name, rules, retired FROM entities WHERE {_HERE}"
            f" AND kind = 'character' AND name IS NOT NULL AND {_NO_SECRET_NPC} ORDER BY id"
        )
        return [Listing(*row) for row in rows]

    async def drafts(self) -> list[Draft]:
        """The viewer's own, the last touched first."""
        return await self._drafts("TRUE")

    async def draft(self, draft_id: int) -> Draft | None:
        return next(iter(await self._drafts("id = :id", id=draft_id)), None)

    async def _drafts(self, condition: str, **values: Any) -> list[Draft]:
        rows = await self._query(
            f"SELECT {_RECORD} FROM drafts WHERE {_HERE} AND owner_id = :user AND {condition}"
            " ORDER BY touched_at DESC, id DESC",
            **values,
        )
        return [Draft.model_validate_json(document) for (document,) in rows]

    async def rolls(self, *, audience: Audience, limit: int) -> list[Roll]:
        """The latest first."""
        return await self._rolls("audience = :audience", limit, audience=audience)

    async def roll(self, number: int) -> Roll | None:
        return next(iter(await self._rolls("number = :number", 1, number=number)), None)

    async def _rolls(self, condition: str, limit: int, **values: Any) -> list[Roll]:
        rows = await self._query(
            "SELECT json_set(document, '$.number', number, '$.audience', audience) FROM rolls"
            f" WHERE {_HERE} AND {condition} AND (:is_gm OR audience = 'table')"
            " ORDER BY number DESC LIMIT :limit",
            limit=limit,
            **values,
        )
        return [Roll.model_validate_json(document) for (document,) in rows]

    async def has_rolled(self, character: Character) -> bool:
        """In the open: counting a secret roll would tell its player that there was one."""
        sql = (
            "SELECT 1 FROM rolls"
            " WHERE server_id = :server AND character_id = :id AND audience = 'table' LIMIT 1"
        )
        return bool(await self._query(sql, id=character.id))
