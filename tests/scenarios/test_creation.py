"""From a bare /character create to a named character, within the promised interactions."""

import re

import pytest

ARCHETYPES = [
    "Arena Rookie",
    "Pit Boss",
    "Night Courier",
    "Convoy Gunner",
    "Badlands Biker",
    "Circuit Fixer",
]


async def begin(person, rules):
    start = await person.run("character create")
    return await start.click(next(label for label in start.buttons if label.startswith(rules)))


async def finish(wizard, name="Mad Maxine"):
    sheet = await (await wizard.click("Finish")).submit(name=name)
    assert "now your active character" in sheet.text
    assert name in sheet.text
    return sheet


async def play(wizard, *moves):
    """A move is a button's label, or a menu's prompt and what to tap in it."""
    for move in moves:
        wizard = await (wizard.click(move) if isinstance(move, str) else wizard.choose(*move))
        assert "⚠️" not in wizard.text, move
    return wizard


def unspent(wizard):
    return re.findall(r"^(?!Vehicle).*: [1-9]\d* of \d+$", wizard.text, re.MULTILINE)


async def test_a_classic_character_takes_five_interactions(table):
    wizard = await begin(table.alice, "Classic")
    assert "Gunner untrained: -3 to hit" in wizard.text
    assert "Cyclist untrained: handling class -3" in wizard.text
    assert "+2 to hit" in wizard.options("Tick")["Gunner Level 2 · 30 points"]
    sheet = await finish(await wizard.choose("Tick", "Trucker Level 1", "Gunner Level 0"))
    assert "Trucker Level 1: +1 to reflex rolls" in sheet.text
    assert table.alice.interactions <= 5


async def test_classic_points_can_be_neither_overspent_nor_left(table):
    wizard = await (await begin(table.alice, "Classic")).choose("Tick", "Driver Level 1")
    wizard = await wizard.choose("Tick", "Gunner Level 1")
    assert "Gunner Level 1: costs 20 points, and the others leave 10" in wizard.text
    assert "Spend the last 10 skill points" in (await wizard.click("Finish")).text


async def test_a_dark_future_character_mixes_menus_with_a_skill_of_their_own(table):
    wizard = await (await begin(table.alice, "Dark Future")).type("fast talk 2")
    wizard = await play(wizard, ("Vehicle", "Jetcopter 3"), ("Combat", "Handgunner 2"))
    assert "Spend the last 1 level" in (await wizard.click("Finish")).text
    sheet = await finish(await wizard.choose("General", "Fast talk 3"))
    assert "Jetcopter 3" in sheet.text
    assert "Handgunner 2: +2 to hit" in sheet.text
    assert "General skills\nFast talk 3" in sheet.text


@pytest.mark.parametrize(
    ("levels", "cause"),
    [("Drive 4", "stops at level 3"), ("Drive 3, Biker 3, Gunner 3", "the others leave 2")],
)
async def test_dark_future_gives_eight_levels_and_three_at_most_in_one(table, levels, cause):
    wizard = await (await begin(table.alice, "Dark Future")).type(levels)
    assert cause in wizard.text
    assert "Levels: 8 of 8" in wizard.text


@pytest.mark.parametrize("archetype", ARCHETYPES)
async def test_an_archetype_takes_five_interactions_and_can_be_edited(table, archetype):
    wizard = await (await begin(table.alice, "Savage")).choose("Take a ready-made", archetype)
    assert "legal and ready" in wizard.text
    await finish(wizard)
    assert table.alice.interactions <= 5

    wizard = await table.alice.run("character edit")
    wizard = await play(wizard, ("Change a step", "Step 10"), ("Choose", "Killer Kart"), "Save")
    assert "Killer Kart: Size 3" in wizard.text


FULL_SHEET = [
    "Driven by: Fame, Revenge",
    "Agility d8 · Smarts d6 · Spirit d6 · Strength d4 · Vigor d6",
    "Pace 6 (run d6) · Parry 5 · Toughness 6 (1) · Size 0",
    "Driving (Car, Motorcycle, Truck) d8",
    "Shooting (Vehicle Guns, Pistol, Rifle) d8",
    "Overconfident (Major)",
    "Loyal (Minor)",
    "Wanted (Minor)",
    "Ace: ",
    "Redline: ",
    "Glock (9mm) · Leather Jacket · First Aid Kit · Crowbar · Medium Bullets (50) · Cash: $160",
    "Spitfire: Size 3, Handling +1, 90 mph, Toughness 14 (6)",
]


async def assert_full_and_finish(wizard):
    assert unspent(wizard) == []
    sheet = await finish(wizard)
    assert [line for line in FULL_SHEET if line not in sheet.text] == []


