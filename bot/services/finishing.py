"""Turning a draft into a character, or into an edit of one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.game.entities import Character, Profile
from bot.game.journal import Entry
from bot.game.pending import Approval
from bot.game.wizard.draft import OVERVIEW, Draft, Editing
from bot.game.wizard.engine import PROFILE_FORM
from bot.game.wizard.flow import Blank
from bot.services import characters, decisions, drafts, lookup, sheets, waiting
from bot.services.context import Context
from bot.store import Change


@dataclass(frozen=True, slots=True)
class Finished:
    sheet: sheets.SheetView
    is_new: bool
    approval: waiting.DecisionView | None = None


@dataclass(frozen=True, slots=True)
class NeedsName:
    blanks: Sequence[Blank]


type Ending = Finished | NeedsName | drafts.WizardView


async def finish(context: Context, draft_id: int, revision: int) -> Ending:
    async with context.change() as db:
        draft = await drafts.own_draft(db, draft_id)
        if draft.revision != revision:
            return drafts.view_of(draft, drafts.STALE)
        return await _finish(db, draft)


async def name_and_finish(
    context: Context, draft_id: int, revision: int, typed: Mapping[str, str]
) -> Ending:
    """If the draft changed while the form was open, it is named but not finished unseen."""
    async with context.change() as db:
        unnamed = await drafts.own_draft(db, draft_id)
        draft, notice = await drafts.fill_in(db, unnamed, OVERVIEW, PROFILE_FORM, typed)
        if notice or unnamed.revision != revision:
            return drafts.view_of(draft, notice)
        return await _finish(db, draft)


async def _finish(db: Change, draft: Draft) -> Ending:
    wizard = drafts.wizard_of(draft)
    try:
        profile = draft.profile.but(build=wizard.finished().model_dump(mode="json"))
        if not profile.name:
            return NeedsName(wizard.blanks(OVERVIEW, PROFILE_FORM))
        if not draft.editing:
            drafts.require_campaigns_rules(db, draft.rules)
        await drafts.require_own_name(db, profile, draft.editing)
    except Refusal as refusal:
        return drafts.view_of(draft, str(refusal))
    if draft.editing:
        return await _save_edit(db, draft, draft.editing, profile)
    return await _create(db, draft, profile)


async def _create(db: Change, draft: Draft, profile: Profile) -> Finished:
    viewer = db.viewer
    await lookup.require_room(db, viewer.user_id)
    character = Character(
        campaign_id=viewer.campaign.id,
        owner_id=viewer.user_id,
        rules=draft.rules,
        name=profile.name,
        notes=profile.notes,
        sheet={},
        downtime=viewer.campaign.downtime,
        unapproved=needs_approval(db),
    )
    entry = await db.record_about(character, "character.create", "was created")
    character = await db.save(entry, sheets.rebuilt(character, profile.build))
    await characters.activate(db, entry, character)
    await db.delete_draft(draft.id, draft.revision)
    approval = await ask_to_admit(db, entry, character) if character.unapproved else None
    return Finished(sheets.view_of(character), is_new=True, approval=approval)


def needs_approval(db: Change) -> bool:
    return db.viewer.campaign.approves_characters and not db.viewer.is_gm


async def ask_to_admit(db: Change, entry: Entry, character: Character) -> waiting.DecisionView:
    approval = Approval(character_id=character.id, before=None, after=character.build)
    return await waiting.ask_gm(db, entry, approval)


async def _is_in_play(db: Change, character: Character) -> bool:
    """From then on, its build is the GM's to approve."""
    campaign = db.viewer.campaign
    if db.viewer.is_gm or character.unapproved or campaign.trusting:
        return False
    return campaign.approves_characters or await db.has_rolled(character)


async def _was_sent_in(db: Change, draft: Draft) -> bool:
    matters = (each.matter for each in await db.open_pendings())
    return any(isinstance(m, Approval) and m.draft_id == draft.id for m in matters)


async def _save_edit(db: Change, draft: Draft, editing: Editing, profile: Profile) -> Finished:
    """The name and notes are the player's own. Once dice have rolled, the rest is the GM's."""
    before = lookup.require_control(db.viewer, await lookup.by_id(db, editing.character_id))
    if before.profile != editing.base:
        raise Refusal(
            f"{before.name} was changed after this edit began, and saving would undo that. "
            "Start again with /character edit."
        )
    character = before.but(name=profile.name, notes=profile.notes)
    rebuilt = sheets.rebuilt(character, profile.build)
    is_rebuilt = lookup.rules_and_sheet(rebuilt) != lookup.rules_and_sheet(before)
    must_ask = is_rebuilt and await _is_in_play(db, before)
    if not must_ask:
        character = rebuilt.but(unapproved=before.unapproved and needs_approval(db))
        await db.delete_draft(draft.id, draft.revision)
    # Saving the build as it stands takes back an edit that was waiting.
    withdraws = not is_rebuilt and await _was_sent_in(db, draft)
    if character == before and not (must_ask or before.unapproved or withdraws):
        return Finished(sheets.view_of(character), is_new=False)
    happened = "has an edit waiting for a GM" if must_ask else "was edited"
    entry = await db.record_about(character, "character.edit", happened)
    if character != before:
        character = await db.save(entry, character)
    if is_rebuilt or before.unapproved or withdraws:
        await decisions.outdate(db, entry, character)
    approval = await ask_to_admit(db, entry, character) if character.unapproved else None
    if must_ask:
        draft = await db.save_draft(draft.but(editing=editing.but(base=character.profile)))
        edit = Approval(
            character_id=character.id,
            before=before.build,
            after=profile.build,
            draft_id=draft.id,
            draft_revision=draft.revision,
        )
        approval = await waiting.ask_gm(db, entry, edit)
    return Finished(sheets.view_of(character), is_new=False, approval=approval)
