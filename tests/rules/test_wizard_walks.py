"""Any walk through any wizard leaves a legal draft that Discord can show.

The judges here are written from the rules, and share no code with the wizard's own.
"""

from contextlib import suppress
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.chat.cards import Dialog
from bot.chat.render.wizard import wizard_card
from bot.chat.sizes import fitted
from bot.errors import Refusal
from bot.game.wizard.draft import OVERVIEW, Draft
from bot.rules.registry import rule_sets
from bot.services.drafts import view_of, wizard_of

ATTRIBUTES = ["agility", "smarts", "spirit", "strength", "vigor"]
CORE = ["athletics", "common_knowledge", "notice", "persuasion", "stealth"]
DICE = [4, 6, 8, 10, 12]
OPPOSITES = [
    ("bad_luck", "luck"),
    ("hesitant", "quick"),
    ("hesitant", "level_headed"),
    ("obese", "brawny"),
    ("slow", "fleet_footed"),
]
PLAUSIBLE = {
    "concept": "Fame|fame|Find my brother|A quiet life",
    "attributes": "Agility d8|Agility d12|Smarts d6|Smarts d10|Strength d6, Vigor d6|Spirit d8",
    "hindrances": "Elderly|Blind|Poverty|Obese|Bad Luck|Curious|Mean|Slow (Major)|Young",
    "skills": "Driving (Bus, Tank) d8|Shooting d12|Athletics d8|Research d8|Repair d10|Faith d4|"
    "French d6|Language (Navajo) d8|Trade (Plumbing) d6|English d10|Navajo|Fighting d8",
    "specializations": "Notice (Sight, Smell, Taste)|Driving (Car, Bus)|Stealth (A, B, C, D)",
    "edges": "Rich|Filthy Rich|Linguist|Brute|Brawny|Sponsor|Luck|Redline|Scholar (French)|Chi|"
    "Trademark Weapon (Glock)|Professional (Agility)|Menacing|Trademark Vehicle (Spitfire)",
    "gear": "Glock|Barrett|Knife x9|Body Armor|Canteen x99|Colt 1911|Small Bullets (50) x2",
    "darkfuture": "Drive 3|Gunner 2|Fast Talk 3|Cooking 1|Mechanic 4|Biker 0|Tracker (general) 2",
}


def judge_classic(sheet, _build, finished):
    assert set(sheet.points) <= {"driver", "cyclist", "gunner", "trucker", "mechanic"}
    assert all(points in (10, 20, 30) for points in sheet.points.values())
    assert sum(sheet.points.values()) <= 30
    assert finished == (sum(sheet.points.values()) == 30)


def judge_darkfuture(sheet, _build, finished):
    assert all(1 <= level <= 3 for level in sheet.levels.values())
    assert sum(sheet.levels.values()) <= 8
    assert finished == (sum(sheet.levels.values()) == 8)


def judge_savage(sheet, build, finished):
    """From the sheet alone: whatever is over a budget must be paid for with Hindrance points."""
    book = rule_sets()["savage"].catalogue
    edges = [edge.key for edge in sheet.edges]
    assert set(sheet.dice.values()) <= set(DICE)
    assert {*ATTRIBUTES, *CORE} <= set(sheet.dice)
    assert "young" not in sheet.hindrances
    assert all(getattr(book.hindrances[key], how) for key, how in sheet.hindrances.items())
    earned = sum(2 if how == "major" else 1 for how in sheet.hindrances.values())
    steps = sum(DICE.index(sheet.dice[name]) for name in ATTRIBUTES)
    specializing = [t for t in sheet.dice if t not in ATTRIBUTES and ":" not in t]
    assert sorted(sheet.specializations) == sorted(specializing)
    assert all(len(set(names)) == len(names) > 0 for names in sheet.specializations.values())
    extras = sum(len(names) - 1 for names in sheet.specializations.values())
    owed = [
        2 * (steps - 5),
        2 * (len(edges) - 1 - ("blind" in sheet.hindrances)),
        skill_points(book, sheet, edges) - 15,
        (extras - 5 + 1) // 2,
    ]
    assert sum(max(points, 0) for points in owed) <= earned <= 4
    for edge in sheet.edges:
        judge_edge(book, sheet, edge)
    assert not any(flaw in sheet.hindrances and edge in edges for flaw, edge in OPPOSITES)
    money = 2500 if "filthy_rich" in edges else 1500 if "rich" in edges else 500
    money //= 2 if "poverty" in sheet.hindrances else 1
    assert 0 <= sheet.money == money - sum(book.gear[k].cost * n for k, n in sheet.gear.items())
    assert all(quantity > 0 for quantity in sheet.gear.values())
    assert finished == bool(build.vehicle)
    if sheet.vehicle:
        assert book.designs[sheet.vehicle].cost <= (20_000 if "sponsor" in edges else 15_000)


