"""Asking for a roll, and what counts as its answer."""

from tests.cast import classic, darkfuture, npc, savage
from tests.requesting import ask, line, now, party, pinged, posted, refused_tap, swap, tap


async def test_one_message_stays_true_as_the_party_answers(table):
    await party(table)
    start = now(table)
    tracker = await ask(table, "driving", reason="Black ice", mod=-1, tn=3)
    for part in ("Roll Driving", "Black ice", "Modifier -1", "Target 3", "0 of 2 answered", "<t:"):
        assert part in tracker.text
    card = await tap(table.alice, tracker, 4, 2)
    assert not card.private
    for part in ("Max", "Black ice", "-1 From the GM", "Total 3 against 3"):
        assert part in card.text
    assert "3 · Success" in line(tracker, "Max")
    assert "waiting" in line(tracker, "Rex")
    assert "1 of 2 answered" in tracker.text
    await table.restart()
    await tap(table.bob, tracker, 3, 2)
    assert "2 · Failure" in line(tracker, "Rex")
    assert "Complete" in tracker.text
    assert tracker.buttons == ["GM"]
    assert sum("answered" in each.text for each in posted(table)) == 1
    assert pinged(table, start) == [["Alice", "Bob"]]


async def test_only_those_named_are_asked_or_pinged_and_each_answers_once(table):
    await party(table)
    await npc(table, "Thug", "savage", "Notice d8")
    await savage(table.gm, "Gus")
    start = now(table)
    tracker = await ask(table, "Notice", 5, characters="max, thug, gus, Max")
    assert pinged(table, start) == [["Alice", "Gwen"]]
    assert "1 of 3 answered" in tracker.text
    assert "5 · Success" in line(tracker, "Thug")
    assert "does not ask" in await refused_tap(table.bob, tracker)
    await tap(table.alice, tracker, 2, 2)
    assert "not waiting on you" in await refused_tap(table.alice, tracker)


async def test_a_mixed_party_rolls_by_its_own_rules_and_nobody_is_dropped_unsaid(table):
    await classic(table.alice, "Max")
    await darkfuture(table.bob, "Rex")
    await savage(table.join("Cy"), "Zed")
    tracker = await ask(table, "Gunner", tn=7)
    assert "cannot make this roll\nZed" in tracker.text
    await tap(table.alice, tracker, 3, 3)
    await tap(table.bob, tracker, 4)
    assert "6 · Failure" in line(tracker, "Max")
    assert "7 · Success" in line(tracker, "Rex")
    tracker = await ask(table, "Driv")
    assert "Roll Driver" in tracker.text
    assert "Rex Drive:" in line(tracker, "Rex")
    assert "Zed Driving:" in line(tracker, "Zed")


async def test_a_request_that_cannot_work_is_refused(table):
    assert "No player has an active character" in await table.gm.refused(
        "gm request", what="Notice"
    )
    await classic(table.alice, "Max")
    assert "GM" in await table.alice.refused("gm request", what="Gunner")
    for options, cause in [
        ({"what": "Notice"}, "Max"),
        ({"what": "Gunner", "characters": "Zed"}, "Zed"),
        ({"what": "Gunner", "success": "A hit"}, "without a tn"),
        ({"what": "Gunner", "deadline": "soon"}, "soon"),
        ({"what": "3x2d6"}, "one total"),
        ({"what": "2d6t7", "visibility": "hidden"}, "with tn"),
        ({"what": "Gunner", "tn": 7, "failure": "x" * 1001}, "What a roll reveals"),
    ]:
        assert cause in await table.gm.refused("gm request", **options)


async def test_a_typed_roll_answers_however_it_is_spelled_and_on_the_gms_terms(table):
    await party(table)
    tracker = await ask(table, "Driving", tn=6, mod=1)
    await table.alice.roll("Notice", 5, 2)
    assert "0 of 2 answered" in tracker.text
    assert "Total 5 against 6" in (await table.alice.roll("DRIV", 4, 2, tn=2)).text
    assert "Total 6 against 6" in (await table.bob.roll("Driving (Truck)", 5, 2)).text
    assert "Total 5 against 4" in (await table.alice.roll("Driving", 5, 2)).text
    assert "5 · Failure" in line(tracker, "Max")
    assert "6 · Success" in line(tracker, "Rex")


