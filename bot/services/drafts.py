"""Starting, resuming and stepping through a wizard."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot import limits
from bot.errors import Refusal
from bot.game.entities import Profile, character_name
from bot.game.names import fold
from bot.game.wizard.draft import OVERVIEW, Draft, Editing
from bot.game.wizard.engine import Screen, Wizard
from bot.game.wizard.flow import Blank
from bot.rules.registry import rule_sets
from bot.services import lookup
from bot.services.context import Context
from bot.store import Change, Reads

STALE = "That was an older copy of this draft. This is where it stands now."


@dataclass(frozen=True, slots=True)
class WizardView:
    screen: Screen
    rules_name: str
    notice: str = ""


def wizard_of(draft: Draft) -> Wizard[Any]:
    return Wizard(rule_sets()[draft.rules].creation, draft)


def view_of(draft: Draft, notice: str = "") -> WizardView:
    return WizardView(wizard_of(draft).screen(), rule_sets()[draft.rules].name, notice)


async def own_draft(db: Reads, draft_id: int) -> Draft:
    draft = await db.draft(draft_id)
    if draft is None:
        raise Refusal(
            "That draft has been finished or discarded, or is not yours. "
            "/character list shows the characters, and /character create starts one."
        )
    return draft


def require_campaigns_rules(db: Reads, rules: str) -> None:
    campaign = db.viewer.campaign
    if campaign.rules and rules != campaign.rules:
        raise Refusal(f"{campaign.name} plays {rule_sets()[campaign.rules].name}. Leave rules out.")


async def start(context: Context, rules: str | None, name: str | None) -> WizardView | None:
    """Resume the latest draft that fits, or else begin one. None asks for a rule set."""
    name = "" if name is None else character_name(name)
    async with context.change() as db:
        rules = rules or db.viewer.campaign.rules
        if rules:
            require_campaigns_rules(db, rules)
        drafts = [draft for draft in await db.drafts() if not draft.editing]
        fitting = [draft for draft in drafts if rules in (None, draft.rules)]
        if name:
            await lookup.require_free_name(db, name, for_npc=False)
            same = [draft for draft in fitting if fold(draft.profile.name) == fold(name)]
            fitting = same or [draft for draft in fitting if not draft.profile.name]
        if fitting:
            draft = fitting[0]
        elif rules is None:
            return None
        elif len(drafts) >= limits.DRAFTS_PER_PLAYER:
            raise Refusal(
                f"You have {len(drafts)} unfinished characters. /character create, with no "
                "options, opens the last one: finish or discard it."
            )
        else:
            draft = Draft(rules=rules)
        profile = draft.profile.but(name=name or draft.profile.name)
        return view_of(await db.save_draft(draft.but(profile=profile)))


async def edit(context: Context, name: str | None) -> WizardView:
    async with context.change() as db:
        character = await lookup.controlled(db, name)
        if character.is_npc:
            raise Refusal("NPCs are edited with /npc edit.")
        editing, notice = Editing(character_id=character.id, base=character.profile), ""
        for draft in await db.drafts():
            if draft.editing == editing:
                return view_of(draft)
            if draft.editing and draft.editing.character_id == character.id:
                await db.delete_draft(draft.id, draft.revision)
                if draft.profile != character.profile:
                    notice = (
                        "The character changed after your last edit began, so this starts afresh."
                    )
        draft = Draft(
            rules=character.rules, profile=character.profile, step=OVERVIEW, editing=editing
        )
        return view_of(await db.save_draft(draft), notice)


async def go(context: Context, draft_id: int, revision: int, step: str) -> WizardView:
    return await _act(context, draft_id, revision, lambda wizard: wizard.go(step))


async def choose(
    context: Context, draft_id: int, revision: int, menu: str, values: Sequence[str]
) -> WizardView:
    return await _act(context, draft_id, revision, lambda wizard: wizard.choose(menu, values))


async def _act(
    context: Context, draft_id: int, revision: int, action: Callable[[Wizard[Any]], Draft]
) -> WizardView:
    """A refusal is shown on the wizard itself, since only a redraw resets a menu's ticks."""
    async with context.change() as db:
        draft, notice = await own_draft(db, draft_id), ""
        if draft.revision != revision:
            notice = STALE
        else:
            try:
                draft = await db.save_draft(action(wizard_of(draft)))
            except Refusal as refusal:
                notice = str(refusal)
    return view_of(draft, notice)


async def form(context: Context, draft_id: int, step: str, key: str) -> tuple[str, Sequence[Blank]]:
    wizard = wizard_of(await own_draft(await context.read(), draft_id))
    return wizard.title(step), wizard.blanks(step, key)


async def submit(
    context: Context, draft_id: int, step: str, form: str, typed: Mapping[str, str]
) -> WizardView:
    async with context.change() as db:
        draft, notice = await fill_in(db, await own_draft(db, draft_id), step, form, typed)
    return view_of(draft, notice)


async def fill_in(
    db: Change, draft: Draft, step: str, form: str, typed: Mapping[str, str]
) -> tuple[Draft, str]:
    """A form states its values outright, so it holds at any revision and nothing typed is lost."""
    wizard = wizard_of(draft)
    try:
        filled = wizard.submit(step, form, typed)
        if filled.profile.name != draft.profile.name:
            await require_own_name(db, filled.profile, filled.editing)
    except Refusal as refusal:
        kept = await db.save_draft(wizard.keep_refused(step, form, typed))
        return kept, f"{refusal}\nYour text is kept: open the form again to mend it."
    return await db.save_draft(filled), ""


async def require_own_name(db: Change, profile: Profile, editing: Editing | None) -> None:
    keeps = editing.character_id if editing else 0
    await lookup.require_free_name(db, profile.name, for_npc=False, keeps=keeps)


async def discard(context: Context, draft_id: int, revision: int) -> WizardView | None:
    """The draft survives, and is returned, if it has been worked on since that revision."""
    async with context.change() as db:
        draft = await own_draft(db, draft_id)
        if draft.revision != revision:
            return view_of(draft, STALE)
        await db.delete_draft(draft_id, revision)
        return None
