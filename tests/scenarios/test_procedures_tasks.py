"""Dramatic Tasks: tokens, cards and rounds."""

from tests.cast import npc, savage
from tests.requesting import Deck, ask, line, manage, now, party, pinged, posted, refused_tap, tap


async def task(table, faces, **options):
    return await ask(table, "Driving", *faces, command="task", **options)


async def test_a_task_has_a_usual_size(table):
    await party(table)
    for options, tokens, rounds in [
        ({"characters": "Max"}, 4, 3),
        ({"characters": "Max", "size": "difficult"}, 6, 4),
        ({"size": "complex"}, 8, 5),
        ({}, 6, 3),
        ({"rounds": 5}, 10, 5),
        ({"tokens": 7, "rounds": 2}, 7, 2),
    ]:
        tracker = await task(table, [2] if "characters" in options else [2, 2], **options)
        assert f"Tokens: 0 of {tokens} · round 1 of {rounds}" in tracker.text


async def test_tokens_add_up_over_the_rounds_until_the_task_is_done(table):
    await party(table)
    deck = Deck()
    tracker = await task(table, deck("K♥", "5♠"), tokens=3)
    assert "K♥" in line(tracker, "Max")
    await tap(table.alice, tracker, 6, 2, 2)
    assert "Tokens: 2 of 3 · round 1" in tracker.text
    await table.restart()
    start = now(table)
    await tap(table.bob, tracker, 1, 1, *deck("A♦", "9♥"))
    assert "Tokens: 1 of 3 · round 2" in tracker.text
    assert "9♥" in line(tracker, "Rex")
    assert pinged(table, start) == [["Alice", "Bob"]]
    await tap(table.bob, posted(table)[-1], 6, 2, 2)
    assert "The task succeeds." in tracker.text
    assert "no roll needed" in line(tracker, "Max")


async def test_an_old_rounds_button_does_not_roll_and_time_runs_out(table):
    await savage(table.alice, "Max")
    deck = Deck()
    tracker = await task(table, deck("2♥"))
    await tap(table.alice, tracker, 4, 2, *deck("3♥"))
    second = posted(table)[-1]
    await tap(table.alice, second, 3, 2, *deck("4♥"))
    for label in ("Roll", "Pass", "Another skill"):
        assert "round 2" in await refused_tap(table.alice, second, label)
    await tap(table.alice, tracker, 4, 2)
    assert "time has run out" in tracker.text
    assert "Tokens: 2 of 4" in tracker.text


async def test_a_club_costs_2_and_failing_on_it_fails_the_task(table):
    await party(table)
    tracker = await task(table, Deck()("9♣", "J♣"))
    assert "fails the whole task" in tracker.text
    await tap(table.alice, tracker, 6, 1, 2)
    assert "5 · Success" in line(tracker, "Max")
    await tap(table.bob, tracker, 5, 2)
    assert "The task fails: Rex failed on a Club." in tracker.text


async def test_a_club_can_be_passed_and_is_never_rolled_in_a_players_absence(table):
    await party(table)
    deck = Deck()
    tracker = await task(table, deck("9♣", "J♣"))
    await tap(table.alice, tracker, label="Pass")
    assert "passed" in line(tracker, "Max")
    await manage(tracker, "Roll the rest", *deck("2♣", "3♦"))
    assert "Tokens: 0 of 6 · round 2" in tracker.text
    assert "fails the whole task" in posted(table)[-1].text


async def test_a_joker_adds_2_and_the_deck_is_shuffled_after_its_round(table):
    await party(table)
    tracker = await task(table, Deck()("Joker", "2♦"))
    assert "4 · Success" in (await tap(table.alice, tracker, 2, 1)).text
    await tap(table.bob, tracker, 2, 1, *Deck()("2♦", "A♠"))
    assert "2♦" in line(tracker, "Max")
    assert "A♠" in line(tracker, "Rex")


async def test_support_takes_both_clubs_and_the_turn_but_cannot_fail_the_task(table):
    await party(table)
    deck = Deck()
    tracker = await task(table, deck("9♣", "J♣"))
    assert "1 · Failure" in (await table.bob.roll("Driving", 5, 2, supports="Max")).text
    assert "supported Max" in line(tracker, "Rex")
    assert "not waiting" in await refused_tap(table.bob, tracker)
    await tap(table.alice, tracker, 6, 1, 2, *deck("2♥", "3♥"))
    await table.bob.roll("Notice", 4, 2, supports="Max")
    assert "Tokens: 1 of 6 · round 2" in tracker.text
    await tap(table.alice, tracker, 3, 2, *deck("4♥", "5♥"))
    assert "Tokens: 2 of 6 · round 3" in tracker.text


async def test_support_is_never_a_free_action_in_a_task(table):
    await party(table)
    tracker = await task(table, Deck()("9♥", "J♥"))
    await tap(table.alice, tracker, 4, 2)
    for helper, ally in [(table.alice, "Rex"), (table.bob, "Max")]:
        assert "Max has had their turn" in await helper.refused(
            "roll", what="Notice", supports=ally
        )


async def test_an_outsiders_support_takes_the_leads_club_and_lapses_with_a_pass(table):
    await party(table)
    deck = Deck()
    tracker = await task(table, deck("9♣"), characters="Max")
    assert "5 · Success" in (await table.bob.roll("Smarts", 7, 2, supports="Max")).text
    await tap(table.alice, tracker, *deck("2♥"), label="Pass")
    assert "3 · Failure" in (await tap(table.alice, tracker, 3, 2, *deck("3♥"))).text


async def test_those_who_leave_after_rolling_are_dealt_no_more_cards(table):
    await party(table)
    await npc(table, "Thug", "savage", "Driving d8")
    deck = Deck()
    tracker = await task(table, [*deck("2♥", "3♥", "4♥"), 4], characters="Max, Rex, Thug")
    await tap(table.alice, tracker, 4, 2)
    await table.alice.run("character retire")
    await table.gm.run("npc remove", name="Thug")
    await tap(table.bob, tracker, 4, 2, *deck("5♥"))
    assert "Tokens: 3 of 9 · round 2" in tracker.text
    assert "0 of 1 answered" in tracker.text
    await table.bob.run("character retire")
    assert "nobody is left" in tracker.text
