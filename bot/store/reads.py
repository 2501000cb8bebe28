"""What one actor may read. Secrets are filtered here, so nothing above can leak them."""

import json
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from bot.game.entities import Character, Entity, Listing
from bot.game.journal import ENTITY_KINDS, Entry, Touch
from bot.game.notices import TellGm
from bot.game.pending import Clock, Pending, Posting
from bot.game.rolls import Correction, Roll
from bot.game.wizard.draft import Draft
from bot.store.scope import HERE, RECORD, Scope

_NOT_THE_GMS = "(:is_gm OR owner_id IS NOT NULL)"  # what nobody owns, such as an NPC, is secret
_NO_SECRET_ENTRY = "(:is_gm OR audience != 'gms')"
_ENTRY_COLUMNS = tuple(Entry.model_fields)
# An entry with no public reply of its own is found at the card of what it was waiting on.
_PLACE = (
    "coalesce({0}, (SELECT postings.{0} FROM touches JOIN postings ON pending_id = entity_id"
    " WHERE entry_id = journal.id ORDER BY pending_id))"
)
_ENTRY = ", ".join(
    _PLACE.format(each) if each in ("channel_id", "message_id") else each for each in _ENTRY_COLUMNS
)


class Reads(Scope):
    async def get[E: Entity](self, kind: type[E], entity_id: int) -> E | None:
        return next(iter(await self._entities(kind, "id = :id", id=entity_id)), None)

    async def all[E: Entity](self, kind: type[E]) -> list[E]:
        return await self._entities(kind, "kind = :kind")

    async def open_pendings(self) -> list[Pending]:
        return await self._entities(Pending, "waiting")

    async def _entities[E: Entity](self, kind: type[E], condition: str, **values: Any) -> list[E]:
        rows = await self._query(
            f"SELECT {RECORD} FROM entities WHERE {HERE} AND {condition} AND +kind = :kind"
            f" AND document IS NOT NULL AND {_NOT_THE_GMS} ORDER BY id",
            kind=kind.kind,
            **values,
        )
        return [kind.model_validate_json(document) for (document,) in rows]

    async def listings(self) -> list[Listing]:
        rows = await self._query(
            f"SELECT id, owner_id, name, rules, retired FROM entities WHERE {HERE}"
            f" AND kind = 'character' AND name IS NOT NULL AND {_NOT_THE_GMS} ORDER BY id"
        )
        return [Listing(*row) for row in rows]

    async def drafts(self) -> list[Draft]:
        """The viewer's own, the last touched first."""
        return await self._drafts("TRUE")

    async def draft(self, draft_id: int) -> Draft | None:
        return next(iter(await self._drafts("id = :id", id=draft_id)), None)

    async def _drafts(self, condition: str, **values: Any) -> list[Draft]:
        rows = await self._query(
            f"SELECT {RECORD} FROM drafts WHERE {HERE} AND owner_id = :user AND {condition}"
            " ORDER BY touched_at DESC, id DESC",
            **values,
        )
        return [Draft.model_validate_json(document) for (document,) in rows]

    async def roll(self, number: int) -> Roll | None:
        return (await self.rolls([number])).get(number)

    async def rolls(self, numbers: Collection[int]) -> dict[int, Roll]:
        """As corrected, and cut down to what the viewer may see."""
        if not numbers:
            return {}
        rows = await self._query(
            "SELECT json_set(document, '$.number', number, '$.audience', audience),"
            f" (SELECT {RECORD} FROM entities WHERE campaign_id = :campaign AND roll = number"
            " AND +kind = 'correction')"
            f" FROM rolls WHERE {HERE} AND number IN (SELECT value FROM json_each(:numbers))"
            f" AND {_NO_SECRET_ENTRY}",
            numbers=json.dumps(list(numbers)),
        )
        found = {}
        for document, correction in rows:
            roll = Roll.model_validate_json(document)
            if correction:
                roll = roll.corrected(Correction.model_validate_json(correction))
            found[roll.number] = roll if self.viewer.is_gm else roll.for_table()
        return found

    async def has_rolled(self, character: Character) -> bool:
        """Counting a secret roll would tell its player that there was one."""
        sql = (
            "SELECT 1 FROM journal WHERE character_id = :id AND action = 'roll'"
            " AND +server_id = :server AND audience != 'gms' LIMIT 1"
        )
        return bool(await self._query(sql, id=character.id))

    async def entry(self, entry_id: int) -> Entry | None:
        return next(iter(await self._entries("id = :id", 1, id=entry_id)), None)

    async def entries(
        self,
        limit: int,
        *,
        before: int | None = None,
        family: str | None = None,
        character_id: int | None = None,
    ) -> list[Entry]:
        """The latest first. `family` is the start of an action, `change`, or `secret`."""
        # Nobody founds the open campaign: it is stored along with the first thing done in it.
        conditions = ["action != 'campaign.open'", "id < :before" if before else "TRUE"]
        if family:
            special = {"change": "roll IS NULL", "secret": "roll AND audience != 'table'"}
            conditions.append(special.get(family, "action || '.' GLOB :family || '.*'"))
        else:  # each of these goes with a roll, which says it all
            conditions.append("action NOT IN ('request.answer', 'character.support')")
        if character_id:
            conditions.append(
                "id IN (SELECT id FROM journal WHERE character_id = :character"
                " UNION SELECT entry_id FROM touches WHERE entity_id = :character)"
            )
        values = {"before": before, "family": family, "character": character_id}
        return await self._entries(" AND ".join(conditions), limit, **values)

    async def entry_of_roll(self, number: int) -> Entry | None:
        return next(iter(await self._entries("roll = :number", 1, number=number)), None)

    async def last_sign_of(self, gm_ids: Collection[int]) -> Entry | None:
        """Their last action, or the campaign's last change, which may be what made them GMs."""
        condition = "(actor_id IN (SELECT value FROM json_each(:users)) OR action GLOB 'campaign*')"
        return next(iter(await self._entries(condition, 1, users=json.dumps(list(gm_ids)))), None)

    async def last_to_touch(self, entity_id: int) -> Entry | None:
        """Among the changes that still stand."""
        condition = (
            "id IN (SELECT entry_id FROM touches WHERE entity_id = :id)"
            " AND NOT undone AND undoes IS NULL"
        )
        return next(iter(await self._entries(condition, 1, id=entity_id)), None)

    async def last_standing_after(self, entry: Entry) -> Entry | None:
        """A later change and its undo cancel out."""
        condition = "id > :id AND NOT undone AND coalesce(undoes, 0) < :id"
        return next(iter(await self._entries(condition, 1, id=entry.id)), None)

    async def _entries(self, condition: str, limit: int, **values: Any) -> list[Entry]:
        rows = await self._query(
            f"SELECT {_ENTRY} FROM journal WHERE {HERE} AND {condition}"
            f" AND {_NO_SECRET_ENTRY} ORDER BY id DESC LIMIT :limit",
            limit=limit,
            **values,
        )
        return [Entry.model_validate(dict(zip(_ENTRY_COLUMNS, row, strict=True))) for row in rows]

    async def touches(self, entry: Entry) -> list[Touch]:
        rows = await self._query(
            "SELECT kind, id, revision, before, after, document FROM touches"
            " JOIN entities ON id = entity_id"
            " WHERE touches.entry_id = :entry AND +server_id = :server AND :is_gm",
            entry=entry.id,
        )
        touches = []
        for kind, entity_id, revision, *documents in rows:
            read = ENTITY_KINDS[kind].model_validate_json
            before, after, now = (
                read(each).but(id=entity_id, revision=revision) if each else None
                for each in documents
            )
            touches.append(Touch(kind, entity_id, revision, before, after, now))
        return touches

    async def posting(self, pending_id: int) -> Posting:
        ((channel_id, message_id, clock),) = await self._query(
            "SELECT channel_id, message_id, clock FROM postings"
            " WHERE pending_id = :id AND server_id = :server",
            id=pending_id,
        )
        return Posting(channel_id, message_id, Clock.model_validate_json(clock) if clock else None)

    async def gm_inbox(self) -> dict[int, TellGm]:
        rows = await self._query(
            f"SELECT id, document FROM notices WHERE {HERE} AND :is_gm AND document ->> 'keep'"
            " ORDER BY id"
        )
        return {notice_id: TellGm.model_validate_json(document) for notice_id, document in rows}

    async def absences(self) -> dict[int, datetime]:
        """Who is away from this server, and until when."""
        sql = "SELECT user_id, until FROM absences WHERE server_id = :server AND until > :now"
        return {user: datetime.fromtimestamp(until, UTC) for user, until in await self._query(sql)}
