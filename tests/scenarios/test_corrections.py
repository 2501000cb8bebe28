"""Correcting a modifier or a target: the dice stand, and all that hung on the roll follows."""

from tests.cast import darkfuture, npc, savage
from tests.requesting import (
    Deck,
    ask,
    change_terms,
    line,
    now,
    party,
    pinged,
    posted,
    refused_tap,
    swap,
    tap,
)


async def test_a_correction_judges_the_same_dice_in_public(table):
    await savage(table.alice, "Max")
    await table.alice.roll("Repair", 3, 2, mod=-2)
    thrown = table.rows("SELECT * FROM rolls")
    card = await table.gm.run("gm correct", roll=1, mod=3)
    assert not card.private
    for part in ("8 · Success with 1 raise", "+2 Grease Monkey", "As rolled: 3 · Failure"):
        assert part in card.text
    card = await table.gm.run("gm correct", roll=1, tn=9)
    assert "Total 8 against 9" in card.text
    assert "As rolled: 3 · Failure, against 4" in card.text
    assert "Total 8 against 9" in (await table.bob.run("log", number=1)).text
    assert table.rows("SELECT * FROM rolls") == thrown
    assert "as it is" in await table.gm.refused("gm correct", roll=1, tn=9)
    assert "no roll #2" in await table.gm.refused("gm correct", roll=2, mod=1)
    assert "GM" in await table.alice.refused("gm correct", roll=1, mod=9)


async def test_no_correction_mends_a_critical_failure_or_gives_a_chart_a_target(table):
    await savage(table.alice, "Max")
    await darkfuture(table.bob, "Rex")
    await table.alice.roll("Notice", 1, 1)
    assert "10 · Critical Failure" in (await table.gm.run("gm correct", roll=1, mod=9)).text
    await table.bob.roll("Drive", 2)
    assert "no target number" in await table.gm.refused("gm correct", roll=2, tn=3)
    assert "6 · Success" in (await table.gm.run("gm correct", roll=2, mod=1)).text


async def test_ace_cancels_whatever_penalty_the_correction_leaves(table):
    await savage(table.alice, "Max", "Arena Rookie")
    await table.alice.roll("Driving", 5, 2)
    for mod, total in [(-1, 5), (-3, 4), (1, 6)]:
        assert f"Total {total} " in (await table.gm.run("gm correct", roll=1, mod=mod)).text


async def test_a_roller_asks_with_one_tap_and_the_gm_corrects_from_the_plea(table):
    await party(table)
    card = await table.alice.roll("Notice", 3, 2, mod=-1)
    assert "Only whoever" in await refused_tap(table.bob, card, "Correction")
    plea = await card.click("Correction")
    assert "already" in await refused_tap(table.alice, card, "Correction")
    assert "roll #1" in (await table.gm.run("todo")).text
    form = await tap(table.gm, plea, label="Correct")
    assert form.values == {"mod": "-1", "tn": "4"}
    assert (await form.submit(mod="lots")).is_refusal
    form = await tap(table.gm, card, label="Correction")
    await table.restart()
    assert "4 · Success" in (await form.submit(mod="+1")).text
    assert "Corrected" in plea.text
    assert plea.buttons == []


async def test_a_plea_can_be_left_to_stand(table):
    await savage(table.alice, "Max")
    plea = await (await table.alice.roll("Notice", 3, 2)).click("Correction")
    assert "GM" in await refused_tap(table.alice, plea, "Let it stand")
    await tap(table.gm, plea, label="Let it stand")
    assert "Left to stand" in plea.text
    assert "3 · Failure" in (await table.alice.run("log", number=1)).text


async def test_an_npcs_roll_is_not_the_players_whose_tap_set_it_off(table):
    await savage(table.alice, "Max")
    await npc(table, "Thug", "savage", "Notice d8")
    tracker = await ask(table, "Notice", command="opposed", actor="Max", defender="Thug")
    await tap(table.alice, tracker, 5, 2, 7)
    assert "Only whoever" in await refused_tap(table.alice, posted(table)[-2], "Correction")


