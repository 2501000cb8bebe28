"""Finds the character that someone means, among those that they may know of."""

from collections.abc import Callable, Sequence
from typing import Any

from bot import limits
from bot.errors import Refusal
from bot.game import typed
from bot.game.campaign import Viewer
from bot.game.entities import Character, Listing, Seat
from bot.game.names import find_exact, fold, pick, search
from bot.rules.registry import AnyRuleSet, rule_sets
from bot.services.context import Context
from bot.store import Reads

HOW_TO_JOIN = (
    "/character create makes a character, and /campaign move brings one from the open campaign."
)

type Scope = Callable[[Viewer, Listing], bool]


def anyone(_viewer: Viewer, _listing: Listing) -> bool:
    return True


def playable(viewer: Viewer, listing: Listing) -> bool:
    return viewer.controls(listing) and not listing.retired


def ally(viewer: Viewer, listing: Listing) -> bool:
    active = viewer.active
    fits = active is None or (listing.id != active.id and listing.rules == active.rules)
    return not listing.retired and (viewer.is_gm or fits)


def own(viewer: Viewer, listing: Listing) -> bool:
    return listing.owner_id == viewer.user_id


def npc(_viewer: Viewer, listing: Listing) -> bool:
    return listing.owner_id is None


def rules_and_sheet(character: Character) -> tuple[AnyRuleSet, Any]:
    rules = rule_sets()[character.rules]
    return rules, rules.sheet_type.model_validate(character.sheet)


async def suggest_names(context: Context, text: str, scope: Scope) -> list[str]:
    db = await context.read()
    listings = [each for each in await db.listings() if scope(db.viewer, each)]
    listings.sort(key=lambda each: (each.retired, not own(db.viewer, each)))
    return search(text, [each.label for each in listings])


def pick_listing(name: str, listings: Sequence[Listing]) -> Listing:
    """An NPC's label ends in (NPC), which is needed only where a player's has the same name."""
    taken = {fold(each.label) for each in listings}
    bare = {each.name: each for each in listings if fold(each.name) not in taken}
    return pick(name, bare | {each.label: each for each in listings}, "character")


async def named(db: Reads, name: str | None, scope: Scope = anyone) -> Character:
    """With no name, the viewer's active character."""
    if name is None:
        if db.viewer.active is None:
            raise Refusal(
                f"You have no active character here. /character switch chooses one. {HOW_TO_JOIN}"
            )
        return db.viewer.active
    listing = pick_listing(name, [each for each in await db.listings() if scope(db.viewer, each)])
    return await by_id(db, listing.id)


async def several(db: Reads, who: str) -> list[Character]:
    """One name, which may hold a comma, or a list of them."""
    listings = await db.listings()
    whole = find_exact(who, {each.label: each for each in listings})
    names = [who] if whole else typed.entries(who) or [who]
    ids = dict.fromkeys(pick_listing(name, listings).id for name in names)
    return [await by_id(db, each) for each in ids]


async def party(db: Reads) -> list[Character]:
    """Each player's active character."""
    active = [await db.get(Character, seat.active_id or 0) for seat in await db.all(Seat)]
    return [each for each in active if each and not each.unapproved]


async def by_id(db: Reads, character_id: int) -> Character:
    character = await db.get(Character, character_id)
    if character is None:
        raise Refusal("That character is not in this campaign, or not yours to see.")
    return character


def require_control(viewer: Viewer, character: Character) -> Character:
    if not viewer.controls(character):
        raise Refusal(f"{character.name} is another player's. Only they or a GM can do that.")
    if character.retired:
        raise Refusal(f"{character.name} is retired. /character switch brings them back.")
    return character


def require_approved(character: Character) -> Character:
    if character.unapproved:
        raise Refusal(
            f"{character.name} is not in play until a GM approves them. "
            "If the GM has returned them, open /character edit and press Save."
        )
    return character


async def controlled(db: Reads, name: str | None) -> Character:
    return require_control(db.viewer, await named(db, name))


async def namesake(db: Reads, name: str, *, for_npc: bool, keeps: int = 0) -> Listing | None:
    """Players and NPCs may share a name, or the refusal would give an NPC away."""
    for each in await db.listings():
        if npc(db.viewer, each) == for_npc and each.id != keeps and fold(each.name) == fold(name):
            return each
    return None


async def require_room(db: Reads, owner_id: int | None) -> None:
    held = sum(each.owner_id == owner_id for each in await db.listings())
    if owner_id is None and held >= limits.NPCS:
        raise Refusal(f"A campaign can have {limits.NPCS} NPCs. Drop one with /npc remove.")
    if owner_id is not None and held >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(
            f"One player can have {limits.CHARACTERS_PER_PLAYER} characters in a campaign. "
            "Rework an old one with /character edit."
        )


async def require_free_name(db: Reads, name: str, *, for_npc: bool, keeps: int = 0) -> None:
    if taken := await namesake(db, name, for_npc=for_npc, keeps=keeps):
        raise Refusal(f"There is already a character called {taken.name}. Choose another name.")
