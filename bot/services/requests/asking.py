"""A GM asks for rolls: plainly, opposed, as a Quick Encounter or as a Dramatic Task."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot import limits
from bot.dice import Dice, roll
from bot.dice.checks import read
from bot.errors import Refusal
from bot.game.calendar import read_deadline
from bot.game.campaign import Default
from bot.game.check import Check, Intent
from bot.game.entities import Audience, Character
from bot.game.notices import Summon
from bot.game.procedures import TASK_SIZES, TEAM_TASK_ROUNDS, deal_round
from bot.game.requests import Call, DramaticTask, Opposed, Plain, Procedure, QuickEncounter, Request
from bot.game.text import paragraphs, within
from bot.services import lookup, waiting
from bot.services.context import Context
from bot.services.requests import progress
from bot.services.requests.views import RequestView, view_of
from bot.services.throwing import build_check, clean_reason, split_typed
from bot.store import Change


@dataclass(frozen=True, slots=True)
class Terms:
    """What is None follows the campaign's settings."""

    reason: str | None = None
    deadline: str | None = None
    default: Default | None = None


@dataclass(frozen=True, slots=True)
class _Team:
    calls: Sequence[Call]
    left_out: tuple[str, ...] = ()


async def request(
    context: Context,
    intent: Intent,
    who: str | None,
    terms: Terms,
    audience: Audience,
    success: str | None,
    failure: str | None,
) -> RequestView:
    async with context.change() as db:
        await _require_may_ask(db)
        success, failure = (
            within(paragraphs(text or ""), limits.REVEAL_LENGTH, "What a roll reveals")
            for text in (success, failure)
        )
        team = await _team(db, who, intent, needs_outcome=bool(success or failure))
        procedure = Plain(success=success, failure=failure)
        return await _open(db, context.dice, procedure, team, intent, terms, audience)


async def opposed(
    context: Context,
    actor: tuple[str, Intent],
    defender: tuple[str, str | None, int],
    terms: Terms,
    *,
    is_test: bool,
) -> RequestView:
    """With no trait named, a Test is resisted by the linked attribute, and else by the same."""
    async with context.change() as db:
        await _require_may_ask(db)
        (actor_name, intent), (defender_name, against, modifier) = actor, defender
        first, second = [await lookup.controlled(db, name) for name in (actor_name, defender_name)]
        if first.id == second.id or first.rules != second.rules:
            raise Refusal("An opposed roll takes two characters of the same rule set.")
        call, check = _call(first, intent)
        if is_test and not check.resisted_by:
            raise Refusal("A Test is made with a savage skill. Leave test out to compare totals.")
        resisting = against or (check.resisted_by if is_test else call.what)
        answer, resistance = _call(second, Intent(resisting, modifier))
        if "notation" in (check.source, resistance.source):
            raise Refusal("An opposed roll takes a skill or attribute from each sheet.")
        return await _open(
            db, context.dice, Opposed(is_test=is_test), _Team([call, answer]), intent, terms
        )


async def encounter(
    context: Context, intent: Intent, who: str | None, terms: Terms, *, dangerous: bool
) -> RequestView:
    async with context.change() as db:
        await _require_may_ask(db)
        team = await _team(db, who, intent, needs_raises=True)
        return await _open(
            db, context.dice, QuickEncounter(dangerous=dangerous), team, intent, terms
        )


async def task(
    context: Context,
    intent: Intent,
    who: str | None,
    terms: Terms,
    size: str | None,
    tokens: int | None,
    rounds: int | None,
) -> RequestView:
    """With no size, a lone character's is challenging, and a team needs a token each a round."""
    async with context.change() as db:
        await _require_may_ask(db)
        team = await _team(db, who, intent, needs_raises=True)
        if size or len(team.calls) == 1:
            usual_tokens, usual_rounds = TASK_SIZES[size or "challenging"]
        else:
            usual_rounds = rounds or TEAM_TASK_ROUNDS
            usual_tokens = len(team.calls) * usual_rounds
        procedure = DramaticTask(tokens=tokens or usual_tokens, rounds=rounds or usual_rounds)
        return await _open(db, context.dice, procedure, team, intent, terms)


