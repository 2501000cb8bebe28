"""Savage trait rolls: the dice, specializations, and which trait a name means."""

import pytest

from bot.errors import Refusal
from bot.game.check import Intent, resolve
from bot.rules.registry import rule_sets
from tests.checking import check_of
from tests.scripted import Scripted

RULES = rule_sets()["savage"]
HERO = (
    "Agility d8, Strength d12+1, Driving (Car) d8, Shooting (Pistol, Rifle) d10, "
    "Repair (Engines, Electronics) d6, Language (Spanish) d6, Trade (Welding) d8"
)


def checked(what, stats=HERO, *, wild_card=True, mod=0, tn=None, unfamiliar=None):
    return check_of(
        RULES, RULES.read_stats(stats, None, wild_card), Intent(what, mod, tn, unfamiliar)
    )


def rolled(what, *faces, **options):
    thrown = resolve(checked(what, **options), Scripted(*faces))
    assert thrown.faces == faces
    (score,) = thrown.result.throws[0].scores
    return f"{score.total} {score.verdict}"


@pytest.mark.parametrize(
    ("what", "faces", "options", "result"),
    [
        ("Driving", (4, 2), {}, "4 Success"),
        ("Driving", (3, 2), {}, "3 Failure"),
        ("Driving", (1, 5), {}, "5 Success"),
        ("Driving", (7, 1), {}, "7 Success"),
        ("Driving", (7, 1), {"mod": 1}, "8 Success with 1 raise"),
        ("Driving", (8, 8, 1, 2), {}, "17 Success with 3 raises"),
        ("Driving", (7, 6, 6, 1), {}, "13 Success with 2 raises"),
        ("Driving", (5, 2), {"tn": 6}, "5 Failure"),
        ("Driving", (8, 2, 3), {"tn": 6}, "10 Success with 1 raise"),
        ("Driving", (1, 1), {"mod": 9}, "10 Critical Failure"),
        ("Driving", (2, 1), {"mod": -4}, "-2 Failure"),
        ("Strength", (3, 2), {}, "4 Success"),
        ("Strength", (2, 3), {}, "4 Success"),
        ("Strength", (1, 1), {}, "2 Critical Failure"),
        ("Piloting", (3, 5), {}, "3 Failure"),
        ("Piloting", (4, 2, 1), {}, "4 Success"),
        ("Notice", (4, 1, 2), {}, "5 Success"),
    ],
)
def test_a_wild_card_keeps_the_better_of_two_acing_dice(what, faces, options, result):
    assert rolled(what, *faces, **options) == result


@pytest.mark.parametrize(
    ("what", "faces", "result"),
    [
        ("Driving", (4,), "4 Success"),
        ("Driving", (8, 1), "9 Success with 1 raise"),
        ("Driving", (1, 6), "1 Failure"),
        ("Driving", (1, 1), "1 Critical Failure"),
        ("Piloting", (3,), "1 Failure"),
    ],
)
def test_an_extra_has_no_wild_die_and_confirms_a_one(what, faces, result):
    assert rolled(what, *faces, wild_card=False) == result


def test_a_master_s_wild_die_is_a_d10_for_that_trait_alone():
    stats = "Driving d12+2, Shooting d8, Edges: Master (Driving)"
    assert rolled("Driving", 2, 10, 1, stats=stats) == "13 Success with 2 raises"
    assert rolled("Shooting", 2, 6, 1, stats=stats) == "7 Success"


@pytest.mark.parametrize(
    ("what", "name", "dice", "modifier"),
    [
        ("shooting (RIFLES)", "Shooting (Rifle)", "s10", 0),
        ("Shooting: Rifle", "Shooting (Rifle)", "s10", 0),
        ("shooting rifle", "Shooting (Rifle)", "s10", 0),
        ("rifle", "Shooting (Rifle)", "s10", 0),
        ("shoot", "Shooting (Pistol)", "s10", 0),
        ("Shooting (Artillery)", "Shooting (Artillery)", "s10", -2),
        ("Shooting (Harpoon)", "Shooting (Harpoon)", "s10", -2),
        ("Shooting (other Air Rifle)", "Shooting (Air Rifle)", "s10", -2),
        ("Electronics", "Electronics", "s4", -2),
        ("Repair Electronics", "Repair (Electronics)", "s6", 0),
        ("Piloting (Jet)", "Piloting (Jet)", "s4", -2),
        ("Spanish", "Language (Spanish)", "s6", 0),
        ("language span", "Language (Spanish)", "s6", 0),
        ("French", "Language (French)", "s4", -2),
        ("Language (other Spanglish)", "Language (Spanglish)", "s4", -2),
        ("welding", "Trade (Welding)", "s8", 0),
        ("Trade (Farming)", "Trade (Farming)", "s4", -2),
        ("agi", "Agility", "s8", 0),
        ("ck", "Common Knowledge", "s4", 0),
    ],
)
def test_a_name_finds_its_trait_and_specialization(what, name, dice, modifier):
    check = checked(what)
    assert (check.name, check.dice, check.modifier) == (name, dice, modifier)


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        ("Driving d8", "Did you mean Driving"),
        ("Driving (d8)", "one specialization"),
        ("Shooting (Pistol, Rifle)", "one specialization"),
        ("Shooting (Pistol/Rifle)", "Did you mean Pistol"),
        ("Shooting (my rifle)", "Did you mean Rifle"),
        ("Shooting (Pistl)", "Did you mean Pistol"),
        ("Language (Spansh)", "Did you mean Spanish"),
        ("Trade (Weldng)", "Did you mean Welding"),
        ("Language", "Say which"),
        ("Hearing", r"Notice \(Hearing\)"),
        ("st", "Strength or Stealth"),
        ("Strength (Lifting)", "no specializations"),
        ("Spellcasting", "banned"),
    ],
)
def test_a_doubtful_name_is_asked_about_before_any_die_is_drawn(what, cause):
    with pytest.raises(Refusal, match=cause):
        checked(what)


def test_a_name_that_two_skills_share_is_asked_about():
    with pytest.raises(Refusal, match=r"Academics \(Spanish\) or Language \(Spanish\)"):
        checked("Spanish", "Academics (Spanish) d4, Language (Spanish) d8")


def test_a_roll_that_names_no_specialization_says_that_it_uses_the_first():
    assert "uses the first: Pistol" in checked("Shooting").sheet_notes[0]
    assert checked("Shooting (Pistol)").sheet_notes == ()


@pytest.mark.parametrize("penalty", [-2, -3, -4])
def test_the_roller_can_make_a_missing_specialization_cost_more(penalty):
    assert checked("Shooting (Artillery)", unfamiliar=penalty).modifier == penalty


def test_that_penalty_is_refused_for_a_specialization_that_is_held():
    with pytest.raises(Refusal, match="lacks"):
        checked("Shooting (Rifle)", unfamiliar=-4)


def test_an_npc_that_lists_no_specialization_takes_no_penalty():
    assert checked("Shooting (Artillery)", "Shooting d8").modifiers == ()
