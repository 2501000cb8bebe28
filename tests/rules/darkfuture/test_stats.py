"""A Dark Future NPC's typed stats."""

import pytest
from hypothesis import example, given, reject
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.rules.registry import rule_sets

RULES = rule_sets()["darkfuture"]
WORDS = ["Drive", "gun", "Hand", "Diving", "Fast", "Talk", "Level", "Sea", "é", "d", "3D", "&"]
NAMES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)


def read(text, onto=None):
    return RULES.read_stats(text, onto, None)


@pytest.mark.parametrize(
    "text",
    [
        "drive 2 gunner 1 Fast Talk 3",
        "Driving: 2; Gunnery: 1; Fast Talk: 3.",
        "Drive Level 2\nGun +1\nFast Talk 3\nBiker 0",
        "Drive 2, Gunner 1, Fast Talk 3, fast talk 3",
    ],
)
def test_stats_are_forgiven_their_form(text):
    assert RULES.write_stats(read(text)) == "Drive 2, Gunner 1, Fast Talk 3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Gunnr 2", "Did you mean Gunner"),
        ("Drive skill 2", "Did you mean Drive"),
        ("Drive 2, Driving 3", "Drive is there twice"),
        ("Fast Talk 1, fast-talk 2", "Fast Talk is there twice"),
        ("Cooking 1.5", "needs a skill and its level"),
        ("S8 2", "would read as dice"),
        ("Area 51 Lore 2", "would read as dice, a level or a modifier"),
        ("Drive d6", "needs a skill and its level"),
    ],
)
def test_doubtful_stats_are_refused_and_never_become_new_skills(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_skill_that_resembles_another_is_had_by_saying_so():
    lines = [line.text for s in RULES.sections(read("Diving (general) 2")) for line in s.lines]
    assert lines == ["Diving 2"]


def test_an_edit_changes_adds_and_drops_skills():
    sheet = read("fast talk 1, Gunner 0, Biker 9", read("Drive 2, Gunner 1, Fast Talk 3"))
    assert RULES.write_stats(sheet) == "Drive 2, Fast Talk 1, Biker 9"


def test_an_edit_asks_about_a_slip_in_the_npc_s_own_skill():
    with pytest.raises(Refusal, match="Did you mean Fast Talk"):
        read("Fast Tlk 1", read("Fast Talk 3"))


@given(st.dictionaries(NAMES, st.integers(0, 20), max_size=4))
@example({"Sea Level": 2, "Hand": 1, "Diving": 3})
def test_written_stats_read_back_as_the_same_sheet(levels):
    try:
        sheet = read(", ".join(f"{name} (general) {level}" for name, level in levels.items()))
    except Refusal:
        reject()
    assert read(RULES.write_stats(sheet)) == sheet
