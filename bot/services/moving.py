"""Bringing characters out of the open campaign into a named one."""

from bot.errors import Refusal
from bot.game.entities import Character, Seat
from bot.game.names import fold, search
from bot.rules.registry import rule_sets
from bot.services import campaigns, characters, finishing, lookup
from bot.services.context import Context
from bot.services.waiting import DecisionView
from bot.store import Change

EVERYONE = "everyone"


async def suggest(context: Context, typed: str) -> list[str]:
    names = await lookup.suggest_names(context.within(0), "", lookup.playable)
    return search(typed, [EVERYONE, *names])


async def move(context: Context, who: str) -> tuple[list[Character], list[DecisionView]]:
    """Players bring their own. Anyone else's needs a GM of both campaigns."""
    async with context.change() as db:
        campaign = db.viewer.campaign
        campaigns.require_named(campaign)
        source = await db.within(0)
        if fold(who) == EVERYONE:
            chosen = [
                each
                for each in await source.all(Character)
                if not each.retired
                and campaign.rules in (None, each.rules)
                and _may_move(db, source, each)
            ]
        else:
            chosen = await lookup.several(source, who)
        if not chosen:
            raise Refusal("The open campaign has no characters that you can bring to this one.")
        # Each arrival becomes its player's active character, so the one in play comes last.
        active = {seat.active_id for seat in await source.all(Seat)}
        chosen.sort(key=lambda each: each.id in active)
        moved, approvals = [], []
        for character in chosen:
            _require_welcome(db, source, character)
            await lookup.require_room(db, character.owner_id)
            if await lookup.namesake(db, character.name, for_npc=character.is_npc):
                raise Refusal(
                    f"{campaign.name} already has a {character.name}. Rename one of them first."
                )
            entry = await db.record_about(character, "character.move", f"moved to {campaign.name}")
            await characters.leave_play(source, context.dice, entry, character, "moved away")
            newcomer = character.but(
                campaign_id=campaign.id,
                downtime=campaign.downtime,
                unfinished=None,
                support=(),
                unapproved=finishing.needs_approval(db),
            )
            moved.append(await db.save(entry, newcomer))
            await characters.activate(db, entry, newcomer)
            if newcomer.unapproved:
                approvals.append(await finishing.ask_to_admit(db, entry, newcomer))
        return moved, approvals


def _may_move(db: Change, source: Change, character: Character) -> bool:
    return character.owner_id == db.viewer.user_id or (db.viewer.is_gm and source.viewer.is_gm)


def _require_welcome(db: Change, source: Change, character: Character) -> None:
    campaign = db.viewer.campaign
    if not _may_move(db, source, character):
        raise Refusal(f"Only {character.name}'s player, or a GM of both campaigns, can move them.")
    lookup.require_control(source.viewer, character)
    if campaign.rules and campaign.rules != character.rules and not character.is_npc:
        plays = rule_sets()[campaign.rules].name
        raise Refusal(f"{campaign.name} plays {plays}, and {character.name} does not.")
