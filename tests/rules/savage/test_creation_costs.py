"""What attributes, Hindrances, skills, specializations and gear cost, by the setting's text."""

import pytest

from bot.errors import Refusal
from tests.drafting import Drafting, with_three_edges

CORE = ["Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth"]
LINKED = {
    "Agility": "Athletics, Boating, Demolitions, Driving, Fighting, Piloting, Riding, Shooting, "
    "Stealth, Thievery",
    "Smarts": "Academics, Battle, Common Knowledge, Electronics, Gambling, Hacking, Healing, "
    "Language (French), Notice, Occult, Repair, Research, Science, Survival, Taunt, "
    "Trade (Welding)",
    "Spirit": "Art, Intimidation, Performance, Persuasion",
}


def spent(hero):
    return 15 - hero.left("skills", "Skill points")


def languages(hero):
    return [skill for skill in hero.sheet["Skills"] if skill.startswith("Language")]


def test_a_new_character_has_d4s_five_core_skills_two_languages_and_500_dollars():
    hero = Drafting()
    assert hero.sheet["Attributes"] == [
        f"{name} d4" for name in ("Agility", "Smarts", "Spirit", "Strength", "Vigor")
    ]
    others = [skill for skill in hero.sheet["Skills"] if skill not in languages(hero)]
    assert [(s.partition(" (")[0], s[-2:]) for s in others] == [(name, "d4") for name in CORE]
    assert languages(hero) == ["Language (English) d8", "Language (Spanish) d4"]
    assert hero.sheet["Gear"] == ["Cash: $500"]
    assert hero.left("attributes", "Attribute points") == 5
    assert hero.left("skills", "Skill points") == 15
    assert hero.left("specializations", "Extra specializations") == 5
    assert hero.left("edges", "Edges") == 1


def test_attributes_cost_a_point_a_step_and_there_are_five():
    hero = Drafting(attributes="Agility d12, Vigor d6")
    assert hero.left("attributes", "Attribute points") == 0
    assert "Vigor d8" in hero.refused("attributes", "Agility d12, Vigor d8")


def test_no_attribute_goes_past_d12():
    hero = Drafting(attributes="Agility d12", hindrances="Curious")
    assert "plain d4 to d12" in hero.refused("attributes", "Agility d12+1")
    offers = [*hero.options("attributes", "raise"), *hero.options("hindrances", "spend")]
    assert [offer for offer in offers if "Agility" in offer] == []
    assert "Raise Vigor to d6" in offers


@pytest.mark.parametrize("attribute", LINKED)
def test_each_skill_is_cheap_up_to_its_own_attribute(attribute):
    for linked, skills in LINKED.items():
        for skill in skills.split(", "):
            hero = Drafting(attributes=f"{attribute} d8", skills=f"{skill} d8")
            assert spent(hero) == (3 if linked == attribute else 5) - (skill in CORE), skill


@pytest.mark.parametrize(("die", "cost"), [(4, 1), (6, 2), (8, 4), (10, 6), (12, 8)])
def test_steps_above_the_attribute_cost_two(die, cost):
    assert spent(Drafting(attributes="Agility d6", skills=f"Driving d{die}")) == cost


def test_a_sixteenth_skill_point_and_a_die_past_d12_are_refused():
    hero = Drafting(skills="Driving d12, Notice d10")
    assert spent(hero) == 15
    assert "Repair d4: costs 1" in hero.refused("skills", "Driving d12, Notice d10, Repair d4")
    assert "d12" in hero.refused("skills", "Driving d14")


def test_each_further_language_and_each_trade_is_a_skill_of_its_own():
    hero = Drafting(skills="Language (Navajo) d4, Trade (Welding) d4, Trade (Plumbing) d4")
    assert spent(hero) == 3
    assert {"Trade (Plumbing) d4", "Trade (Welding) d4"} < set(hero.sheet["Skills"])
    assert "Say which" in hero.refused("skills", "Trade d4")


def test_a_free_language_is_raised_from_its_free_die():
    hero = Drafting(attributes="Smarts d6").submit(
        "skills", "languages", native="Navajo", second="english"
    )
    hero.type("skills", "Language (Navajo) d10, Language (English) d6")
    assert languages(hero) == ["Language (English) d6", "Language (Navajo) d10"]
    assert spent(hero) == 2 + 1


@pytest.mark.parametrize("smarts", [6, 8, 10, 12])
def test_a_linguist_knows_half_their_smarts_die_in_languages_at_d6(smarts):
    hero = Drafting(attributes=f"Smarts d{smarts}", edges="Linguist")
    assert sum(name.endswith("d6") for name in languages(hero)) == smarts // 2
    assert spent(hero) == 0


def test_a_brute_links_athletics_to_strength():
    hero = Drafting(attributes="Strength d8, Vigor d6", skills="Athletics d8")
    assert spent(hero) == 4
    assert spent(hero.type("edges", "Brute")) == 2


def test_the_elderly_have_five_more_points_for_smarts_skills_only():
    hero = Drafting(hindrances="Elderly", skills="Driving d12, Stealth d10, Repair d8")
    assert spent(hero) == 15
    assert hero.left("skills", "Points for Smarts skills") == 0
    assert "Riding d4" in hero.refused("skills", "Driving d12, Stealth d10, Riding d4")


def test_each_skill_has_one_specialization_free_and_five_more_are_shared():
    six = "Shooting (Pistol, Rifle, Bow, Slingshot), Driving (Bus, Car), Notice (Sight, Smell)"
    hero = Drafting(skills="Shooting d4, Driving d4", specializations=six)
    assert "Shooting (Pistol, Rifle, Bow, Slingshot) d4" in hero.sheet["Skills"]
    assert hero.left("specializations", "Extra specializations") == 0
    assert "Stealth (Sewers)" in hero.refused("specializations", f"{six}, Stealth (Urban, Sewers)")


