"""A request as the table may see it, or as a GM may."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.game.campaign import Campaign
from bot.game.entities import Audience
from bot.game.pending import Pending, Posting
from bot.game.procedures import Standing, standing
from bot.game.requests import Plain, Request
from bot.game.rolls import Roll
from bot.store import Reads


@dataclass(frozen=True, slots=True)
class RequestView:
    id: int
    revision: int
    campaign: Campaign
    resolution: str | None
    request: Request
    has_text: bool
    rolls: Mapping[int, Roll]
    standing: Standing
    posting: Posting
    away: Mapping[int, datetime]
    for_gm: bool

    @property
    def due_to_move(self) -> list[int]:
        """The players whom it waits on."""
        players = (call.player_id for call in self.request.waiting.values())
        return [each for each in dict.fromkeys(players) if each and each not in self.away]


def request_of(pending: Pending) -> Request:
    assert isinstance(pending.matter, Request)
    return pending.matter


async def rolls_of(db: Reads, request: Request) -> dict[int, Roll]:
    return await db.unsealed().rolls([call.roll for call in request.calls if call.roll])


async def view_of(db: Reads, pending: Pending, *, for_gm: bool = False) -> RequestView:
    whole = request = request_of(pending)
    rolls = await rolls_of(db, request)
    result = standing(request, rolls)
    if not for_gm:
        rolls = {number: roll.for_table() for number, roll in rolls.items()}
        if request.audience is not Audience.TABLE:
            request = request.but(target=None)
        if request.has_text:
            request = request.but(procedure=Plain())
    return RequestView(
        id=pending.id,
        revision=pending.revision,
        campaign=db.viewer.campaign,
        resolution=pending.resolution,
        request=request,
        has_text=whole.has_text,
        rolls=rolls,
        standing=result,
        posting=await db.posting(pending.id),
        away=await db.absences(),
        for_gm=for_gm,
    )
