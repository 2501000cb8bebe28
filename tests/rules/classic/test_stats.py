"""A classic NPC's typed stats."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.rules.registry import rule_sets

RULES = rule_sets()["classic"]
SKILLS = st.sampled_from(["Driver", "Cyclist", "Gunner", "Trucker", "Mechanic"])


def read(text, onto=None):
    return RULES.read_stats(text, onto, None)


@pytest.mark.parametrize(
    "text",
    [
        "Mechanic 2, Driver 0",
        "mechanic 2 driver 0",
        "MECH: 2; Driving: 0.",
        "Driver Level 0\nMechanic lvl 2",
        "Mechanic +2, Driver 0, Driver 0,",
    ],
)
def test_stats_are_forgiven_their_form(text):
    assert read(text).points == {"mechanic": 30, "driver": 10}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mechanic 4", "stops at Level 3"),
        ("Driver", "needs a skill and its level"),
        ("Driver d8", "needs a skill and its level"),
        ("Driver -1", "a level is from 0"),
        ("Gunnr 1", "Did you mean Gunner"),
        ("Driver 1, Driving 2", "Driver is there twice"),
    ],
)
def test_doubtful_stats_are_refused_with_their_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_an_edit_keeps_what_it_does_not_mention():
    assert read("Gunner 5", read("Driver 1, Gunner 0")) == read("Driver 1, Gunner 5")


@given(st.dictionaries(SKILLS, st.integers(0, 3)))
def test_written_stats_read_back_as_the_same_sheet(levels):
    sheet = read(", ".join(f"{skill} {level}" for skill, level in levels.items()))
    assert len(sheet.points) == len(levels)
    assert read(RULES.write_stats(sheet)) == sheet
