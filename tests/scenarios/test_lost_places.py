"""Threads, channels, messages, permissions and players that go while a request is out."""

import pytest

from tests.cast import classic

BEFORE_AND_AFTER_THE_REMINDER = pytest.mark.parametrize("hours", [1, 40])


@pytest.fixture(autouse=True)
async def _party(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")


async def ask(table, channel, **options):
    return await table.gm.at(channel).run("gm request", what="Gunner", tn=7, **options)


async def answer_from_todo(person):
    person.table.dice.queue(6, 5)
    await (await person.run("todo")).click("1. Roll")


async def give_more_time(table):
    await (await (await table.gm.run("todo")).click("1. Open")).click("More time")


def told(table, words):
    return sum(words in news.text for news in table.gm.dms())


async def test_a_reminder_reopens_an_archived_thread(table):
    thread = table.new_thread("ambush")
    card = await ask(table, thread, at_deadline="skip")
    await table.set_thread(thread, archived=True)
    await table.wait(48)
    assert "Reminder" in table.alice.at(thread).reads()[-1].text
    assert "Complete" in card.text


async def test_an_archived_thread_ends_with_one_true_card(table):
    thread = table.new_thread("ambush")
    old = await ask(table, thread, at_deadline="tell")
    await table.wait(40)
    await table.set_thread(thread, archived=True)
    await table.wait(8)
    new = table.alice.at(thread).reads()[-1]
    assert "Overdue" in new.text
    assert f"/{new.message.id})" in old.text
    assert old.buttons == []
    assert told(table, "archived") == 1
    await answer_from_todo(table.alice)
    assert "Max: 11" in new.text


@BEFORE_AND_AFTER_THE_REMINDER
async def test_a_locked_thread_stops_the_deadline_until_the_gm_mends_it(table, hours):
    thread = table.new_thread("ambush")
    card = await ask(table, thread, at_deadline="skip")
    await table.wait(hours)
    await table.set_thread(thread, archived=True, locked=True)
    await table.wait(100)
    await answer_from_todo(table.alice)
    assert len(table.gm.dms()) == told(table, "More time") == 1
    assert "stopped" in (await table.bob.run("todo")).text
    await table.set_thread(thread, archived=False, locked=False)
    table.pinged()
    await give_more_time(table)
    assert table.pinged() == ["Bob"]
    await table.wait(48)
    assert "Max: 11" in card.text
    assert "Rex: skipped" in card.text


@BEFORE_AND_AFTER_THE_REMINDER
@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
async def test_a_lost_permission_stops_the_deadline_until_the_gm_mends_it(table, hours, permission):
    card = await ask(table, table.channel, at_deadline="skip")
    await table.wait(hours)
    await table.permit(table.channel, table.bot.user, **{permission: False})
    await table.wait(100)
    assert len(table.gm.dms()) == told(table, "More time") == 1
    await table.permit(table.channel, table.bot.user)
    await give_more_time(table)
    assert "0 of 2 answered" in card.text
    await table.wait(48)
    assert "Complete" in card.text


async def test_a_card_that_can_still_be_edited_says_that_its_deadline_is_stopped(table):
    card = await ask(table, table.channel)
    await table.permit(table.channel, table.bot.user, send_messages=False)
    await table.wait(48)
    assert "stopped" in card.text


@BEFORE_AND_AFTER_THE_REMINDER
async def test_a_deleted_channel_cancels_its_request(table, hours):
    channel = table.server.create_text_channel("ambush")
    await ask(table, channel)
    await table.wait(hours)
    table.env.backend.delete_channel(channel.id)
    await table.wait(100)
    assert len(table.gm.dms()) == told(table, "deleted") == 1
    assert "Nothing" in (await table.alice.run("todo")).text
    assert table.rows("SELECT * FROM rolls") == []


async def test_a_deleted_message_is_back_by_the_reminder(table):
    card = await ask(table, table.channel)
    table.env.backend.delete_message(table.channel.id, card.message.id)
    await table.wait(47)
    (again,) = [seen for seen in table.alice.reads() if "0 of 2 answered" in seen.text]
    assert f"/{again.message.id})" in (await table.alice.run("todo")).text
    assert len(table.gm.dms()) == told(table, "deleted") == 1


async def test_the_gm_hears_once_of_a_deleted_message_that_is_hard_to_replace(table):
    card = await ask(table, table.channel)
    table.env.backend.delete_message(table.channel.id, card.message.id)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", times=2)
    await answer_from_todo(table.alice)
    await table.wait(1)
    assert "1 of 2 answered" in table.alice.reads()[-1].text
    assert len(table.gm.dms()) == told(table, "deleted") == 1


@BEFORE_AND_AFTER_THE_REMINDER
async def test_a_player_who_left_is_skipped_and_not_rolled_for(table, hours):
    card = await ask(table, table.channel)
    table.pinged()
    await table.wait(hours)
    table.server.remove_member(table.bob.member)
    table.dice.queue(6, 5)
    await table.wait(48 - hours)
    assert table.pinged().count("Alice") == 1
    assert "Max: 11" in card.text
    assert "Rex: skipped (left the server)" in card.text
    assert told(table, "has left") == 1


async def test_a_request_ends_although_its_gm_has_left(table):
    card = await ask(table, table.channel, at_deadline="skip")
    table.server.remove_member(table.gm.member)
    await table.wait(48)
    assert "Complete" in card.text
    assert table.gm.dms() == []


async def test_a_server_that_removed_the_bot_is_left_in_peace(table):
    await ask(table, table.channel)
    table.env.backend.remove_guild(table.server.id)
    await table.wait(48)
    requests = len(table.env.http_requests)
    await table.wait(100)
    assert len(table.env.http_requests) == requests
    assert table.rows("SELECT * FROM rolls") == []