async def test_a_full_savage_character_takes_45_interactions_by_menus_alone(table):
    wizard = await play(
        await begin(table.alice, "Savage"),
        ("Motivations", "Fame", "Revenge"),
        "Next",
        ("Raise", "Agility", "Smarts", "Spirit", "Vigor"),
        ("Raise", "Agility"),
        "Next",
        ("Browse", "Browse: Temper"),
        ("Take", "Overconfident"),
        ("Browse", "Browse: Principles"),
        ("Take", "Loyal"),
        ("Browse", "Browse: Trouble"),
        ("Take", "Wanted (Minor)"),
        ("Spend", "An Edge", "A skill point", "2 specializations"),
        "Next",
        ("Raise Agility", "Driving", "Shooting", "Fighting", "Athletics", "Stealth"),
        ("Raise Agility", "Driving", "Shooting", "Fighting"),
        ("Raise Agility", "Driving", "Shooting"),
        ("Raise Smarts", "Repair", "Notice", "Taunt", "Healing"),
        ("Raise Smarts", "Repair", "Taunt"),
        "Next",
        (
            "Tick",
            *("Driving (Motorcycle)", "Driving (Truck)", "Shooting (Pistol)", "Shooting (Rifle)"),
            "Athletics (Climbing)",
        ),
        ("Browse", "Browse: Fighting"),
        ("Tick", "Fighting (Knife)", "Repair (Weapons)"),
        "Next",
        ("Take", "Redline"),
        ("Browse", "Browse: Professional"),
        ("Take", "Ace"),
        "Next",
        ("Browse", "Browse: Pistols"),
        ("Buy", "Glock"),
        ("Browse", "Browse: Armor"),
        ("Buy", "Leather Jacket"),
        ("Browse", "Browse: Equipment"),
        ("Buy", "First Aid Kit", "Crowbar"),
        ("Browse", "Browse: Ammunition"),
        ("Buy", "Medium Bullets"),
        "Next",
        ("Choose", "Spitfire"),
    )
    await assert_full_and_finish(wizard)
    assert table.alice.interactions <= 45


async def test_the_same_character_takes_25_interactions_with_typed_shortcuts(table):
    wizard = await begin(table.alice, "Savage")
    wizard = await play(wizard, ("Motivations", "Fame", "Revenge"), "Next")
    wizard = await play(await wizard.type("Agility d8, Smarts d6, Spirit d6, Vigor d6"), "Next")
    wizard = await wizard.type("Overconfident, Loyal, Wanted (Minor)")
    wizard = await play(wizard, ("Spend", "An Edge", "A skill point", "2 specializations"), "Next")
    wizard = await wizard.type(
        "Driving (Car, Motorcycle, Truck) d8, Shooting (Vehicle Guns, Pistol, Rifle) d8, "
        "Fighting (Unarmed, Knife) d6, Athletics (Running, Climbing) d6, Stealth d6, "
        "Repair (Engines, Weapons) d6, Notice d6, Taunt d6, Healing d4"
    )
    wizard = await (await play(wizard, "Next", "Next")).type("Redline, Ace")
    wizard = await (await wizard.click("Next")).type(
        "Glock, Leather Jacket, First Aid Kit, Crowbar, Medium Bullets"
    )
    await assert_full_and_finish(await play(wizard, "Next", ("Choose", "Spitfire")))
    assert table.alice.interactions <= 25


def longest(number):
    return f"{'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[number]}{'w' * 28}{'abcdefghijklmnopqrstuvwxyz'[number]}"


CHEAP_GEAR = (
    "Knife, Survival Knife, Switchblade, Baton, Brass Knuckles, Hand Axe, Derringer, Ruger, "
    "Frag Grenade, Smoke Grenade, Stun Grenade, Stun Gun, Pepper Spray, Leather Jacket, "
    "Leather Riding Chaps, Motorcycle Helmet, Flak Jacket, Kevlar Helmet, First Aid Kit, "
    "Medic Kit, Backpack, Bedroll, Canteen, Crowbar, Flashlight, Goggles, Nylon Rope, "
    "Small Bullets, Medium Bullets, Large Bullets, Shotgun Shells, Police Revolver, "
    "Pump Shotgun, Double-Barrel Shotgun, Sawed-Off Shotgun, Kevlar Riding Jeans, Toolkit"
)
BOUGHT_SKILLS = (
    "Academics, Battle, Electronics, Gambling, Healing, Research, Survival, Boating, Demolitions, "
    "Driving, Fighting, Intimidation, Performance, Piloting, Riding, Shooting, Thievery, Science, "
    "Hacking, Repair"
)


async def test_the_largest_savage_sheet_shows_whole_everywhere(table):
    # The name, notes and concept are all markup, which doubles in length when it is escaped.
    name, notes, concept = "_" * 49 + "Z", "|" * 499 + "Z", "~" * 149 + "Z"
    motivations = ", ".join(map(longest, range(8)))
    bought = BOUGHT_SKILLS.split(", ")
    skills = [*bought, "Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth"]
    known = {skill: longest(number) for number, skill in enumerate(skills)}
    known["Shooting"] = ", ".join(map(longest, range(6)))

    wizard = await table.alice.run("character create", rules="savage", name=name)
    form = await wizard.click("Write a concept")
    wizard = await play(await form.submit(concept=concept, motivations=motivations), "Next", "Next")
    wizard = await wizard.type("Elderly, Hard of Hearing (Major)")
    wizard = await play(wizard, ("Spend", "An Edge"), "Next")
    form = await wizard.click("Languages")
    wizard = await form.submit(native=longest(0), second=longest(1))
    wizard = await play(await wizard.type(" d4, ".join(bought) + " d4"), "Next")
    wizard = await wizard.type("\n".join(f"{skill} ({names})" for skill, names in known.items()))
    wizard = await (await wizard.click("Next")).type("Rich, Filthy Rich")
    wizard = await (await wizard.click("Next")).type(CHEAP_GEAR)
    wizard = await play(wizard, "Next", ("Choose", "Spitfire"), "Overview")
    wizard = await (await wizard.click("Name and notes")).submit(notes=notes)

    whole = [name, concept, motivations, longest(1), "Filthy Rich", "Spitfire"]
    whole += [f"{skill} ({names}) d4" for skill, names in known.items()]
    whole += CHEAP_GEAR.split(", ")
    wizard = await wizard.choose("Change a step", "Steps 1–2")
    while True:
        assert [part for part in whole if part not in wizard.text] == []
        if "Next" not in wizard.buttons:
            break
        wizard = await wizard.click("Next")
    await wizard.click("Finish")
    sheet = await table.alice.run("character sheet")
    assert [part for part in (*whole, notes) if part not in sheet.text] == []