def test_only_a_skill_that_is_held_specializes_and_never_a_language():
    assert "do not have the skill" in Drafting().refused("specializations", "Piloting (Jet)")
    assert "no specializations" in Drafting().refused("specializations", "English (Slang)")


@pytest.mark.parametrize(
    "hindrances",
    ["Curious, Heroic", "Curious, Loyal, Vow (Minor)", "Loyal, Mean, Quirk, Stubborn"],
)
def test_four_points_of_hindrances_is_the_most(hindrances):
    hero = Drafting(hindrances=hindrances)
    assert hero.left("hindrances", "Hindrance points") == 4
    assert "4 is the most" in hero.refused("hindrances", f"{hindrances}, Cautious")


def test_hindrance_points_buy_the_four_listed_things_and_no_money():
    offers = Drafting(hindrances="Curious").options("hindrances", "spend")
    raises = [f"Raise {n} to d6" for n in ("Agility", "Smarts", "Spirit", "Strength", "Vigor")]
    assert {label: option.detail[0] for label, option in offers.items()} == {
        **dict.fromkeys([*raises, "An Edge"], "2"),
        "A skill point": "1",
        "2 specializations": "1",
    }


@pytest.mark.parametrize(
    ("perk", "step", "budget", "total"),
    [
        ("An Edge", "edges", "Edges", 2),
        ("A skill point", "skills", "Skill points", 16),
        ("2 specializations", "specializations", "Extra specializations", 7),
    ],
)
def test_what_hindrance_points_buy_arrives_on_its_step(perk, step, budget, total):
    assert Drafting(hindrances="Curious", perks=[perk]).left(step, budget) == total


def test_an_attribute_bought_with_hindrances_makes_skills_cheaper():
    hero = Drafting(hindrances="Curious", perks=["Raise Agility"], skills="Driving d6")
    assert "Agility d6" in hero.sheet["Attributes"]
    assert (spent(hero), hero.left("attributes", "Attribute points")) == (2, 5)


def test_hindrance_points_cannot_be_spent_twice():
    with pytest.raises(Refusal, match="costs 2 Hindrance points; you have 0"):
        Drafting(hindrances="Curious").choose("hindrances", "spend", "An Edge", "Raise Vigor")


def test_a_hindrance_has_one_severity():
    hero = Drafting().search("hindrances", "Wanted")
    with pytest.raises(Refusal, match="either Minor or Major"):
        hero.choose("hindrances", "stock", "Wanted (Minor)", "Wanted (Major)")
    assert "either Minor or Major" in hero.refused("hindrances", "Wanted minor, Wanted major")
    assert "must be Loyal (Minor)" in hero.refused("hindrances", "Loyal (Major)")


@pytest.mark.parametrize(
    ("hindrances", "edges", "money"),
    [
        ("", "Rich", 1500),
        ("", "Rich, Filthy Rich", 2500),
        (", Poverty", "", 250),
        (", Poverty", "Rich", 750),
    ],
)
def test_wealth_sets_the_starting_money(hindrances, edges, money):
    hero = Drafting(hindrances="Curious" + hindrances, perks=["An Edge"], edges=edges)
    assert hero.left("gear", "Money") == money


def test_money_that_is_not_spent_is_kept_and_none_is_lent():
    hero = Drafting(gear="Glock, Knife x2")
    assert hero.sheet["Gear"] == ["Glock (9mm)", "Knife x2", "Cash: $250"]
    assert "Uzi: costs $300" in hero.refused("gear", "Glock, Knife x2, Uzi")


def test_a_design_over_the_budget_is_shown_as_such_until_a_sponsor_pays():
    hero = Drafting()
    assert "🔒 Intimidator · $17,400: over budget" in hero.options("vehicle", "vehicle")
    with pytest.raises(Refusal, match=r"over the budget of \$15,000"):
        hero.choose("vehicle", "vehicle", "🔒 Intimidator")
    hero.type("edges", "Sponsor").choose("vehicle", "vehicle", "Intimidator")
    assert hero.left("vehicle", "Vehicle budget") == 20_000 - 17_400
    assert hero.sheet["Gear"] == ["Cash: $500"]


def test_losing_the_sponsor_sets_the_car_aside_and_stops_the_finish():
    hero = Drafting(edges="Sponsor").choose("vehicle", "vehicle", "Intimidator").type("edges", "")
    assert hero.set_aside == ["Intimidator: costs $17,400, over the budget of $15,000"]
    with pytest.raises(Refusal, match="Choose a vehicle"):
        hero.wizard.finished()


@pytest.mark.parametrize(
    ("design", "figures"),
    [
        ("Killer Kart", "Size 3, Handling +2, 135 mph, Toughness 9 (1)"),
        ("Spitfire", "Size 3, Handling +1, 90 mph, Toughness 14 (6)"),
        ("Shogun 100", "Size 1, Handling +1, 120 mph, Toughness 7 (1)"),
    ],
)
def test_a_vehicles_figures_follow_from_its_design(design, figures):
    offers = Drafting().options("vehicle", "vehicle")
    assert next(o.detail for o in offers.values() if design in o.label).startswith(figures)


def test_losing_wealth_keeps_the_gear_that_is_still_paid_for():
    hero = with_three_edges(edges="Rich", gear="Glock, Barrett, Knife").type("edges", "")
    assert hero.sheet["Gear"] == ["Glock (9mm)", "Knife", "Cash: $275"]
    assert [each.partition(":")[0] for each in hero.set_aside] == ["Barrett (.50)"]
