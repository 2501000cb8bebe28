"""What the answers to a request add up to. It is worked out afresh, so corrections carry."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.dice import Dice, Outcome, Score
from bot.dice.cards import DECK_SIZE, draw_card, is_club, is_joker
from bot.game.check import Modifier
from bot.game.requests import Call, DramaticTask, Opposed, QuickEncounter, Request
from bot.game.rolls import Roll
from bot.game.text import counted

TASK_SIZES = frozendict(challenging=(4, 3), difficult=(6, 4), complex=(8, 5))  # tokens, rounds
TEAM_TASK_ROUNDS = 3
ENCOUNTER_MODIFIER = 4

_LEAST_SUCCESS = 4
_RAISE = 4
_CLUB_PENALTY = -2
_JOKER_BONUS = 2
_MOST_SUPPORT = 4
_UNCAPPED_SUPPORT = "strength"

type Rolls = Mapping[int, Roll]  # by number


@dataclass(frozen=True, slots=True)
class Standing:
    tally: str = ""
    conclusion: str = ""  # once there is one, nobody else needs to roll


def standing(request: Request, rolls: Rolls) -> Standing:
    match request.procedure:
        case Opposed() as opposed:
            return Standing(conclusion=_contest(opposed, request.calls, rolls))
        case QuickEncounter():
            return _encounter(request, rolls)
        case DramaticTask() as task:
            return _task(task, request, rolls)
        case _:
            return Standing()


def _outcome(score: Score) -> Outcome | None:
    return score.verdict.outcome if score.verdict else None


def _successes(score: Score) -> int:
    """One for the success, and one for each raise."""
    return 1 + score.verdict.raises if score.verdict and score.verdict.outcome.succeeded else 0


def _contest(opposed: Opposed, calls: Sequence[Call], rolls: Rolls) -> str:
    """In an opposed roll, only a failure that no total can mend has a verdict."""
    actor, defender = calls
    if actor.state == "waiting":
        return ""
    if actor.roll is None:
        return f"{actor.name} did not act."
    attack, has_raises = rolls[actor.roll].score, rolls[actor.roll].check.has_raises
    if attack.verdict or (has_raises and attack.total < _LEAST_SUCCESS):
        return f"{actor.name} fails."
    if defender.state == "waiting":
        return ""
    if defender.roll is None:
        return f"{defender.name} did not resist, so the GM decides."
    defense = rolls[defender.roll].score
    lead = attack.total - defense.total
    if not has_raises and lead == 0 and not defense.verdict:
        return "A tie."
    winner, margin = (actor, max(lead, 0)) if lead > 0 or defense.verdict else (defender, -lead)
    raises = margin // _RAISE if has_raises else 0
    text = f"{winner.name} wins" + (f" with {counted(raises, 'raise')}." if raises else ".")
    if opposed.is_test and winner is actor:
        text += f" {defender.name} is Distracted or Vulnerable, as {actor.name} chooses"
        text += ", and Shaken." if raises else "."
    return text


def _encounter(request: Request, rolls: Rolls) -> Standing:
    taking_part = [call for call in request.calls if call.state != "skipped"]
    total = sum(_successes(rolls[call.roll].score) for call in taking_part if call.roll)
    tally = f"Successes and raises: {total} of {len(taking_part)}"
    if request.waiting:
        return Standing(tally)
    if not taking_part:
        return Standing(conclusion="Nobody took part.")
    return Standing(tally, "The party wins." if total >= len(taking_part) else "The party loses.")


def harm(request: Request, score: Score) -> str:
    """What a dangerous Quick Encounter costs one character."""
    if not (isinstance(request.procedure, QuickEncounter) and request.procedure.dangerous):
        return ""
    if _outcome(score) is Outcome.CRITICAL_FAILURE:
        return "d4 Wounds"
    return ("1 Wound", "1 Fatigue", "unhurt")[min(_successes(score), 2)]


def _task(task: DramaticTask, request: Request, rolls: Rolls) -> Standing:
    tokens, conclusion = 0, ""
    answered = {call.roll: call for call in request.calls if call.state == "rolled" and call.roll}
    for number, call in sorted(answered.items()):
        score = rolls[number].score
        botched = _outcome(score) is Outcome.CRITICAL_FAILURE
        tokens = max(tokens + _successes(score) - botched, 0)
        if not _successes(score) and holds_club(call):
            conclusion = f"The task fails: {call.name} failed on a Club."
        elif tokens >= task.tokens:
            conclusion = "The task succeeds."
        if conclusion:
            break
    if not conclusion and not request.waiting:
        if request.round == task.rounds:
            conclusion = "The task fails: time has run out."
        elif all(call.gone for call in request.this_round.values()):
            conclusion = "The task fails: nobody is left to do it."
    tally = f"Tokens: {tokens} of {task.tokens} · round {request.round} of {task.rounds}"
    return Standing(tally, conclusion)


def holds_club(call: Call) -> bool:
    return call.card is not None and is_club(call.card)


def card_modifiers(call: Call, whose: str = "") -> list[Modifier]:
    if holds_club(call):
        return [Modifier(label=f"{whose}Club", amount=_CLUB_PENALTY)]
    if call.card is not None and is_joker(call.card) and not whose:
        return [Modifier(label="Joker", amount=_JOKER_BONUS)]
    return []


def deal_round(request: Request, task: DramaticTask, dice: Dice) -> Request:
    """Deal to the first round's calls if they have no cards, or else add a round."""
    team = [call for call in request.this_round.values() if not call.gone]
    earlier = () if request.calls[0].card is None else request.calls
    dealt = list(task.dealt)
    if any(map(is_joker, dealt)) or len(dealt) + len(team) > DECK_SIZE:
        dealt = []
    calls = []
    for call in team:
        dealt.append(draw_card(dice, dealt))
        fresh = call.but(roll=None, state="waiting", remark="")
        calls.append(fresh.but(card=dealt[-1], round=request.round + bool(earlier)))
    return request.but(procedure=task.but(dealt=tuple(dealt)), calls=(*earlier, *calls))


def support_bonus(score: Score) -> int:
    return -2 if _outcome(score) is Outcome.CRITICAL_FAILURE else min(_successes(score), 2)


def support_modifiers(supporters: Iterable[Roll], trait: str) -> list[Modifier]:
    modifiers = [
        Modifier(label=f"Support from {roll.character_name}", amount=support_bonus(roll.score))
        for roll in supporters
        if support_bonus(roll.score)
    ]
    excess = sum(modifier.amount for modifier in modifiers) - _MOST_SUPPORT
    if excess > 0 and trait != _UNCAPPED_SUPPORT:
        modifiers.append(Modifier(label=f"Support stops at +{_MOST_SUPPORT}", amount=-excess))
    return modifiers
