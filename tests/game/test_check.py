"""The check pipeline, under every rule set."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.game.check import Check, Intent, resolve
from bot.rules.registry import rule_sets
from tests.checking import check_of
from tests.scripted import Scripted

STATS = {
    "classic": "Mechanic 2, Driver 0",
    "darkfuture": "Drive 2, Gunner 1, Fast Talk 3, Diving (general) 1",
    "savage": "Wild Card, Shooting (Pistol, Air Rifle) d8, Language (Spanish) d6, Edges: Ace",
}
PIECES = ["Driv", "Gunner", "Shooting", "Pistol", "Language", "Spanish", "other ", "general", "d8"]
TEXT = st.lists(st.sampled_from([*PIECES, *" (),:/-"]) | st.text(max_size=3), max_size=6)


def rules_and_sheet(key):
    return rule_sets()[key], rule_sets()[key].read_stats(STATS[key], None, None)


@pytest.mark.parametrize("key", STATS)
@given(what=TEXT.map("".join) | st.text(max_size=500), mod=st.integers(-100, 100))
def test_any_text_gives_a_roll_that_adds_up_or_a_refusal(key, what, mod):
    rules, sheet = rules_and_sheet(key)
    try:
        check = rules.check(sheet, Intent(what)).with_situation("Situation", mod)
    except Refusal:
        return
    (score,) = resolve(check, lambda sides: 3).result.throws[0].scores
    assert score.total - check.modifier == (6 if check.dice == "2d6" else 3)


@pytest.mark.parametrize("key", STATS)
def test_every_suggestion_rolls_what_it_says(key):
    rules, sheet = rules_and_sheet(key)
    for offered in rules.rollables(sheet):
        check = rules.check(sheet, Intent(offered.name))
        assert offered.name in check.name
        assert offered.rating.startswith(check.rating)


@pytest.mark.parametrize(
    ("key", "what", "faces"),
    [("classic", "Gunner", (1, 1)), ("darkfuture", "Drive", (1,)), ("savage", "Pistol", (8, 2, 3))],
)
def test_a_stored_check_and_its_faces_give_the_same_result_again(key, what, faces):
    rules, sheet = rules_and_sheet(key)
    check = check_of(rules, sheet, Intent(what, 9, 6))
    thrown = resolve(check, Scripted(*faces))
    stored = Check.model_validate_json(check.model_dump_json())
    assert resolve(stored, Scripted(*thrown.faces)) == thrown
