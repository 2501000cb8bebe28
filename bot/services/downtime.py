"""Handing out game time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.downtime import Downtime, Tools, game_time, read_game_time
from bot.game.entities import Character
from bot.services import lookup
from bot.services.context import Context


@dataclass(frozen=True, slots=True)
class Grant:
    downtime: Downtime
    named: Sequence[Character]  # none when it is for everyone
    replaced: Sequence[Character]  # those who had hours left, as they were


async def grant(context: Context, time: str, tools: Tools, who: str | None) -> Grant:
    async with context.change() as db:
        db.viewer.require_gm()
        downtime = Downtime(minutes=read_game_time(time), tools=tools)
        chosen = await lookup.several(db, who) if who else []
        entry = await db.record(
            "downtime", f"Downtime was handed out: {game_time(downtime.minutes)}"
        )
        if not chosen:
            await db.save(entry, db.viewer.campaign.but(downtime=downtime))
        characters = chosen or await db.all(Character)
        await db.save_all(entry, [each.but(downtime=downtime) for each in characters])
        return Grant(
            downtime,
            chosen,
            [each for each in characters if each.downtime.left and not each.retired],
        )
