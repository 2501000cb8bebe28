"""Finding what someone meant."""

import pytest

from bot.errors import Refusal
from bot.game.names import find, near_miss, pick, search, set_once, starting_with

LABELS = ["Max", "Maxine", "Zoë O'Hara", "Common Knowledge", "Combat Reflexes", "李雷", "🔥"]
NAMES = {label: label for label in LABELS}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MAX", "Max"),
        ("maxi", "Maxine"),
        (" zoe  ohara ", "Zoë O'Hara"),
        ("o’hara", "Zoë O'Hara"),
        ("com know", "Common Knowledge"),
        ("ck", "Common Knowledge"),
        ("李", "李雷"),
        ("🔥", "🔥"),
        ("", None),
        ("?", None),
        ("axine", None),
    ],
)
def test_case_spacing_accents_and_unique_abbreviations_are_forgiven(typed, meant):
    assert find(typed, NAMES) == meant


def test_an_ambiguous_name_is_asked_about():
    with pytest.raises(Refusal, match="could be Common Knowledge or Combat Reflexes"):
        find("com", NAMES)


def test_two_names_for_one_thing_are_not_ambiguous():
    assert find("driv", {"Driver": "driver", "Driving": "driver"}) == "driver"


def test_a_typo_is_never_guessed_but_gets_a_hint():
    with pytest.raises(Refusal, match=r"no character called “Maxene”\. Did you mean Maxine"):
        pick("Maxene", NAMES, "character")


def test_a_search_puts_the_best_first_and_falls_back_on_the_nearest():
    assert search("max", ["Mad Max", "Maxine", "Max"]) == ["Max", "Maxine", "Mad Max"]
    assert search("Knowlege Common", ["Max"]) == []
    assert search("Comon Knowlege", LABELS)[0] == "Common Knowledge"
    assert search("", LABELS) == LABELS


@pytest.mark.parametrize(
    ("typed", "meant"), [("Maxene", "Maxine"), ("roll for max", "Max"), ("Climax", None)]
)
def test_a_near_miss_is_a_typo_or_a_name_among_other_words(typed, meant):
    assert near_miss(typed, LABELS) == meant


def test_only_whole_words_start_a_name():
    assert list(starting_with("common", NAMES)) == ["Common Knowledge"]
    assert starting_with("comm", NAMES) == starting_with("knowledge", NAMES) == {}


def test_a_list_may_repeat_itself_but_not_contradict_itself():
    levels = {"driver": 1}
    set_once(levels, "driver", 1, "Driver")
    with pytest.raises(Refusal, match="Driver is there twice"):
        set_once(levels, "driver", 2, "Driver")
    assert levels == {"driver": 1}
