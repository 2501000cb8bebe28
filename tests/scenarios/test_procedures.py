"""Opposed rolls, Tests, Support, group rolls and Quick Encounters."""

from tests.cast import classic, darkfuture, npc, savage
from tests.requesting import ask, line, manage, now, party, pinged, posted, refused_tap, swap, tap


async def oppose(table, what, *faces, actor="Max", defender="Rex", **options):
    return await ask(
        table, what, *faces, command="opposed", actor=actor, defender=defender, **options
    )


async def test_the_defender_wins_a_tie_whoever_taps_first(table):
    await party(table)
    tracker = await oppose(table, "Driving", mod=1, defender_mod=2)
    card = await tap(table.bob, tracker, 3, 2)
    assert "Total 5" in card.text
    assert "Success" not in card.text
    assert "wins" not in tracker.text
    await table.alice.roll("Driving", 4, 2)
    assert "Rex wins." in tracker.text


async def test_an_actor_who_misses_4_spares_the_defender_a_roll(table):
    await party(table)
    tracker = await oppose(table, "Stealth", against="Notice")
    await tap(table.alice, tracker, 3, 2)
    assert "Max fails." in tracker.text
    assert "no roll needed" in line(tracker, "Rex")
    assert tracker.buttons == ["GM"]


async def test_an_npc_defends_after_the_actor_and_acts_at_once(table):
    await party(table)
    await npc(table, "Thug", "savage", "Driving d8")
    start = now(table)
    tracker = await oppose(table, "Driving", defender="Thug")
    await tap(table.alice, tracker, 6, 3, 2, 5)
    assert "Max wins with 1 raise." in tracker.text
    tracker = await oppose(table, "Driving", 7, actor="Thug")
    await tap(table.bob, tracker, 1, 1)
    assert "Critical Failure" in line(tracker, "Rex")
    assert "Thug wins with 1 raise." in tracker.text
    assert "Thug fails." in (await oppose(table, "Driving", 3, actor="Thug")).text
    assert pinged(table, start) == [["Alice"], ["Bob"]]


async def test_a_test_is_resisted_by_the_linked_attribute(table):
    await party(table)
    tracker = await oppose(table, "Fighting", test=True, mod=2)
    assert "Rex Agility" in line(tracker, "Rex")
    await tap(table.alice, tracker, 3, 2)
    await tap(table.bob, tracker, 4, 2)
    assert "Rex is Distracted or Vulnerable" in tracker.text
    assert "Shaken" not in tracker.text
    tracker = await oppose(table, "Notice", test=True, mod=2)
    await tap(table.alice, tracker, 5, 2)
    await table.bob.roll("Smarts", 3, 2)
    assert "and Shaken" in tracker.text


async def test_the_other_rule_sets_compare_totals(table):
    await darkfuture(table.alice, "Max")
    await darkfuture(table.bob, "Rex")
    for faces, conclusion in [((6, 2), "Max wins."), ((2, 3), "Rex wins."), ((2, 2), "A tie.")]:
        tracker = await oppose(table, "Drive", mod=-3, defender_mod=-3)
        await tap(table.alice, tracker, faces[0])
        await tap(table.bob, tracker, faces[1])
        assert conclusion in tracker.text
    await classic(table.alice, "Cy")
    await npc(table, "Thug", "classic", "Gunner 1")
    tracker = await oppose(table, "Gunner", actor="Cy", defender="Thug")
    await tap(table.alice, tracker, 6, 6, 2, 1)
    assert "Cy wins." in tracker.text
    for options, cause in [
        ({"defender": "Max"}, "same rule set"),
        ({"defender": "Cy"}, "two characters"),
        ({"defender": "Thug", "test": True}, "savage"),
        ({"defender": "Thug", "against": "2d6"}, "from each sheet"),
    ]:
        assert cause in await table.gm.refused("gm opposed", actor="Cy", what="Gunner", **options)


