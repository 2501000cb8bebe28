"""The GM's cast. Creation limits do not bind it."""

from dataclasses import dataclass

from bot.errors import Refusal
from bot.game import typed
from bot.game.entities import Character, character_name, clean_notes
from bot.rules.registry import AnyRuleSet, rule_sets
from bot.services import characters, lookup, sheets
from bot.services.context import Context
from bot.store import Change, Reads


@dataclass(frozen=True, slots=True)
class Written:
    """An NPC, with its stats as text that /npc add takes."""

    npc: Character
    stats: str
    example: str


@dataclass(frozen=True, slots=True)
class Amendment:
    """What is None stays as it is."""

    name: str | None = None
    stats: str | None = None
    wild_card: bool | None = None
    notes: str | None = None


async def _named(db: Reads, name: str) -> Character:
    db.viewer.require_gm()
    return await lookup.named(db, name, lookup.npc)


def _written(npc: Character) -> Written:
    rules, sheet = lookup.rules_and_sheet(npc)
    return Written(npc, rules.write_stats(sheet), rules.stats_example)


async def _save(
    db: Change, npc: Character, rules: AnyRuleSet, amendment: Amendment, *, afresh: bool
) -> sheets.SheetView:
    name = npc.name if amendment.name is None else character_name(amendment.name)
    await lookup.require_free_name(db, name, for_npc=True, keeps=npc.id)
    onto = None if afresh else rules.sheet_type.model_validate(npc.sheet)
    sheet = rules.read_stats(amendment.stats or "", onto, amendment.wild_card)
    typed.entries(rules.write_stats(sheet))  # it must stay small enough to be edited
    notes = npc.notes if amendment.notes is None else clean_notes(amendment.notes)
    amended = npc.but(
        name=name,
        sheet=sheet.model_dump(mode="json"),
        notes=notes,
    )
    action, verb = (
        ("character.edit", "was edited") if npc.id else ("character.create", "joined the cast")
    )
    return sheets.view_of(await db.save(await db.record_about(amended, action, verb), amended))


async def add(context: Context, rules: str, amendment: Amendment) -> sheets.SheetView:
    async with context.change() as db:
        db.viewer.require_gm()
        await lookup.require_room(db, None)
        campaign = db.viewer.campaign
        blank = Character(
            campaign_id=campaign.id, rules=rules, name="", sheet={}, downtime=campaign.downtime
        )
        return await _save(db, blank, rule_sets()[rules], amendment, afresh=True)


async def amend(context: Context, name: str, amendment: Amendment) -> sheets.SheetView:
    """Change what is mentioned, and keep the rest."""
    async with context.change() as db:
        npc = await _named(db, name)
        return await _save(db, npc, rule_sets()[npc.rules], amendment, afresh=False)


async def as_text(context: Context, name: str) -> Written:
    return _written(await _named(await context.read(), name))


async def rewrite(
    context: Context, npc_id: int, fingerprint: int, amendment: Amendment
) -> sheets.SheetView:
    """Replace the whole NPC, as long as nobody else has edited it since the form opened."""
    async with context.change() as db:
        db.viewer.require_gm()
        npc = await lookup.by_id(db, npc_id)
        if npc.fingerprint != fingerprint:
            raise Refusal(f"{npc.name} was edited after that form opened. Use /npc edit again.")
        return await _save(db, npc, rule_sets()[npc.rules], amendment, afresh=True)


async def remove(context: Context, name: str) -> Written:
    async with context.change() as db:
        npc = await _named(db, name)
        entry = await db.record_about(npc, "character.remove", "left the cast")
        await characters.leave_play(db, context.dice, entry, npc, "removed")
        await db.remove(entry, npc)
        return _written(npc)


async def cast(context: Context) -> characters.Roster:
    db = await context.read()
    db.viewer.require_gm()
    return characters.Roster([each for each in await db.listings() if lookup.npc(db.viewer, each)])
