"""Turning a draft into a character, or into an edit of one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot import limits
from bot.errors import Refusal
from bot.game.entities import Character, Profile
from bot.game.wizard.draft import OVERVIEW, Draft, Editing
from bot.game.wizard.engine import PROFILE_FORM
from bot.game.wizard.flow import Blank
from bot.services import approvals, characters, drafts, lookup
from bot.services.context import Context
from bot.store import Change


@dataclass(frozen=True, slots=True)
class Finished:
    sheet: characters.SheetView
    is_new: bool
    approval: approvals.ApprovalView | None = None


@dataclass(frozen=True, slots=True)
class NeedsName:
    blanks: Sequence[Blank]


async def finish(
    context: Context, draft_id: int, revision: int
) -> Finished | NeedsName | drafts.WizardView:
    async with context.change() as db:
        draft = await drafts.own_draft(db, draft_id)
        if draft.revision != revision:
            return drafts.view_of(draft, drafts.STALE)
        wizard = drafts.wizard_of(draft)
        try:
            profile = draft.profile.but(build=wizard.finished().model_dump(mode="json"))
            if not profile.name:
                return NeedsName(wizard.blanks(OVERVIEW, PROFILE_FORM))
            await drafts.require_own_name(db, profile, draft.editing)
        except Refusal as refusal:
            return drafts.view_of(draft, str(refusal))
        if draft.editing:
            return await _save_edit(db, draft, draft.editing, profile)
        return await _create(db, draft, profile)


async def _create(db: Change, draft: Draft, profile: Profile) -> Finished:
    viewer = db.viewer
    if (
        sum(lookup.own(viewer, each) for each in await db.listings())
        >= limits.CHARACTERS_PER_PLAYER
    ):
        raise Refusal(
            f"One player can have {limits.CHARACTERS_PER_PLAYER} characters in a campaign. "
            "Rework an old one with /character edit."
        )
    character = Character(
        campaign_id=viewer.campaign.id,
        owner_id=viewer.user_id,
        rules=draft.rules,
        name=profile.name,
        notes=profile.notes,
        sheet={},
        downtime=viewer.campaign.downtime,
    )
    entry = await db.record_about(character, "create", "was created")
    character = await db.save(entry, approvals.rebuilt(character, profile.build))
    await characters.activate(db, entry, character)
    await db.delete_draft(draft.id, draft.revision)
    return Finished(characters.view_of(character), is_new=True)


async def _save_edit(db: Change, draft: Draft, editing: Editing, profile: Profile) -> Finished:
    """The name and notes are the player's own. Once dice have rolled, the rest is the GM's."""
    before = lookup.require_control(db.viewer, await lookup.by_id(db, editing.character_id))
    if before.profile != editing.base:
        raise Refusal(
            f"{before.name} was changed after this edit began, and saving would undo that. "
            "Start again with /character edit."
        )
    character = before.but(name=profile.name, notes=profile.notes)
    rebuilt = approvals.rebuilt(character, profile.build)
    must_ask = rebuilt.sheet != before.sheet and not db.viewer.is_gm and await db.has_rolled(before)
    if not must_ask:
        character = rebuilt
    if character != before:
        character = await db.save(await db.record_about(character, "edit", "was edited"), character)
    if not must_ask:
        await db.delete_draft(draft.id, draft.revision)
        return Finished(characters.view_of(character), is_new=False)
    draft = await db.save_draft(draft.but(editing=editing.but(base=character.profile)))
    approval = await approvals.ask(db, character, profile.build, draft)
    return Finished(characters.view_of(character), is_new=False, approval=approval)