async def test_support_helps_one_roll(table):
    await party(table)
    for faces, said, total in [
        ((4, 2), "adds +1", 4),
        ((6, 2, 2), "adds +2", 5),
        ((1, 1), "adds -2", 1),
        ((3, 2), "does nothing", 3),
    ]:
        assert said in (await table.bob.roll("Notice", *faces, supports="max")).text
        assert "already" in await table.bob.refused("roll", what="Notice", supports="Max")
        await table.alice.roll("2d6", 1, 2)
        assert f"Total {total} " in (await table.alice.roll("Driving", 3, 2)).text
    assert "Total 3 " in (await table.alice.roll("Driving", 3, 2)).text
    assert "another" in await table.alice.refused("roll", what="Notice", supports="Max")
    assert "trait roll" in await table.bob.refused("roll", what="2d6", supports="Max")


async def test_support_stops_at_4_except_for_strength(table):
    await savage(table.alice, "Max")
    for name in "ABC":
        await npc(table, name, "savage", "Notice d10")
    for trait, total in [("Driving", 7), ("Strength", 9)]:
        for name in "ABC":
            await table.gm.roll("Notice", 8, character=name, supports="Max")
        tracker = await ask(table, trait)
        assert f"Total {total} " in (await tap(table.alice, tracker, 3, 2)).text


async def test_a_group_of_extras_rolls_with_a_wild_die(table):
    await savage(table.alice, "Max")
    await npc(table, "Thugs", "savage", "Notice d8")
    group = {"what": "Notice", "group": True}
    card = await table.gm.run_with((2, 5), "gm roll", character="Thugs", **group)
    assert "5 · Success" in card.text
    assert "not a Wild Card" in await table.gm.refused("gm roll", character="Max", **group)
    tracker = await oppose(table, "Notice", defender="Thugs")
    await table.gm.run_with((2, 5), "gm roll", character="Thugs", **group)
    assert "5" in line(tracker, "Thugs")


async def test_a_raise_makes_up_for_a_failure_in_a_quick_encounter(table):
    await party(table)
    tracker = await ask(table, "Driving", command="encounter", mod=-1, dangerous=True)
    await swap(table.alice, tracker, "Smarts", 8, 1, 2)
    assert "2 of 2" in tracker.text
    assert "wins" not in tracker.text
    await tap(table.bob, tracker, 4, 2)
    assert "The party wins." in tracker.text
    assert "unhurt" in line(tracker, "Max")
    assert "1 Wound" in line(tracker, "Rex")


async def test_a_skipped_player_does_not_count_against_the_party(table):
    await party(table)
    tracker = await ask(table, "Driving", command="encounter")
    await tap(table.alice, tracker, 4, 2)
    assert "not waiting" in await refused_tap(table.alice, tracker)
    await manage(tracker, "Skip the rest")
    assert "The party wins." in tracker.text
    assert "Fatigue" not in tracker.text


async def test_encounters_and_tasks_are_savage_only(table):
    await classic(table.alice, "Max")
    for command in ("gm encounter", "gm task"):
        assert "Savage Worlds" in await table.gm.refused(command, what="Gunner")


async def test_support_helps_only_the_first_attempt_at_a_repair(table):
    await party(table)
    await table.bob.roll("Notice", 4, 2, supports="Max")
    # Grease Monkey and the hand kit cancel out.
    card = await table.alice.run_with((2, 1, 3, 1), "repair", attempts=2)
    assert "3 · Failure (+1 Support)" in card.text
    assert card.text.count("3 · Failure") == 2


async def test_the_log_credits_an_npcs_answer_to_the_bot(table):
    await party(table)
    await npc(table, "Thug", "savage", "Notice d8")
    await tap(table.alice, await oppose(table, "Notice", defender="Thug"), 5, 2, 3)
    assert "by the bot" in (await table.alice.run("log", number=2)).text


async def test_defensive_driver_counts_only_for_the_defender_and_the_ending_is_posted(table):
    await savage(table.alice, "Max", "Night Courier")
    await savage(table.bob, "Rex", "Night Courier")
    tracker = await oppose(table, "Driving")
    assert "+2 Defensive Driver" not in (await tap(table.alice, tracker, 6, 2)).text
    assert "+2 Defensive Driver" in (await tap(table.bob, tracker, 4, 2)).text
    assert posted(table)[-1].text.splitlines()[:2] == ["Opposed roll", "Rex wins."]
