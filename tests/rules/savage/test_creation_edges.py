"""Edges: requirements, subjects, bans, search, and the figures that follow."""

import pytest

from bot.errors import Refusal
from bot.rules.registry import rule_sets
from bot.rules.savage.figures import figures
from bot.rules.savage.sheet import Sheet, TakenEdge
from tests.drafting import Drafting, with_three_edges

BANNED = {
    "hindrances": ["Young"],
    "edges": [
        *("Arcane Background", "Champion", "Chi", "Danger Sense", "Artificer", "Channeling"),
        *("Concentration", "Extra Effort", "Gadgeteer", "Holy/Unholy Warrior", "Mentalist"),
        *("New Powers", "Power Points", "Power Surge", "Rapid Recharge", "Soul Drain", "Wizard"),
        "Improved Rapid Recharge",
    ],
}


@pytest.mark.parametrize(
    ("edge", "skill", "die"),
    [
        ("Defensive Driver", "Driving", 6),
        ("Fancy Driving", "Driving", 10),
        ("Getaway Driver", "Driving", 8),
        ("Grease Monkey", "Repair", 6),
        ("Offensive Driver", "Driving", 6),
        ("Quick Off the Line", "Driving", 6),
        ("Redline", "Driving", 8),
        ("Sharp Turn", "Driving", 8),
        ("Weapon Master", "Fighting", 12),
    ],
)
def test_born_a_hero_ignores_rank_and_nothing_else(edge, skill, die):
    assert Drafting(skills=f"{skill} d{die}", edges=edge).sheet["Edges"] == [edge]
    short = Drafting(skills=f"{skill} d{die - 2}")
    assert short.refused("edges", edge) == f"{edge}: needs {skill} d{die}; you have d{die - 2}."


def test_an_edge_out_of_reach_shows_what_is_missing_on_the_shelf():
    hero = Drafting(skills="Driving d6")
    assert "🔒 Redline: needs Driving d8; you have d6" in hero.options("edges", "stock")
    with pytest.raises(Refusal, match="needs Driving d8; you have d6"):
        hero.choose("edges", "stock", "🔒 Redline")


def test_every_missing_requirement_is_named():
    assert Drafting().refused("edges", "Tune-Up") == (
        "Tune-Up: needs Repair d8; you have none. Also needs the Edge Grease Monkey."
    )


def test_an_edge_may_be_typed_before_the_one_that_it_needs():
    hero = with_three_edges(skills="Repair d8", edges="Tune-Up, Grease Monkey")
    assert hero.sheet["Edges"] == ["Grease Monkey", "Tune-Up"]


def test_being_human_adds_no_second_edge_but_being_blind_does():
    assert "no Edge is left" in Drafting().refused("edges", "Luck, Fame")
    assert Drafting(hindrances="Blind", edges="Luck, Fame").sheet["Edges"] == ["Luck", "Fame"]


def test_only_a_repeatable_edge_is_taken_twice():
    hero = with_three_edges(edges="Connections, Connections")
    assert hero.sheet["Edges"] == ["Connections", "Connections"]
    assert "already taken" in hero.refused("edges", "Luck, Luck")


def test_menacing_needs_one_of_four_hindrances():
    assert "Bloodthirsty, Mean, Ruthless or Ugly" in Drafting().refused("edges", "Menacing")
    assert Drafting(hindrances="Mean", edges="Menacing").sheet["Edges"] == ["Menacing"]


@pytest.mark.parametrize(
    ("hindrance", "edge", "attributes"),
    [
        ("Bad Luck", "Luck", ""),
        ("Hesitant", "Quick", "Agility d8"),
        ("Hesitant", "Level Headed", "Smarts d8"),
        ("Obese", "Brawny", "Strength d6, Vigor d6"),
        ("Slow (Minor)", "Fleet-Footed", "Agility d6"),
    ],
)
def test_opposites_exclude_each_other_in_either_order(hindrance, edge, attributes):
    why = f"{edge}: cannot go with {hindrance.removesuffix(' (Minor)')}"
    hero = Drafting(attributes=attributes, edges=edge, hindrances=hindrance)
    assert (hero.sheet["Edges"], hero.set_aside) == ([], [why])
    assert hero.refused("edges", edge) == f"{why}."


def test_a_scholar_chooses_a_different_smarts_skill_each_time():
    hero = with_three_edges(skills="Research d8", edges="Scholar (Science)")
    hero.search("edges", "Scholar").choose("edges", "stock", "Scholar")
    subjects = hero.options("edges", "subject0").keys()
    assert {"Academics", "Battle", "Occult"} < subjects
    assert subjects.isdisjoint({"Science", "Driving", "Psionics"})
    hero.choose("edges", "subject0", "Battle")
    assert hero.sheet["Edges"] == ["Scholar (Science)", "Scholar (Battle)"]


def test_a_trademark_weapon_needs_d8_in_that_weapons_own_skill():
    hero = with_three_edges(skills="Fighting d6")
    assert hero.refused("edges", "Trademark Weapon (Knife)") == (
        "Trademark Weapon (Knife): needs Fighting d8; you have d6."
    )
    hero.type("skills", "Shooting d8")
    assert "needs Fighting d8" in hero.refused("edges", "Trademark Weapon (Knife)")
    other = "Trademark Weapon (Glock), Improved Trademark Weapon (Uzi)"
    assert "needs the Edge Trademark Weapon (Uzi)" in hero.refused("edges", other)
    hero.type("edges", other.replace("Uzi", "Glock"))
    assert hero.sheet["Edges"][1] == "Improved Trademark Weapon (Glock (9mm))"


