"""Deadlines through restarts, downtime and Discord's own faults."""

import asyncio

import pytest
from simcord.backend.serializers import guild_create_payload

from tests.cast import classic


@pytest.fixture
async def card(table):
    await classic(table.alice, "Max")
    card = await table.gm.run("gm request", what="Gunner", tn=7)
    assert table.pinged() == ["Alice"]
    return card


def reminders(table):
    return [seen for seen in table.alice.reads() if "Reminder" in seen.text]


async def test_restarts_neither_lose_nor_repeat_anything(table, card):
    table.dice.queue(6, 5)
    for _ in range(4):
        await table.restart()
        await table.wait(15)
    assert table.pinged() == ["Alice"]
    assert "Max: 11" in card.text
    assert len(table.gm.dms()) == 1


async def test_a_short_outage_sends_the_reminder_late_and_keeps_the_deadline(table, card):
    await table.outage(26)
    assert table.pinged() == ["Alice"]
    table.dice.queue(6, 5)
    await table.wait(22)
    assert table.pinged() == []
    assert "Max: 11" in card.text


@pytest.mark.parametrize("hours", [47.9, 500])
async def test_a_long_outage_defaults_nobody_before_they_have_had_time(table, card, hours):
    await table.outage(hours)
    assert table.pinged() == ["Alice"]
    due = f"<t:{round(table.env.now().timestamp()) + 24 * 3600}:"
    assert due in card.text
    assert due in reminders(table)[0].text
    await table.wait(23)
    assert "Max: waiting" in card.text
    table.dice.queue(6, 5)
    await table.wait(1)
    assert "Max: 11" in card.text
    assert table.pinged() == []


async def test_a_weekend_that_does_not_count_is_no_time_to_answer(table):
    await classic(table.alice, "Max")
    await table.gm.run("campaign settings", weekends=False)
    await table.wait(1)
    card = await table.gm.run("gm request", what="Gunner", tn=7, at_deadline="skip")
    await table.outage(59)  # until Saturday noon; it was due at one on Monday morning
    await table.wait(48)
    assert "Max: waiting" in card.text


async def test_a_deadline_missed_after_its_reminder_acts_once(table, card):
    await table.wait(40)
    table.dice.queue(6, 5)
    await table.outage(100)
    await table.restart()
    assert "Max: 11" in card.text
    assert len(table.rows("SELECT * FROM rolls")) == len(table.gm.dms()) == 1
    assert table.pinged() == ["Alice"]


async def test_a_failed_reminder_is_retried_under_the_same_nonce(table, card):
    path = f"/channels/{table.channel.id}/messages"
    table.env.inject_error("POST", path, times=2)
    await table.wait(47)
    assert len(reminders(table)) == 1
    # Discord may have posted it before failing, and drops a repeat only by its nonce.
    nonces = [each.json["nonce"] for each in table.env.http_requests if each.path == path]
    assert nonces == nonces[:1] * 3


async def test_nobody_is_defaulted_while_their_reminder_keeps_failing(table, card):
    table.env.inject_error("POST", "/channels/*/messages", times=None)
    await table.wait(60)
    table.env.backend.faults.clear()
    await table.wait(7)
    assert len(reminders(table)) == 1
    assert "Max: waiting" in card.text


async def test_a_roll_that_fails_to_post_is_shown_later_and_not_thrown_again(table, card):
    await table.wait(47)
    before = len(table.alice.reads())
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages")
    table.env.inject_error("PATCH", "/channels/*")
    table.env.inject_error("POST", "/users/@me/channels")
    table.dice.queue(6, 5)
    await table.wait(2)
    assert len(table.alice.reads()) == before + 1
    assert "Max: 11" in card.text
    assert len(table.gm.dms()) == 1


async def test_a_server_that_discord_has_lost_is_waited_for(table, card):
    backend = table.env.backend
    backend.emit("GUILD_DELETE", {"id": str(table.server.id), "unavailable": True})
    table.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    await table.wait(50)
    backend.faults.clear()
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[table.server.id]))
    await table.wait(7)
    assert len(reminders(table)) == 1
    assert "Max: waiting" in card.text
    assert table.gm.dms() == []


async def test_a_database_that_cannot_be_written_does_not_repeat_news(table, card, caplog):
    table.rows("CREATE TRIGGER full BEFORE UPDATE ON notices BEGIN SELECT raise(FAIL, 'full'); END")
    table.dice.queue(6, 5)
    await table.alice.looks_at(card).click("Roll")
    await table.wait(0.1)
    table.rows("DROP TRIGGER full")
    await table.wait(0.1)
    assert len(table.gm.dms()) == 1
    assert "cannot use the database" in caplog.text
    caplog.clear()


async def test_closing_in_the_middle_of_a_reminder_does_not_repeat_it(table, card):
    closing = []

    def close_as_it_is_posted(event, _payload):
        if event == "MESSAGE_CREATE" and not closing:
            closing.append(asyncio.create_task(table.bot.close()))

    table.env.backend.subscribers.append(close_as_it_is_posted)
    await table.wait(30)
    await closing[0]
    await table.restart()
    await table.wait(1)
    assert len(reminders(table)) == 1