async def test_a_specialization_that_the_gm_named_cannot_be_dodged(table):
    await party(table)
    tracker = await ask(table, "Driving (Motorcycle)")
    await table.alice.roll("Driving (Car)", 5, 2)
    await tap(table.bob, tracker, 5, 2)
    assert "3 · Failure" in line(tracker, "Max")
    assert "3 · Failure" in line(tracker, "Rex")


async def test_dice_notation_and_a_gms_roll_answer_too(table):
    await party(table)
    tracker = await ask(table, "2d6 # Luck", tn=7)
    await table.gm.roll("2d6", 6, 6, command="gm roll")
    assert "0 of 2 answered" in tracker.text
    await table.alice.roll("2D6 # here goes", 3, 3)
    await table.gm.roll("2d6", 3, 4, command="gm roll", character="Rex")
    assert "6 · Failure" in line(tracker, "Max")
    assert "7 · Success" in line(tracker, "Rex")


async def test_a_repair_or_support_is_no_second_try(table):
    await party(table)
    await ask(table, "Repair")
    assert "Roll that first" in await table.alice.refused("repair")
    assert "Roll that first" in await table.alice.refused("roll", what="Repair", supports="Rex")


async def test_two_requests_for_one_trait_take_a_roll_each_the_oldest_first(table):
    await savage(table.alice, "Max")
    first, second, third = [await ask(table, "Notice", reason=why) for why in "ABC"]
    await tap(table.alice, second, 3, 2)
    await table.alice.roll("Notice", 5, 2)
    assert "5 · Success" in line(first, "Max")
    assert "3 · Failure" in line(second, "Max")
    assert "waiting" in line(third, "Max")


async def test_another_skill_is_rolled_on_the_same_terms_and_shown(table):
    await party(table)
    tracker = await ask(table, "Notice", mod=-2)
    await swap(table.alice, tracker, "Smarts", 7, 2)
    assert "5 · Success" in line(tracker, "Max")
    assert "with Smarts" in line(tracker, "Max")


async def test_a_skill_on_a_chart_can_stand_in_for_one_with_a_target(table):
    await darkfuture(table.alice, "Max")
    tracker = await ask(table, "Gunner", tn=9, visibility="hidden")
    await swap(table.alice, tracker, "Drive", 3)
    assert "6 · Success" in line(tracker, "Max")


async def test_a_doubled_choice_of_skill_does_not_roll_for_the_players_other_character(table):
    await savage(table.alice, "Max")
    await savage(table.alice, "Moe")
    tracker = await ask(table, "Notice", characters="Max, Moe")
    which = await tap(table.alice, tracker, label="Another skill")
    menu = await which.click("Max")
    table.dice.queue(7, 2)
    await menu.choose("Roll with", "Smarts")
    assert (await menu.choose("Roll with", "Smarts")).is_refusal
    assert "Moe" in (await tap(table.alice, tracker, 3, 2)).text
    assert "Complete" in tracker.text


async def test_an_offer_made_from_another_channel_is_put_where_its_request_is(table):
    await classic(table.alice, "Max")
    elsewhere = table.alice.at(table.server.create_text_channel("elsewhere"))
    await table.gm.run("gm request", what="Gunner", tn=7, success="A mine")
    await elsewhere.roll("Gunner", 3, 3, mod=1)
    assert "Accept" in posted(table)[-1].buttons


async def test_a_doubled_tap_never_answers_for_a_players_second_character(table):
    await savage(table.alice, "Max")
    await savage(table.alice, "Moe")
    tracker = await ask(table, "Notice", characters="Max, Moe")
    which = await tap(table.alice, tracker)
    assert which.buttons == ["Max", "Moe"]
    await tap(table.alice, which, 4, 2, label="Moe")
    assert "not waiting" in await refused_tap(table.alice, which, "Moe")
    assert "waiting" in line(tracker, "Max")


async def test_another_skill_reaches_the_untrained_ones_too(table):
    await party(table)
    menus = await tap(table.alice, await ask(table, "Persuasion"), label="Another skill")
    assert "Taunt" in menus.options("More skills")
