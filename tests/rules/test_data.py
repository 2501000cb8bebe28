"""The shipped tables hold what the rules name, and a mistake in them stops the start."""

from functools import reduce
from operator import getitem

import pytest

from bot.errors import StartupError
from bot.game.names import fold
from bot.rules.classic.tables import Tables as ClassicTables
from bot.rules.darkfuture.tables import Tables as DarkFutureTables
from bot.rules.packs import read_pack, validate_pack
from bot.rules.registry import rule_sets
from bot.rules.savage.catalogue import Catalogue
from bot.rules.savage.creation import Creation
from bot.rules.vehicles import load_designs

WRITTEN_EDGES = (
    "Defensive Driver, Fancy Driving, Getaway Driver, Grease Monkey, Offensive Driver, "
    "Quick Off the Line, Redline, Sharp Turn, Tune-Up"
)
HOUSE_EDGES = {
    "Background": "Into the Groove, Sponsor, Trademark Vehicle",
    "Combat": "Dirty Tricks, Leadfoot, Pinpoint Striker, Reverse Driving",
    "Social": "Crowd Pleaser, Mentor, One Liner Ace, Vehicular Intimidation",
    "Professional": "Mechanic, Race Car Driver, Stunt Driver",
}
REMOVED = object()


@pytest.fixture
def catalogue():
    return rule_sets()["savage"].catalogue


@pytest.mark.parametrize(
    ("table", "count", "banned"),
    [("skills", 35, 5), ("hindrances", 57 + 4, 1), ("edges", 134 + 9 + 14, 18), ("gear", 65, 0)],
)
def test_the_whole_catalogue_ships_and_no_two_entries_share_a_name(catalogue, table, count, banned):
    entries = getattr(catalogue, table).values()
    assert (len(entries), sum(bool(entry.banned) for entry in entries)) == (count, banned)
    names = [fold(name) for entry in entries for name in (entry.name, *entry.aliases)]
    assert len(set(names)) == len(names)


def test_the_settings_edges_are_there_and_only_the_invented_ones_are_marked_house(catalogue):
    edges = catalogue.edges.values()
    assert set(WRITTEN_EDGES.split(", ")) < {edge.name for edge in edges if not edge.house}
    assert {(edge.category, edge.name, edge.rank) for edge in edges if edge.house} == {
        (category, name, "novice")
        for category, names in HOUSE_EDGES.items()
        for name in names.split(", ")
    }


def test_the_settings_hindrances_are_minor_or_major(catalogue):
    new = {each.name: set(each.grades) for each in catalogue.hindrances.values() if each.house}
    names = ["Adrenaline Junkie", "Crash Fetishist", "Knight Rider", "Road Rage"]
    assert new == {name: {"minor", "major"} for name in names}


def test_dark_future_has_its_four_vehicle_and_four_combat_skills():
    skills = rule_sets()["darkfuture"].tables.skills.values()
    assert {skill.name: skill.type for skill in skills if skill.type != "general"} == {
        **dict.fromkeys(["Drive", "Biker", "Trucker", "Jetcopter"], "vehicle"),
        **dict.fromkeys(["Close Combat", "Gunner", "Handgunner", "Thrown Weapon"], "combat"),
    }


def start(folder, tables):
    if folder == "savage":
        Creation(validate_pack(Catalogue, folder, tables | {"designs": load_designs()}))
    else:
        validate_pack(ClassicTables if folder == "classic" else DarkFutureTables, folder, tables)


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        ("savage/edges/ace/colour", "red", "ace.colour"),
        ("savage/edges/ace/requires/traits", {"agilty": 8}, "ace: there is no trait 'agilty'"),
        ("savage/edges/ace/requires/traits", {"agility": 7}, "ace.requires"),
        ("savage/edges/tune_up/requires/edges", ["oily"], "tune_up: there is no Edge 'oily'"),
        ("savage/hindrances/slow/excludes", ["fast"], "slow: there is no Edge 'fast'"),
        ("savage/hindrances/loyal/minor", REMOVED, "loyal: needs a minor or a major"),
        ("savage/gear/knife/weapon/skill", "stabbing", "knife: there is no"),
        ("savage/gear/knife/cost", -1, "knife.cost"),
        ("savage/numbers/hindrance_points/major", REMOVED, "hindrance_points"),
        ("savage/vehicles/bodies/compact", REMOVED, "bodies: there is no body 'compact'"),
        ("savage/repair/tools/garage", REMOVED, "tools: lacks garage"),
        ("savage/archetypes/pit_boss/build/skills/repair", 4, "pit_boss: Grease Monkey: needs"),
        ("savage/archetypes/pit_boss/build/gear/jetpack", 1, "pit_boss: jetpack"),
        ("savage/archetypes/pit_boss/build/vehicle", REMOVED, "pit_boss: Choose a vehicle"),
        ("savage/gear", REMOVED, "Field required"),
        ("classic/repair/chart/hard", REMOVED, "chart: lacks hard"),
        ("classic/repair/chart/hard", ["X", 12], "chart.hard"),
        ("darkfuture/skills/drive/type", "flying", "drive.type"),
    ],
)
def test_bad_data_stops_the_start_and_names_the_file_and_entry(place, value, named):
    folder, *path = place.split("/")
    tables = read_pack(folder)
    parent = reduce(getitem, path[:-1], tables)
    if value is REMOVED:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    with pytest.raises(StartupError) as error:
        start(folder, tables)
    assert str(error.value).startswith(f"data/{folder}/{path[0]}.toml: {named}")
