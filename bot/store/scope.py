"""An actor's standing, and queries that are confined to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import aiosqlite

from bot.game.campaign import BOT, Actor, Campaign, Viewer, campaign_for
from bot.game.entities import Character, Seat

RECORD = "json_set(document, '$.id', id, '$.revision', revision)"
HERE = "server_id = :server AND campaign_id = :campaign"

# All that most commands need, in one thread hop.
_STANDING = f"""
    WITH seats AS (
        SELECT * FROM entities
        WHERE server_id = :server AND kind = 'seat' AND owner_id = :user AND document IS NOT NULL
    )
    SELECT kind, id, {RECORD} FROM entities
    WHERE server_id = :server AND kind = 'campaign' AND document IS NOT NULL
    UNION ALL
    SELECT kind, campaign_id, {RECORD} FROM seats
    UNION ALL
    SELECT kind, campaign_id, {RECORD} FROM entities
    WHERE id IN (SELECT document ->> 'active_id' FROM seats)
        AND +server_id = :server AND document IS NOT NULL
    UNION ALL
    SELECT DISTINCT 'waiting', campaign_id, '' FROM entities WHERE server_id = :server AND waiting
"""


@dataclass
class Scope:
    connection: aiosqlite.Connection
    actor: Actor
    viewer: Viewer
    campaigns: Sequence[Campaign]  # all of the server's
    was_waiting: bool  # whether anything was pending here, which spares most rolls a query

    @classmethod
    async def load(cls, connection: aiosqlite.Connection, actor: Actor) -> Self:
        whose = {"server": actor.server_id, "user": actor.user_id}
        rows = await connection.execute_fetchall(_STANDING, whose)
        campaigns = [Campaign.model_validate_json(row[2]) for row in rows if row[0] == "campaign"]
        campaign = campaign_for(actor, campaigns)
        here = {
            kind: document for kind, campaign_id, document in rows if campaign_id == campaign.id
        }
        seat, active = here.get(Seat.kind), here.get(Character.kind)
        viewer = Viewer(
            user_id=actor.user_id,
            campaign=campaign,
            is_gm=campaign.has_gm(actor),
            seat=Seat.model_validate_json(seat)
            if seat
            else Seat(campaign_id=campaign.id, owner_id=actor.user_id),
            active=Character.model_validate_json(active) if active else None,
        )
        return cls(connection, actor, viewer, campaigns, "waiting" in here)

    async def within(self, campaign_id: int) -> Self:
        """The same actor in another of the server's campaigns. 0 is the open one."""
        return await self.load(self.connection, replace(self.actor, campaign_id=campaign_id))

    def unsealed(self) -> Self:
        """Sees what a GM sees, for a service that must act on secrets and show none of them."""
        return replace(self, viewer=replace(self.viewer, is_gm=True))

    def as_bot(self) -> Self:
        """For what the bot does unasked, in the course of someone's action."""
        return replace(self, viewer=replace(self.viewer, user_id=BOT, is_gm=True))

    async def _query(self, sql: str, **values: Any) -> Sequence[Any]:
        scope = {
            "server": self.actor.server_id,
            "campaign": self.viewer.campaign.id,
            "user": self.viewer.user_id,
            "is_gm": self.viewer.is_gm,
            "now": self.actor.now.timestamp(),
        }
        return list(await self.connection.execute_fetchall(sql, scope | values))
