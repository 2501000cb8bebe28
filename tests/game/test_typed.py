"""Lists as people type them on phones: read as meant, or refused with the cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.game import typed
from tests.drafting import Drafting, with_three_edges


def test_entries_part_at_commas_semicolons_and_line_ends_but_not_in_brackets():
    text = " Ace ,, Shooting (Pistol, Rifle);\r\n• Luck\u2028- Fame，and Rich.\n"
    assert typed.entries(text) == ["Ace", "Shooting (Pistol, Rifle)", "Luck", "Fame", "Rich"]


@pytest.mark.parametrize(
    "text",
    [
        "drive 3,FAST TALK 2,",
        "Drive 3 Fast Talk 2",
        "Drive3 Fast Talk2",
        "Drive 3Fast Talk 2",
        "Drive 3. Fast Talk 2.",
        "Drive: 3 Fast Talk: 2",
        "Drive – 3\nFast Talk — 2",
        "Drive +3 / Fast Talk +2",
        "Drive 3 and Fast Talk 2",
        "Drive level 3, and Fast Talk Lvl. 2",
        "1. Drive 3\n2. Fast Talk 2",
        "- Drive\u00a03\n- Fast  Talk ２",
    ],
)
def test_levels_read_the_same_however_they_are_typed(text):
    assert [(name.lower(), n) for name, n in typed.levels(text)] == [("drive", 3), ("fast talk", 2)]


@pytest.mark.parametrize("name", ["C4 Handling", "3D Printing", "Area 51 Lore", "Hot-Wiring"])
def test_digits_and_dashes_can_be_part_of_a_skills_name(name):
    assert typed.levels(f"Drive 1 {name} 2") == [("Drive", 1), (name, 2)]


@pytest.mark.parametrize("text", ["Drive", "3", "Drive d6", "Drive -1", "Drive 21", "Drive 3 2"])
def test_an_entry_without_a_skill_and_a_level_is_refused(text):
    with pytest.raises(Refusal, match="level"):
        typed.levels(text)


SKILLS = "Driving (Bus) d8, Shooting (Pistol, Rifle) d6"
SAME = [
    ("skills", SKILLS, "driving(bus)D8,shooting ( pistols , RIFLE ) d 6,"),
    ("skills", SKILLS, "Driving (Bus) d8 Shooting (Pistol, Rifle) d6"),
    ("skills", SKILLS, "Driving d8 (Bus) Shooting d6 (Pistol, Rifle)"),
    ("skills", SKILLS, "Driving (Bus) d8. Shooting (Pistol/Rifle) d6."),
    ("skills", SKILLS, "Driving (Bus) d8 and Shooting (Pistol and Rifle) d6"),
    ("skills", SKILLS, "Driving (Bus) – d8\r\nShooting (Pistol Rifle)—d6\n"),
    ("skills", SKILLS, "Drivin （Bus）: 8; shoot (pistol) (rifle) = 6"),
    ("attributes", "Agility d8, Vigor d6", "agi d8 vig d6"),
    ("hindrances", "Can't Swim, Wanted (Major)", "can’t swim\nmajor wanted"),
    ("hindrances", "Tongue-Tied, Vow (Minor)", "tongue tied, Vow – minor,"),
    ("edges", "Luck, Great Luck", "GREAT LUCK, and luck."),
    ("gear", "Glock (9mm), Knife x2", "glock\n2 knife"),
    ("gear", "Glock (9mm), Knife x2", "Glock 9mm, Knife × 2"),
    ("gear", "Glock (9mm), Knife x2", "glock, knife, knife"),
    ("gear", "Shotgun Shells (25)", "25 shotgun shells"),
]


@pytest.mark.parametrize(("step", "clean", "thumbed"), SAME)
def test_thumbed_text_gives_the_same_character_as_clean_text(step, clean, thumbed):
    start = with_three_edges if step == "edges" else Drafting
    expected = start().type(step, clean).sheet
    assert expected != start().sheet
    assert start().type(step, thumbed).sheet == expected


@pytest.mark.parametrize(
    ("step", "text", "cause"),
    [
        ("skills", "Shooting (Pistol d6, Driving d8", "not closed"),
        ("skills", "Driving d8, Shooting Pistol) d6", "never opened"),
        ("skills", "Shooting (Pistol d6, Driving Car) d8", "a die goes outside the brackets"),
        ("skills", "Driving", "needs a name and a die"),
        ("skills", "Driving d7", "d4, d6, d8, d10 and d12"),
        ("skills", "Drivng d8", "Did you mean Driving"),
        ("skills", "Driving d8, Driving d6", "twice"),
        ("skills", "Agility d8", "is an attribute"),
        ("attributes", "Driving d8", "is a skill"),
        ("specializations", "Notice (Sight) Stealth (Urban)", "comma after Notice"),
        ("hindrances", "Loyal Big Mouth", "comma after Loyal"),
        ("hindrances", "Wanted", "Wanted (Minor) or Wanted (Major)"),
        ("hindrances", "Loyal, minor", "“minor” needs its Hindrance"),
        ("edges", "power", "is banned"),
        ("edges", "Luck Fame", "comma after Luck"),
        ("edges", "Scholar (Science) Luck", "comma before “Luck”"),
        ("gear", "Knife Crowbar", "comma after Knife"),
        ("gear", "shotgun", "Pump Shotgun"),
        ("gear", "pistol", "Glock (9mm)"),
        ("gear", "Knife x0", "quantity"),
    ],
)
def test_text_that_cannot_be_read_as_meant_is_refused_with_the_cause(step, text, cause):
    assert cause in Drafting().refused(step, text)


def test_a_motivation_typed_twice_counts_once():
    hero = Drafting().submit("concept", "concept", motivations="fame, my dog, My Dog")
    assert "Driven by: Fame, My dog" in hero.sheet["Concept"]


@pytest.mark.parametrize("unit", ["(", "()", ":", "1", "a ", " d4 a", "- ", "⩴", "ﷺ", "⑳"])
def test_the_longest_runs_of_awkward_text_are_refused(unit):
    text = f"zq{unit * 2000}"[:1999] + "?"
    for step in ("attributes", "hindrances", "skills", "specializations", "edges", "gear"):
        assert Drafting().refused(step, text)
    assert Drafting("darkfuture").refused("skills", text)


@given(st.text(max_size=60) | st.text("Drive 0123d(),.-+:\n", max_size=30))
def test_any_text_gives_named_levels_in_range_or_a_refusal(text):
    try:
        levels = typed.levels(text)
    except Refusal:
        levels = []
    assert all(name.strip() and 0 <= level <= 20 for name, level in levels)
