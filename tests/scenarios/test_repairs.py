"""/repair and Keep working."""

from tests.cast import classic, darkfuture, npc, savage

MISS, HIT = (1, 2), (6, 5)


async def mechanic(table):
    await classic(table.alice, "Max", "Driver Level 0", "Mechanic Level 1")


async def test_attempts_stop_at_a_success_and_the_card_accounts_for_them(table):
    await mechanic(table)
    card = await table.alice.run_with((4, 4, 4, 5), "repair", difficulty="medium", attempts=5)
    assert not card.private
    for part in ("Target 9", "27.8%", "8 · Failure", "9 · Success", "1 DP", "Rolls #1–2"):
        assert part in card.text
    assert "2 hours spent · 6 hours left" in card.text
    assert card.buttons == ["Correction"]


async def test_attempts_stop_when_the_time_runs_out(table):
    await mechanic(table)
    await table.gm.run("gm downtime", time="2h 30m")
    card = await table.alice.run_with(MISS * 2, "repair", difficulty="easy", attempts=5)
    assert "30 minutes left" in card.text
    assert "/gm downtime" in await table.alice.refused("repair", difficulty="easy")


async def test_a_master_mechanic_fits_forty_attempts_in_twenty_hours(table):
    await npc(table, "Wrench", "classic", "Mechanic 3")
    await table.gm.run("gm downtime", time="20h")
    options = {"difficulty": "hard", "attempts": 40, "character": "Wrench"}
    card = await table.gm.run_with(MISS * 40, "repair", **options)
    assert card.text.count("3 · Failure") == 40
    assert "20 hours spent · no time left" in card.text


async def test_a_job_that_cannot_be_done_costs_no_time(table):
    await mechanic(table)
    await classic(table.bob, "Rex", "Gunner Level 2")
    assert "impossible" in await table.bob.refused("repair", difficulty="medium")
    assert "out of reach" in await table.alice.refused("repair", difficulty="very_hard")
    assert "how hard" in await table.alice.refused("repair")
    assert "another player's" in await table.bob.refused(
        "repair", difficulty="easy", character="Max"
    )


async def test_the_best_tools_are_used_and_worse_are_allowed_but_not_better(table):
    await mechanic(table)
    assert "not at hand" in await table.alice.refused("repair", difficulty="easy", tools="shop")
    await table.gm.run("gm downtime", time="6h", tools="shop")
    assert "not at hand" in await table.alice.refused("repair", difficulty="easy", tools="garage")
    best = await table.alice.run_with(HIT, "repair", difficulty="very_hard")
    assert "+2 Portable shop" in best.text
    assert "13 · Success" in best.text
    worse = await table.alice.run_with((4, 4), "repair", difficulty="easy", tools="improvised")
    assert "6 · Failure" in worse.text


async def test_an_owned_toolkit_beats_improvised_tools(table):
    await savage(table.alice, "Max", "Pit Boss")
    await savage(table.bob, "Rex", "Arena Rookie")
    await table.gm.run("gm downtime", time="6h", tools="improvised")
    assert "-2 Hand kit" in (await table.alice.run_with((3, 2), "repair")).text
    assert "-4 Improvised tools" in (await table.bob.run_with((3, 2), "repair")).text


async def test_a_savage_repair_names_each_edge(table):
    stats = "Repair d8, Edges: Grease Monkey, Mr. Fix It, Mechanic"
    await npc(table, "Wrench", "savage", stats, wild_card=True)
    card = await table.gm.run_with((4, 2), "repair", character="Wrench")
    for part in ("+2 Grease Monkey", "+2 Mr. Fix It", "-2 Hand kit", "+2 Mechanic", "2 Wounds"):
        assert part in card.text
    assert "1 hour spent · 7 hours left" in card.text


async def test_a_dark_future_repair_explains_a_natural_one(table):
    await darkfuture(table.alice, "Max")
    card = await table.alice.run_with((1, 5), "repair", difficulty="trivial", attempts=5)
    for part in ("83.3%", "6 · Failure (natural 1)", "10 · Critical Success", "2 DP"):
        assert part in card.text
    await darkfuture(table.bob, "Rex", "Drive 3, Gunner 3, Biker 2")
    assert "out of reach" in await table.bob.refused("repair", difficulty="hard")


async def test_keep_working_repeats_the_job_once_however_often_it_is_clicked(table):
    await mechanic(table)
    card = await table.alice.run_with(MISS, "repair", difficulty="medium")
    assert (await table.bob.looks_at(card).click("Keep working")).is_refusal
    table.dice.queue(*MISS)
    second = await card.click("Keep working")
    assert "Target 9" in second.text
    doubled = await card.click("Keep working")
    assert doubled.is_refusal
    assert "6 hours left" in doubled.text
    assert table.rows("SELECT count(*) FROM rolls") == [(2,)]


async def test_keep_working_waits_for_new_downtime_and_outlives_a_restart(table):
    await mechanic(table)
    await table.gm.run("gm downtime", time="1h")
    card = await table.alice.run_with(MISS, "repair", difficulty="medium")
    assert "no time left" in (await card.click("Keep working")).text
    await table.restart()
    await table.gm.run("gm downtime", time="3h", tools="garage")
    table.dice.queue(3, 4)
    done = await card.click("Keep working")
    assert "9 · Success" in done.text
    assert "2 hours left" in done.text
    assert (await card.click("Keep working")).is_refusal


async def test_a_grant_that_names_an_npc_is_answered_privately(table):
    await classic(table.alice, "Max")
    await npc(table, "Wrench", "classic", "Mechanic 2")
    reply = await table.gm.run("gm downtime", time="2h", characters="Max, Wrench")
    assert reply.private
    (public,) = reply.followups
    assert "Max and 1 NPC" in public.text
    assert "Wrench" not in public.text