async def _require_may_ask(db: Change) -> None:
    db.viewer.require_gm()
    if db.viewer.campaign.state == "paused":
        raise Refusal("The campaign is paused. Use /campaign resume first.")
    if len(await progress.open_requests(db)) >= limits.OPEN_REQUESTS:
        raise Refusal(f"{limits.OPEN_REQUESTS} requests are open. Close one from /todo first.")


def _call(character: Character, intent: Intent) -> tuple[Call, Check]:
    intent, _comment = split_typed(intent)
    check = build_check(character, intent)
    what = check.label if check.source == "sheet" else intent.what.partition("#")[0].strip()
    if check.source == "notation":
        throws = roll(check.dice, lambda _sides: 1, target=check.target).throws
        if len(throws) > 1 or len(throws[0].scores) > 1 or len(what) > limits.NAME_LENGTH:
            raise Refusal("A request takes one short roll with one total, such as 2d6.")
        # In the dice it could be neither hidden nor corrected, and plain 2d6 would not answer.
        if any(plan.part.target is not None for plan in read(check.dice)[0]):
            raise Refusal("Leave the target number out of the dice, and give it with tn.")
    call = Call(
        character_id=character.id,
        player_id=character.owner_id,
        name=character.name,
        what=what,
        trait=check.trait,
        on_chart=bool(check.chart),
        modifier=intent.modifier,
    )
    return call, check


async def _team(
    db: Change,
    who: str | None,
    intent: Intent,
    *,
    needs_outcome: bool = False,
    needs_raises: bool = False,
) -> _Team:
    """Of a whole party, which may mix rule sets, only those who can make the roll are asked."""
    characters = await lookup.several(db, who) if who else await lookup.party(db)
    if not characters:
        raise Refusal(f"No player has an active character in this campaign. {lookup.HOW_TO_JOIN}")
    if len(characters) > limits.CALLED:
        raise Refusal(
            f"A request asks from 1 to {limits.CALLED} characters, and that is {len(characters)}. "
            "Name them with the characters option."
        )
    calls, refusals = [], {}
    for character in characters:
        try:
            call, check = _call(lookup.require_control(db.viewer, character), intent)
            if needs_raises and not check.has_raises:
                raise Refusal("That is a Savage Worlds procedure. Use /gm request.")
            if needs_outcome and check.target is None:
                raise Refusal("That roll has no success or failure to reveal without a tn.")
            calls.append(call)
        except Refusal as refusal:
            refusals[character.name] = Refusal(f"{character.name}: {refusal}")
    if refusals and (who or not calls):
        raise next(iter(refusals.values()))
    return _Team(calls, tuple(refusals))


async def _open(
    db: Change,
    dice: Dice,
    procedure: Procedure,
    team: _Team,
    intent: Intent,
    terms: Terms,
    audience: Audience = Audience.TABLE,
) -> RequestView:
    campaign = db.viewer.campaign
    asked = Request(
        procedure=procedure,
        reason=clean_reason(terms.reason or intent.what.partition("#")[2]),
        target=intent.target,
        audience=audience,
        deadline_minutes=read_deadline(terms.deadline)
        if terms.deadline
        else campaign.deadline_minutes,
        default=terms.default or campaign.at_deadline,
        calls=tuple(team.calls),
        left_out=team.left_out,
    )
    if isinstance(procedure, DramaticTask):
        asked = deal_round(asked, procedure, dice)
    entry = await db.record("request", f"Asked for: {asked.heading}")
    pending = await waiting.open_pending(db, entry, asked)
    # Discord shows a command's options to anyone who can see its reply, so a request with
    # secrets is answered privately, and the courier posts its card.
    has_secrets = audience is not Audience.TABLE or asked.has_text
    if has_secrets:
        await db.notify(Summon(pending_id=pending.id), cause=entry)
    pending = await progress.advance(db, dice, entry, pending, asked, is_new=True)
    return await view_of(db, pending, for_gm=has_secrets)
