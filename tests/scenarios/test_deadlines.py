"""One reminder, and then what the GM chose."""

from datetime import UTC, datetime

import pytest

from tests.cast import classic, npc, savage


def stamp(*moment):
    return f"<t:{int(datetime(*moment, tzinfo=UTC).timestamp())}:"


@pytest.fixture(autouse=True)
async def _party(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")


async def ask(table, **options):
    card = await table.gm.run("gm request", what="Gunner", tn=7, **options)
    assert table.pinged() == ["Alice", "Bob"]
    return card


async def test_one_reminder_pings_only_those_who_have_not_answered(table):
    card = await ask(table, at_deadline="skip")
    table.dice.queue(3, 4)
    await table.alice.looks_at(card).click("Roll")
    await table.wait(1)
    assert table.pinged() == []
    await table.wait(46.9)
    assert table.pinged() == ["Bob"]
    assert "Rex: waiting" in card.text
    await table.wait(200)
    assert table.pinged() == []


async def test_the_reminder_can_be_answered_with_one_tap(table):
    card = await ask(table)
    await table.wait(47)
    table.dice.queue(6, 5)
    await table.bob.reads()[-1].click("Roll")
    assert "Rex: 11" in card.text


async def test_nobody_is_reminded_of_a_finished_request(table):
    card = await ask(table)
    await (await card.click("GM")).click("Cancel")
    await table.wait(60)
    assert table.pinged() == []
    assert table.rows("SELECT * FROM rolls") == []


async def test_by_default_the_bot_rolls_after_48_hours(table):
    card = await ask(table)
    assert stamp(2026, 1, 3) in card.text
    await table.wait(47.99)
    assert "0 of 2 answered" in card.text
    table.dice.queue(6, 5, 1, 2)
    await table.wait(0.02)
    assert "Max: 11" in card.text
    assert "Rex: 3" in card.text
    assert "Roll" not in card.buttons
    first, second = table.alice.reads()[-2:]
    assert ("Max" in first.text, "Rex" in second.text) == (True, True)


async def test_the_campaign_can_skip_the_late_after_its_own_deadline(table):
    await table.gm.run("campaign settings", deadline="6h", at_deadline="skip")
    card = await ask(table)
    assert stamp(2026, 1, 1, 6) in card.text
    await table.wait(6)
    assert table.pinged() == ["Alice", "Bob"]
    assert "Max: skipped" in card.text
    assert "Complete" in card.text


async def test_told_of_the_late_the_gm_hears_once_and_they_can_still_answer(table):
    card = await ask(table, at_deadline="tell")
    table.dice.queue(3, 4)
    await table.alice.looks_at(card).click("Roll")
    await table.wait(200)
    (news,) = table.gm.dms()
    assert "no answer from Rex." in news.text
    assert "Overdue" in card.text
    table.dice.queue(3, 4)
    await table.bob.looks_at(card).click("Roll")
    assert "Complete" in card.text


async def test_an_npc_that_waits_its_turn_is_not_called_late(table):
    await npc(table, "Wrench", "classic", "Gunner 1")
    await table.gm.run(
        "gm opposed", actor="Max", what="Gunner", defender="Wrench", at_deadline="tell"
    )
    await table.wait(48)
    assert "no answer from Max." in table.gm.dms()[0].text


async def test_a_weekend_that_does_not_count_is_the_campaigns_own(table):
    await table.gm.run("campaign settings", weekends=False, time_zone="Tokyo")
    await table.wait(40)  # Friday 16:00 UTC, which is already Saturday in Tokyo
    card = await ask(table, at_deadline="skip")
    assert stamp(2026, 1, 6, 15) in card.text  # the end of Tuesday there
    await table.wait(47)
    assert table.pinged() == []
    await table.wait(48)
    assert table.pinged() == ["Alice", "Bob"]
    assert "Complete" in card.text


async def test_a_request_keeps_its_deadline_when_the_settings_change(table):
    await table.wait(24)
    card = await ask(table, at_deadline="skip")
    await table.gm.run("campaign settings", weekends=False, deadline="5 days")
    await table.wait(48)
    assert "Complete" in card.text


async def test_a_pause_stops_the_clock_and_resuming_gives_time_again(table):
    card = await ask(table, at_deadline="skip")
    await table.gm.run("campaign pause")
    assert "paused" in card.text
    await table.wait(240)
    assert table.pinged() == []
    await table.gm.run("campaign resume")
    assert stamp(2026, 1, 13) in card.text
    await table.wait(47)
    assert table.pinged() == ["Alice", "Bob"]
    assert "0 of 2 answered" in card.text
    await table.wait(1)
    assert "Complete" in card.text


async def test_a_pause_after_the_reminder_defaults_nobody(table):
    card = await ask(table)
    await table.wait(47)
    await table.gm.run("campaign pause")
    await table.wait(48)
    await table.gm.run("campaign resume")
    await table.wait(2)
    assert "0 of 2 answered" in card.text


async def test_more_time_replaces_the_old_deadline(table):
    card = await ask(table, at_deadline="skip")
    await table.wait(40)
    await (await card.click("GM")).click("More time")
    await table.wait(47)
    assert "0 of 2 answered" in card.text
    await table.wait(1)
    assert "Complete" in card.text


async def test_each_round_of_a_task_has_its_own_reminder_and_deadline(table):
    await savage(table.join("Cat"), "Ace")
    table.dice.queue(1)
    card = await table.gm.run(
        "gm task", what="Repair", characters="Ace", rounds=2, tokens=2, at_deadline="skip"
    )
    table.dice.queue(1)
    await table.wait(95)
    assert table.pinged() == ["Cat"] * 4  # asked and reminded, twice
    assert "Complete" not in card.text
    await table.wait(1)
    assert "Complete" in card.text
