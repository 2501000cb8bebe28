"""The GM's controls on a request, and a request at its largest."""

from tests.cast import npc, savage
from tests.requesting import ask, line, manage, now, party, pinged, posted, tap


async def test_roll_the_rest_rolls_in_public_for_those_left(table):
    await party(table)
    tracker = await ask(table, "Notice")
    await tap(table.alice, tracker, 3, 2)
    start = now(table)
    assert "Complete" in (await manage(tracker, "Roll the rest", 5, 2)).text
    assert "5 · Success, roll #2 (by the GM)" in line(tracker, "Rex")
    assert "Total 5" in posted(table)[-1].text
    assert pinged(table, start) == []


async def test_skipping_or_cancelling_frees_the_next_roll(table):
    await savage(table.alice, "Max")
    for label, state in [("Skip the rest", "skipped"), ("Cancel", "no answer")]:
        tracker = await ask(table, "Notice", tn=9)
        await manage(tracker, label)
        assert "against 4" in (await table.alice.roll("Notice", 3, 2)).text
        assert state in line(tracker, "Max")
        assert tracker.buttons == ["GM"]


async def test_more_time_moves_the_deadline(table):
    await savage(table.alice, "Max")
    tracker = await ask(table, "Notice", deadline="12h")

    def due():
        return int(tracker.text.partition("<t:")[2].partition(":")[0])

    first = due()
    await table.env.advance_time(3600)
    await manage(tracker, "More time")
    assert due() - first >= 3600
    assert "waiting" in line(tracker, "Max")


async def test_a_stale_control_does_nothing_and_shows_where_things_stand(table):
    await party(table)
    tracker = await ask(table, "Notice")
    controls = await tracker.click("GM")
    await tap(table.alice, tracker, 5, 2)
    before = table.stored()
    shown = await controls.click("Skip the rest")
    assert table.stored() == before
    assert "nothing was done" in shown.text
    assert "1 of 2 answered" in shown.text
    await shown.click("Skip the rest")
    assert "Complete" in tracker.text


async def test_nobody_waits_for_a_retired_character(table):
    await party(table)
    tracker = await ask(table, "Notice")
    await tap(table.alice, tracker, 5, 2)
    await table.bob.run("character retire")
    assert "retired" in line(tracker, "Rex")
    assert "Complete" in tracker.text
    assert "retired" in await table.gm.refused("gm request", what="Notice", characters="Rex")


async def test_the_largest_request_shows_whole(table):
    names = [f"{chr(65 + n)}{'*_' * 24}|" for n in range(25)]
    for name in names:
        await npc(table, name, "savage", "Common Knowledge d12")
    reason, success, failure = "*" * 200, "_" * 999 + "S", "~" * 999 + "F"
    table.dice.queue(*[11] * 25)
    reply = await table.gm.run(
        "gm request",
        what="Common Knowledge",
        characters=", ".join(names),
        reason=reason,
        mod=100,
        success=success,
        failure=failure,
    )
    (tracker,) = (each for each in posted(table) if "GM" in each.buttons)
    for seen in (reply, tracker):
        assert reason in seen.text
        for name in names:
            assert "111 · Success with 26 raises" in line(seen, name)
    for_the_gm = "".join(each.text for each in (reply, *reply.followups) if each.private)
    assert success in for_the_gm
    assert failure in for_the_gm
    await npc(table, "Zed", "savage", "Notice d4")
    too_many = ", ".join([*names, "Zed"])
    assert "that is 26" in await table.gm.refused("gm request", what="Notice", characters=too_many)


async def test_the_longest_text_is_read_whole(table):
    await savage(table.alice, "Max")
    text = "*" * 999 + "!"
    tracker = await ask(table, "Notice", success=text)
    assert text in (await tracker.click("GM")).text
    assert text in (await tap(table.alice, tracker, 5, 2)).followups[0].text
