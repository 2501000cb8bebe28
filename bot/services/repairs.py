"""Repair work, paid for with downtime."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.dice import Dice
from bot.errors import Refusal
from bot.game.check import Check
from bot.game.downtime import game_time
from bot.game.entities import Character, UnfinishedJob
from bot.game.repair import Job, chance_within_reach, choose_tools, work
from bot.game.rolls import Roll
from bot.services import lookup
from bot.services.context import Context
from bot.services.requests.answering import require_not_asked
from bot.services.throwing import store_roll, use_support
from bot.store import Change


@dataclass(frozen=True, slots=True)
class Report:
    character: Character  # after the work
    title: str
    check: Check  # without any Support, which helps only the first attempt
    chance: Fraction
    rolls: Sequence[Roll]
    minutes: int
    effect: str
    can_go_on: bool


async def repair(context: Context, job: Job, name: str | None) -> Report:
    async with context.change() as db:
        return await _work(db, context.dice, await lookup.controlled(db, name), job)


async def keep_working(context: Context, character_id: int, last_roll: int) -> Report:
    async with context.change() as db:
        character = await db.get(Character, character_id)
        if character is None:
            raise Refusal("Only that character's player or a GM can keep working on it.")
        unfinished = lookup.require_control(db.viewer, character).unfinished
        if unfinished is None or unfinished.last_roll != last_roll:
            raise Refusal(
                f"{character.name} has worked since this card, and has "
                f"{game_time(character.downtime.left)} left. Use the latest card, or /repair."
            )
        return await _work(db, context.dice, character, unfinished.job)


async def _work(db: Change, dice: Dice, character: Character, job: Job) -> Report:
    rules, sheet = lookup.rules_and_sheet(lookup.require_approved(character))
    tools = choose_tools(job.tools, [character.downtime.tools, *rules.tools_owned(sheet)])
    plan = rules.repair(sheet, job, tools)
    await require_not_asked(db, character, plan.check)
    chance = chance_within_reach(plan.check)
    character, first_check = await use_support(db, character, plan.check)
    attempts = work(plan, job.attempts, character.downtime.left, dice, first_check)
    title = f"{job.difficulty.label} repair" if job.difficulty else "Repair"
    stored = [
        await store_roll(db, character, a.check, a.thrown, title, purpose="repair")
        for a in attempts
    ]
    last, minutes = attempts[-1], sum(attempt.minutes for attempt in attempts)
    worked = character.but(
        downtime=character.downtime.but(spent=character.downtime.spent + minutes),
        unfinished=None
        if last.ends_the_work
        else UnfinishedJob(job=job, last_roll=stored[-1].number),
    )
    entry = await db.record_about(character, "repair", f"spent {game_time(minutes)} on a repair")
    return Report(
        character=await db.save(entry, worked),
        title=title,
        check=plan.check.but(sheet_notes=()) if character.is_npc else plan.check,
        chance=chance,
        rolls=stored,
        minutes=minutes,
        effect=plan.effect(last.verdict),
        can_go_on=worked.downtime.left >= plan.minutes,
    )