async def test_new_terms_reach_those_who_have_rolled_and_those_who_have_not(table):
    await party(table)
    tracker = await ask(table, "Notice", mod=-2)
    plea = await (await table.alice.roll("Notice", 4, 2, mod=1)).click("Correction")
    assert "as it is" in (await change_terms(tracker)).text
    await change_terms(tracker, mod="0", tn="5")
    assert "5 · Success" in line(tracker, "Max")
    assert "corrected" in line(tracker, "Max")
    assert "Corrected" in plea.text
    assert "Total 4 against 5" in (await tap(table.bob, tracker, 4, 2)).text


async def test_a_new_modifier_for_all_leaves_one_rolls_corrected_target(table):
    await savage(table.alice, "Max")
    tracker = await ask(table, "Notice", tn=8)
    await tap(table.alice, tracker, 4, 2)
    await table.gm.run("gm correct", roll=1, tn=5)
    await change_terms(tracker, mod="1")
    assert "5 · Success" in line(tracker, "Max")


async def test_a_new_target_for_all_passes_over_a_roll_on_a_chart(table):
    await darkfuture(table.alice, "Max")
    await darkfuture(table.bob, "Rex")
    tracker = await ask(table, "Gunner", tn=9)
    await swap(table.alice, tracker, "Drive", 2)
    await tap(table.bob, tracker, 2)
    await change_terms(tracker, tn="5")
    assert line(tracker, "Max").endswith("5 · Failure, roll #1 (with Drive)")
    assert "5 · Success" in line(tracker, "Rex")


async def test_an_encounters_tally_follows_a_correction(table):
    await party(table)
    tracker = await ask(table, "Driving", command="encounter", dangerous=True)
    await tap(table.alice, tracker, 4, 2)
    await tap(table.bob, tracker, 3, 2)
    assert "The party loses." in tracker.text
    await table.gm.run("gm correct", roll=2, mod=1)
    assert "The party wins." in tracker.text
    assert "1 Fatigue" in line(tracker, "Rex")


async def test_a_defender_who_was_spared_is_asked_once_the_actor_reaches_4(table):
    await party(table)
    tracker = await ask(table, "Driving", command="opposed", actor="Max", defender="Rex")
    await tap(table.alice, tracker, 3, 2)
    assert "no target number" in await table.gm.refused("gm correct", roll=1, tn=3)
    start = now(table)
    await table.gm.run("gm correct", roll=1, mod=2)
    assert pinged(table, start) == [["Bob"]]
    await tap(table.bob, tracker, 4, 2)
    assert "Max wins." in tracker.text


async def test_a_task_goes_on_when_a_correction_takes_its_ending_away(table):
    await party(table)
    deck = Deck()
    tracker = await ask(table, "Driving", *deck("9♣", "2♥"), command="task", tokens=2)
    await tap(table.alice, tracker, 5, 2)
    assert "The task fails" in tracker.text
    await table.gm.run("gm correct", roll=1, mod=1)
    await tap(table.bob, tracker, 4, 2)
    assert "The task succeeds." in tracker.text
    await table.gm.run_with(deck("3♥", "4♥"), "gm correct", roll=2, mod=-1)
    assert "Tokens: 1 of 2 · round 2" in tracker.text
    assert "Roll" in tracker.buttons


async def test_corrected_support_shows_on_the_task_and_counts_as_corrected(table):
    await party(table)
    tracker = await ask(table, "Driving", *Deck()("9♥", "2♥"), command="task", rounds=1)
    await table.bob.roll("Notice", 3, 2, supports="Max")
    await table.gm.run("gm correct", roll=1, mod=1)
    assert "4 · Success" in line(tracker, "Rex")
    assert "4 · Success" in (await tap(table.alice, tracker, 3, 2)).text
