"""Edits that wait for a GM's one tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.errors import Refusal
from bot.game.entities import Character, EditApproval, Pending
from bot.game.sheet import Section, differences
from bot.game.wizard.draft import Draft
from bot.rules.registry import rule_sets
from bot.services import characters, lookup
from bot.services.context import Context
from bot.store import Change


@dataclass(frozen=True, slots=True)
class ApprovalView:
    pending: Pending
    character: Character
    changes: Sequence[Section]


def rebuilt(character: Character, build: dict[str, Any]) -> Character:
    rules = rule_sets()[character.rules]
    sheet = rules.sheet_of(rules.creation.choices_type.model_validate(build))
    return character.but(build=build, sheet=sheet.model_dump(mode="json"))


def _view(pending: Pending, character: Character) -> ApprovalView:
    before, after = (
        characters.view_of(rebuilt(character, build)).sections
        for build in (pending.matter.before, pending.matter.after)
    )
    return ApprovalView(pending, character, differences(before, after))


async def ask(
    db: Change, character: Character, build: dict[str, Any], draft: Draft
) -> ApprovalView:
    entry = await db.record_about(character, "edit.ask", "has an edit waiting for a GM")
    for earlier in await db.all(Pending):
        if earlier.matter.character_id == character.id and earlier.resolution is None:
            await db.save(entry, earlier.but(resolution="outdated"))
    matter = EditApproval(
        character_id=character.id,
        before=character.build,
        after=build,
        draft=(draft.id, draft.revision),
    )
    pending = Pending(campaign_id=character.campaign_id, owner_id=character.owner_id, matter=matter)
    return _view(await db.save(entry, pending), character)


async def decide(context: Context, pending_id: int, approve: bool) -> ApprovalView:
    """A second click changes nothing, and shows the decision that stands."""
    async with context.change() as db:
        db.viewer.require_gm()
        pending = await db.get(Pending, pending_id)
        if pending is None:
            raise Refusal("That request is not in this campaign.")
        matter = pending.matter
        character = await lookup.by_id(db, matter.character_id)
        if pending.resolution is None:
            resolution = "approved" if approve else "returned"
            if character.build != matter.before:
                resolution = "outdated"
            entry = await db.record_about(character, "edit.decide", f"had an edit {resolution}")
            decided = pending.but(resolution=resolution, resolved_by=db.viewer.user_id)
            pending = await db.save(entry, decided)
            if resolution == "approved":
                character = await db.save(entry, rebuilt(character, matter.after))
                await db.delete_draft(*matter.draft)
        return _view(pending, character)