def test_nobody_is_asked_what_an_edge_is_for_when_they_cannot_take_it():
    hero = Drafting(skills="Research d8", edges="Luck").search("edges", "Scholar")
    with pytest.raises(Refusal, match="no Edge is left"):
        hero.choose("edges", "stock", "Scholar")


def test_professional_expert_and_master_follow_one_d12_trait_and_never_raise_it():
    chain = "Professional (Agility), Expert (Agility), Master (Agility)"
    hero = with_three_edges(attributes="Agility d12", skills="Driving d12", edges=chain)
    assert hero.sheet["Edges"] == chain.split(", ")
    assert "Agility d12" in hero.sheet["Attributes"]
    assert "needs Vigor d12; you have d4" in hero.refused("edges", "Professional (Vigor)")
    mixed = "Professional (Agility), Expert (Driving)"
    assert "needs the Edge Professional (Driving)" in hero.refused("edges", mixed)


def test_an_edge_that_loses_its_skill_leaves_its_place_to_the_next():
    hero = Drafting(
        attributes="Agility d10",
        hindrances="Curious",
        perks=["An Edge"],
        skills="Shooting d10, Repair d4, Fighting d6, Driving d10",
        edges="Fancy Driving, Luck",
    )
    hero.type("hindrances", "").type("attributes", "")
    assert hero.sheet["Edges"] == ["Luck"]
    assert "Fancy Driving: needs Driving d10; you have d6" in hero.set_aside


@pytest.mark.parametrize("step", BANNED)
def test_a_ban_is_never_offered_and_is_explained_when_asked_for(step):
    hero = Drafting()
    on_sale = {
        o.label.strip("🔒 ").split(":")[0].split(" (")[0] for o in hero.everything_on_sale(step)
    }
    assert len(on_sale) == {"hindrances": 60, "edges": 139}[step]
    assert on_sale.isdisjoint(BANNED[step])
    for name in BANNED[step]:
        assert hero.refused(step, name.lower()).startswith(f"{name} is banned. ")
        with pytest.raises(Refusal, match=f"{name} is banned. ."):
            hero.search(step, name.lower())


@pytest.mark.parametrize("skill", ["Faith", "Focus", "Psionics", "Spellcasting", "Weird Science"])
def test_an_arcane_skill_is_never_offered_and_is_explained(skill):
    hero = Drafting()
    offers = [*hero.options("skills", "active"), *hero.options("skills", "smarts")]
    assert len(offers) == 28
    assert not any(offer.startswith(skill) for offer in offers)
    assert f"{skill} is banned" in hero.refused("skills", f"{skill} d4")
    assert f"{skill} is banned" in hero.refused("skills", skill)


@pytest.mark.parametrize(
    ("step", "query", "found"),
    [
        ("edges", "wheelman", "Getaway Driver"),
        ("edges", "repair", "Grease Monkey"),
        ("edges", "driving", "Redline"),
        ("edges", "alertnes", "Alertness"),
        ("hindrances", "yellow", "Timid"),
        ("gear", "kevlar", "Kevlar Vest"),
        ("gear", "pistol", "Glock"),
    ],
)
def test_search_finds_by_name_alias_category_or_effect(step, query, found):
    assert any(found in label for label in Drafting().search(step, query).options(step, "stock"))


def test_a_search_with_nothing_to_offer_says_why():
    hero = Drafting(edges="Aristocrat")
    with pytest.raises(Refusal, match="You already have Aristocrat"):
        hero.search("edges", "aristocrat")
    with pytest.raises(Refusal, match="Nothing matches"):
        hero.search("edges", "xyzzy")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({}, {"Pace 6 (run d6)", "Parry 2", "Toughness 4", "Size 0"}),
        ({"skills": "Fighting d8"}, {"Parry 6"}),
        ({"skills": "Fighting d8", "edges": "Block, Improved Block"}, {"Parry 8"}),
        ({"skills": "Fighting d12", "edges": "Weapon Master, Master of Arms"}, {"Parry 10"}),
        ({"attributes": "Agility d6", "edges": "Fleet-Footed"}, {"Pace 8 (run d8)"}),
        ({"attributes": "Strength d6, Vigor d6", "edges": "Brawny"}, {"Size 1", "Toughness 6"}),
        ({"attributes": "Strength d8, Vigor d8", "edges": "Brawler, Bruiser"}, {"Toughness 8"}),
        ({"attributes": "Vigor d8", "gear": "Leather Jacket, Flak Jacket"}, {"Toughness 8 (2)"}),
        ({"gear": "Kevlar Helmet, Kevlar Riding Jeans"}, {"Toughness 4"}),
    ],
)
def test_the_derived_figures_follow_traits_edges_and_torso_armor(typed, expected):
    assert expected <= set(with_three_edges(**typed).sheet["Derived figures"])


@pytest.mark.parametrize(
    ("hindrances", "expected"),
    [
        ("Small", {"Size -1", "Toughness 3"}),
        ("Obese", {"Size 1", "Toughness 5", "Pace 5 (run d4)"}),
        ("Elderly", {"Pace 5 (run d6-1)"}),
        ("Slow (Minor)", {"Pace 5 (run d4)"}),
        ("Slow (Major), Obese", {"Pace 3 (run d4-1)"}),
    ],
)
def test_the_derived_figures_follow_hindrances(hindrances, expected):
    assert expected <= set(Drafting(hindrances=hindrances).sheet["Derived figures"])


def test_size_never_passes_one_even_on_a_sheet_that_no_wizard_would_allow():
    huge = Sheet(dice={"vigor": 6}, hindrances={"obese": "minor"}, edges=[TakenEdge(key="brawny")])
    derived = figures(rule_sets()["savage"].catalogue, huge)
    assert (derived.size, derived.toughness) == (1, 6)
