"""A savage NPC's typed stats."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.rules.registry import rule_sets
from bot.rules.savage.catalogue import allowed

RULES = rule_sets()["savage"]
CATALOGUE = RULES.catalogue
CLEAN = "Agility d8, Repair d8, Edges: Grease Monkey, Gear: Knife, Toughness: 7 (2)"
PIECES = [
    *["Wild Card", "Extra", "Agility d12+2", "Driving d4-1", "Spanish d6", "Trade (Bar Work) d8"],
    *[
        "Shooting (Pistol, Harpoon) d8",
        "Shooting (Bow) d8",
        "Edges: Ace",
        "Edges: Scholar (Battle)",
    ],
    *["Edges: Trademark Weapon (Glock)", "Hindrances: Ugly (Major)", "Hindrances: Yellow"],
    *["Gear: Knife x3", "Gear: Glock", "Gear: Chain (no stats)", "Gear: 2 Pipes (lead, bent)"],
    *["Gear: Boots size 10", "Gear: Staff (Parry +1)", "Gear: Extra (no stats)"],
    *["Toughness: 7 (2)", "Toughness 9", "Pace 4", "Size -1", "Parry: 5"],
]


def read(text, onto=None, wild_card=None):
    return RULES.read_stats(text, onto, wild_card)


def test_the_design_s_example_is_an_extra_with_d4_in_the_rest():
    sheet = read(CLEAN)
    attributes = [sheet.dice[a] for a in ("agility", "smarts", "spirit", "strength", "vigor")]
    assert (sheet.wild_card, attributes, sheet.dice["repair"]) == (False, [8, 4, 4, 4, 4], 8)
    assert [edge.key for edge in sheet.edges] == ["grease_monkey"]
    assert (sheet.gear, sheet.stated) == ({"knife": 1}, {"toughness": 7, "armor": 2})


@pytest.mark.parametrize(
    "text",
    [
        "agility D8 repair d8 edge: grease monkey gear: knife toughness 7(2)",
        "Agi: d8; Rep: d8; Edges: Grease-Monkey; Hindrances: n/a; Gear: Knife; Toughness=7 (2).",
        "Gear: Knife, Agi d8 Repair d8, Toughness: 7 (2), Edges: Grease Monkey, Grease Monkey",
        (
            "Attributes: Agility d8\r\nSkills: Repair d8\r\nToughness: 7 (2)\r\nHindrances: —\r\n"
            "Edges: Grease Monkey\r\nGear: Knife (Str+d4)."
        ),
        (
            "**Attributes:** Agility d8\n**Skills**: Repair d8\n**Toughness:** 7 (2)\n"
            "**Edges:** Grease Monkey\n**Gear:** Knife"
        ),
    ],
)
def test_stats_as_gms_type_them_give_the_same_npc(text):
    assert read(text) == read(CLEAN)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Edges: N/A", "Extra"),
        ("Gear: Knife, Knife", "Gear: Knife x2"),
        ("Gear: toolkits, flak, 2 Uzi", "Gear: Toolkit, Flak Jacket, Uzi x2"),
        ("Gear: Kevlar Vest (+2)", "Gear: Kevlar Vest"),
        ("Gear: Glock (Range 12/24/48, Damage 2d6, AP 1)", "Gear: Glock (9mm)"),
        ("Shooting (Pistol) d8, Shooting d8 (Rifle)", "Shooting (Pistol, Rifle) d8"),
        ("Gear: Boots size 10", "Gear: Boots size 10 (no stats)"),
    ],
)
def test_a_loose_entry_means_what_it_says(typed, clean):
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Driving", "needs a name and a die"),
        ("Driving d7", "the dice are"),
        ("Agility d8, Agility d6", "Agility is there twice"),
        ("Parry 5, Parry 6", "Parry is there twice"),
        ("Hindrances: Ugly (Minor), Ugly (Major)", "Ugly is there twice"),
        ("Hindrances: Ugly", r"Ugly \(Minor\) or Ugly \(Major\)"),
        ("Edges: Grease Monky", "Did you mean Grease Monkey"),
        ("Toughness: high", "needs a number"),
        ("Gear: Knife, Drivng d8", "Did you mean Driving"),
        ("Gear: Knife, Driving 8", "in the gear list"),
        ("Gear: Knife, Grease Monkey", "in the gear list"),
        ("Gear: Knife, Edges Ace", "in the gear list"),
        ("Gear: Knife, Armor: 2", "in the gear list"),
        ("Gear: Chain", "Did you mean Chainsaw"),
        ("Gear: Pistol", "Did you mean Laser Pistol"),
        ("Gear: Leather jackt", "Did you mean Leather Jacket"),
        ("Gear: Leather Jacket (+3)", "Did you mean Leather Jacket"),
        ("Gear: Knife and Glock", "Did you mean Knife"),
        ("Gear: Knife x60, Knife x60", "a quantity is from 1 to 99"),
        ("Gear: Pipe (bent, Uzi", "bracket"),
    ],
)
def test_doubtful_stats_are_refused_and_never_give_another_npc(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_gear_that_the_catalogue_lacks_is_kept_by_name():
    sheet = read("Gear: Lead pipe, Chain (no stats)")
    assert (sheet.gear, sheet.other_gear) == ({}, ("Lead pipe", "Chain"))


def test_every_item_and_hindrance_is_read_from_its_own_name():
    for key in CATALOGUE.gear:
        assert read(f"Gear: 2 {CATALOGUE.gear[key].name}").gear == {key: 2}
    for key, hindrance in allowed(CATALOGUE.hindrances).items():
        for grade in hindrance.grades:
            name = CATALOGUE.hindrance_name(key, grade)
            assert read(f"Hindrances: {name}").hindrances == {key: grade}


def test_every_edge_is_read_from_its_own_name():
    for key, edge in allowed(CATALOGUE.edges).items():
        if edge.subject is None:
            assert [taken.key for taken in read(f"Edges: {edge.name}").edges] == [key]


def test_an_edit_changes_what_it_mentions_and_keeps_the_rest():
    old = read("Wild Card, Strength d12+1, Shooting (Bow) d6, Edges: Ace, Toughness: 7 (2)")
    assert read("Strength d8, Shooting d8, Edges: Brave, Toughness 6", old) == read(
        "Wild Card, Strength d8, Shooting (Bow) d8, Edges: Ace, Brave, Toughness 6"
    )


def test_the_wild_card_option_outranks_the_text():
    assert read("Extra", wild_card=True).wild_card
    assert not read("", read("Wild Card"), wild_card=False).wild_card


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_written_stats_read_back_as_the_same_sheet(edits):
    sheet = read("")
    for edit in edits:
        sheet = read(edit, sheet)
    assert read(RULES.write_stats(sheet)) == sheet


@given(st.lists(st.sampled_from([*PIECES, *", ;\n():*.-x2", "Gear:"]) | st.text(max_size=4)))
def test_any_text_gives_a_refusal_or_a_sheet_that_can_be_edited(pieces):
    sheet = read("")
    with suppress(Refusal):
        sheet = read("".join(pieces))
    assert read(RULES.write_stats(sheet)) == sheet


def test_several_of_any_item_read_back_as_they_are_written():
    for key in RULES.catalogue.gear:
        assert RULES.read_stats(f"Gear: {RULES.catalogue.item_name(key, 2)}", None, None).gear == {
            key: 2
        }


def test_a_misspelt_specialization_is_asked_about():
    with pytest.raises(Refusal, match="Did you mean Pistol"):
        RULES.read_stats("Shooting (Pistl) d8", None, None)


def test_twenty_five_shells_are_one_box():
    assert RULES.read_stats("Gear: 25 Shotgun Shells", None, None).gear == {"shotgun_shells_25": 1}