def skill_points(book, sheet, edges):
    """The least that these skills can have cost."""
    gifts = [8, *[6] * (sheet.dice["smarts"] // 2 * ("linguist" in edges)), 4]
    spoken = sorted((t for t in sheet.dice if t.startswith("language:")), key=sheet.dice.get)
    assert len(spoken) >= len(gifts)
    free = dict.fromkeys(CORE, 4) | dict(zip(reversed(spoken), gifts, strict=False))
    cost = dict.fromkeys(ATTRIBUTES, 0)
    for trait in sheet.dice.keys() - ATTRIBUTES:
        skill = book.skills[trait.partition(":")[0]]
        assert not skill.banned
        assert sheet.dice[trait] >= free.get(trait, 0)
        linked = "strength" if trait == "athletics" and "brute" in edges else skill.attribute
        for die in range(free.get(trait, 2) + 2, sheet.dice[trait] + 1, 2):
            cost[linked] += 2 if die > sheet.dice[linked] else 1
    return sum(cost.values()) - (min(cost["smarts"], 5) if "elderly" in sheet.hindrances else 0)


def judge_edge(book, sheet, taken):
    edge = book.edges[taken.key]
    needs, held = edge.requires, [(each.key, each.subject) for each in sheet.edges]
    assert not edge.banned
    assert bool(edge.subject) == bool(taken.subject)
    assert edge.repeatable or [key for key, _ in held].count(taken.key) == 1
    assert not taken.subject or held.count((taken.key, taken.subject)) == 1
    assert all(sheet.dice.get(trait, 0) >= die for trait, die in needs.traits.items())
    either = [sheet.dice.get(trait, 0) >= die for trait, die in needs.any_trait.items()]
    assert any(either or [True])
    assert all((key, taken.subject) in held for key in needs.edges)
    assert not needs.any_hindrance or set(needs.any_hindrance) & set(sheet.hindrances)
    if taken.key == "trademark_weapon":
        assert sheet.dice[book.gear[taken.subject].weapon.skill] >= 8
    if taken.key == "professional":
        assert sheet.dice[taken.subject] == 12


JUDGES = {"classic": judge_classic, "darkfuture": judge_darkfuture, "savage": judge_savage}


def sheet_of(draft):
    return rule_sets()[draft.rules].sheet_of(wizard_of(draft).choices)


def judge(draft):
    wizard, finished = wizard_of(draft), False
    with suppress(Refusal):
        finished = wizard.finished() is not None
    JUDGES[draft.rules](sheet_of(draft), wizard.choices, finished)


def assert_discord_can_show(draft, notice):
    view = view_of(draft, notice)
    card = wizard_card(view)
    assert sum(map(len, card.embeds)) <= 6_000
    assert not any(embed.footer for embed in fitted(card.embeds))
    assert len(card.rows) <= 5
    for row in card.rows:
        assert 1 <= len(row) <= 5
        for component in (each.to_component_dict() for each in row):
            values = [option["value"] for option in component.get("options", ())]
            assert len(set(values)) == len(values) <= 25
            assert all(1 <= len(value) <= 100 for value in (*values, component["custom_id"]))
    for form in view.screen.page.forms:
        for label in Dialog("", form.label, form.blanks).modal().children:
            assert len(label.component.default or "") <= label.component.max_length <= 4_000
            assert len(label.component.placeholder or "") <= 100


def assert_prefilled_forms_change_nothing(draft):
    wizard = wizard_of(draft)
    for form in wizard.screen().page.forms:
        if form.key == "search":
            continue
        shown = {blank.key: blank.value for blank in form.blanks}
        assert wizard.submit(wizard.step, form.key, shown).profile == draft.profile
        spaced = wizard.submit(wizard.step, form.key, {k: f"{v} " for k, v in shown.items()})
        assert in_any_order(spaced) == in_any_order(draft)


def in_any_order(draft):
    sections = wizard_of(draft).screen().sheet
    return {section.title: sorted(line.text for line in section.lines) for section in sections}


def some_text(draw, wizard, blank):
    phrases = PLAUSIBLE.get(wizard.draft.rules) or PLAUSIBLE[wizard.step]
    plausible = st.lists(st.sampled_from(phrases.split("|")), max_size=3).map(", ".join)
    added = plausible.map(lambda text: f"{blank.value}, {text}")
    return draw(plausible | added | st.just(blank.value) | st.text(max_size=20))[: blank.length]


def act(draw, wizard):
    screen = wizard.screen()
    menus = [menu for menu in screen.page.menus if menu.options]
    kinds = ["go", *["menu"] * 2 * bool(menus), *["form"] * 2 * bool(screen.page.forms)]
    match draw(st.sampled_from(kinds)):
        case "menu":
            menu = draw(st.sampled_from(menus))
            values = st.sampled_from([option.value for option in menu.options])
            sizes = {"max_size": 4} if menu.many else {"min_size": 1, "max_size": 1}
            return wizard.choose(menu.key, draw(st.lists(values, unique=True, **sizes)))
        case "form":
            form = draw(st.sampled_from(screen.page.forms))
            values = {blank.key: some_text(draw, wizard, blank) for blank in form.blanks}
            return wizard.submit(wizard.step, form.key, values)
    return wizard.go(draw(st.sampled_from([*screen.steps, OVERVIEW])))


def starts(rules):
    """An empty draft, and for savage the archetypes too, where every change upsets something."""
    blank = Draft(rules=rules)
    keys = rule_sets()[rules].catalogue.archetypes if rules == "savage" else ()
    return [blank, *(wizard_of(blank).choose("archetype", [key]) for key in keys)]


@pytest.mark.parametrize(("rules", "length"), [("classic", 5), ("darkfuture", 8), ("savage", 30)])
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_walk_leaves_a_legal_draft_that_discord_can_show(rules, length, data):
    draft = data.draw(st.sampled_from(starts(rules)))
    for _ in range(length):
        notice = ""
        try:
            draft = Draft.model_validate_json(act(data.draw, wizard_of(draft)).model_dump_json())
        except Refusal as refusal:
            notice = str(refusal)
        judge(draft)
        assert_discord_can_show(draft, notice)
        assert_prefilled_forms_change_nothing(draft)


@pytest.mark.parametrize("draft", starts("savage")[1:])
def test_each_archetype_is_legal_and_spends_every_point(draft):
    judge(draft)
    assert [budget.left for budget in wizard_of(draft).screen().budgets] == [0] * 5
    assert sum(2 if how == "major" else 1 for how in sheet_of(draft).hindrances.values()) == 4


def test_exactly_the_35_classic_builds_can_be_finished():
    blank = wizard_of(Draft(rules="classic"))
    values = [option.value for option in blank.screen().page.menus[0].options]
    builds = set()
    for count in range(5):
        for ticked in combinations(values, count):
            with suppress(Refusal):
                points = wizard_of(blank.choose("skills", ticked)).finished().points
                builds.add(frozenset(points.items()))
    skills = ["driver", "cyclist", "gunner", "trucker", "mechanic"]
    tens = combinations_with_replacement(skills, 3)
    assert builds == {frozenset((s, 10 * three.count(s)) for s in three) for three in tens}
    assert len(builds) == 35
