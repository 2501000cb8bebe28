"""The arithmetic of swade-procedures.md, sections 1 and 9."""

from datetime import UTC, datetime

import pytest

from bot.game.check import Check, resolve
from bot.game.procedures import deal_round, harm, standing, support_modifiers
from bot.game.requests import Call, DramaticTask, Opposed, QuickEncounter, Request
from bot.game.rolls import Roll
from tests.scripted import Scripted

BOTCH = "botch"


def rolled(total, *, opposed=False):
    check = Check(name="Test", dice="s8", target=4, has_raises=True, opposed=opposed)
    # A botch's total is high, since it fails whatever the modifiers.
    faces, modifier = ((1, 1), 5) if total == BOTCH else ((2, 1), total - 2)
    check = check.with_situation("Situation", modifier)
    result = resolve(check, Scripted(*faces)).result
    at = datetime(2027, 1, 1, tzinfo=UTC)
    return Roll(campaign_id=1, roller_id=1, at=at, check=check, faces=faces, result=result)


def asked(procedure, count, **call):
    calls = tuple(
        Call(character_id=n, player_id=n, name=chr(65 + n), what="x", trait="x", **call)
        for n in range(count)
    )
    return Request(procedure=procedure, deadline_minutes=60, default="roll", calls=calls)


def after(procedure, *totals):
    request, rolls = asked(procedure, len(totals)), {}
    for number, total in enumerate(totals, 1):
        rolls[number] = rolled(total, opposed=isinstance(procedure, Opposed))
        request = request.with_call(number - 1, state="rolled", roll=number)
    return standing(request, rolls)


@pytest.mark.parametrize(
    ("actor", "defender", "conclusion"),
    [
        (3, 1, "A fails."),
        (4, 3, "A wins."),
        (4, 4, "B wins."),
        (8, 5, "A wins."),
        (9, 5, "A wins with 1 raise."),
        (13, 5, "A wins with 2 raises."),
        (4, 8, "B wins with 1 raise."),
        (BOTCH, 2, "A fails."),
        (4, BOTCH, "A wins."),
        (3, BOTCH, "A fails."),
    ],
)
def test_an_opposed_roll_needs_4_and_more_than_the_defender(actor, defender, conclusion):
    assert after(Opposed(), actor, defender).conclusion == conclusion


@pytest.mark.parametrize(
    ("totals", "wins"),
    [((4, 4), True), ((4, 3), False), ((8, 3), True), ((8, BOTCH), True), ((8, 3, 3), False)],
)
def test_a_party_needs_a_success_or_raise_for_each_player(totals, wins):
    assert ("wins" in after(QuickEncounter(), *totals).conclusion) == wins


@pytest.mark.parametrize(
    ("total", "cost"), [(BOTCH, "d4 Wounds"), (3, "1 Wound"), (7, "1 Fatigue"), (12, "unhurt")]
)
def test_only_a_dangerous_encounter_hurts(total, cost):
    score = rolled(total).score
    assert harm(asked(QuickEncounter(dangerous=True), 1), score) == cost
    assert harm(asked(QuickEncounter(), 1), score) == ""


@pytest.mark.parametrize(
    ("totals", "tokens"), [((4, 3), 1), ((12, 8), 5), ((8, BOTCH), 1), ((BOTCH, 4), 1)]
)
def test_tokens_come_from_successes_and_raises_and_never_go_below_none(totals, tokens):
    assert f"Tokens: {tokens} of 9" in after(DramaticTask(tokens=9, rounds=3), *totals).tally


@pytest.mark.parametrize(
    ("totals", "trait", "bonus"),
    [
        ((3,), "driving", 0),
        ((7,), "driving", 1),
        ((12,), "driving", 2),
        ((BOTCH,), "driving", -2),
        ((8, 8, 4), "driving", 4),
        ((8, 8, 4), "strength", 5),
    ],
)
def test_support_stops_at_4_except_for_strength(totals, trait, bonus):
    assert sum(each.amount for each in support_modifiers(map(rolled, totals), trait)) == bonus


def test_a_deck_that_is_too_thin_for_the_team_is_shuffled():
    request, sizes = asked(DramaticTask(tokens=99, rounds=5), 25), []
    for _ in range(3):
        request = deal_round(request, request.procedure, lambda sides: sizes.append(sides) or 1)
    assert sizes[::25] == [54, 29, 54]
    assert len({call.card for call in request.calls[:50]}) == 50
