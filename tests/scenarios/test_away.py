"""/away: no pings, and the table does not wait."""

from datetime import UTC, datetime

import pytest

from tests.cast import classic


@pytest.fixture(autouse=True)
async def _party(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")


async def ask(table, *faces, **options):
    return await table.gm.run_with(faces, "gm request", what="Gunner", tn=7, **options)


async def test_someone_away_is_rolled_for_at_once_and_never_pinged(table):
    await table.bob.run("away", until="5 January")
    card = await ask(table, 6, 5)
    assert "Rex: 11" in card.text
    await table.wait(47)
    assert table.pinged() == ["Alice", "Alice"]


@pytest.mark.parametrize("default", ["skip", "tell"])
async def test_someone_away_is_skipped_where_the_bot_may_not_roll(table, default):
    await table.bob.run("away", until="monday")
    assert "Rex: skipped (away)" in (await ask(table, at_deadline=default)).text


async def test_going_away_frees_requests_that_are_open_in_every_campaign(table):
    desert = table.server.create_text_channel("desert")
    await table.new_campaign("Convoy", desert, table.gm.member)
    await classic(table.bob.at(desert), "Nux")
    here = await ask(table, at_deadline="skip")
    there = await table.gm.at(desert).run("gm request", what="Gunner", tn=7)
    table.pinged()
    await table.bob.run_with((6, 5), "away", until="2 weeks")
    assert "Rex: skipped" in here.text
    assert "Nux: 11" in there.text
    assert "Complete" in there.text
    await table.wait(48)
    assert table.pinged() == ["Alice"]
    assert "Complete" in here.text


async def test_an_absence_lasts_through_its_last_day_in_the_campaigns_zone(table):
    await table.gm.run("campaign settings", time_zone="America/New_York", at_deadline="skip")
    away = await table.bob.run("away", until="Jan 2nd")
    until = f"<t:{int(datetime(2026, 1, 3, 5, tzinfo=UTC).timestamp())}:"
    assert until in away.text
    assert until in (await table.bob.run("todo")).text
    await table.outage(52.9)
    assert "Rex: skipped" in (await ask(table)).text
    await table.wait(0.2)
    assert "Rex: waiting" in (await ask(table)).text
    assert "away" not in (await table.bob.run("todo")).text


@pytest.mark.parametrize("options", [{}, {"until": "Back"}])
async def test_someone_who_comes_back_early_is_asked_again(table, options):
    await table.bob.run("away", until="1 month")
    assert "is back" in (await table.bob.run("away", **options)).text
    assert "Rex: waiting" in (await ask(table)).text
    assert table.pinged() == ["Alice", "Bob"]


async def test_a_date_that_could_be_two_is_refused(table):
    assert "12 March" in await table.bob.refused("away", until="3/4")
    assert "Rex: waiting" in (await ask(table)).text


async def test_a_suggested_day_is_accepted(table):
    suggested = await table.bob.suggestions("away", "until")
    assert suggested[:2] == ["Thursday 1 January", "Friday 2 January"]
    assert "is away, and back from" in (await table.bob.run("away", until=suggested[1])).text


async def test_an_absence_holds_in_one_server_only(table):
    server, channel, _ = table.new_server("Elsewhere")
    await table.env.settle()
    elsewhere = type(table.bob)(table, server.add_member(table.bob.member.user), channel)
    await elsewhere.run("away", until="3 days")
    assert "Rex: waiting" in (await ask(table)).text


async def test_someone_who_went_away_during_a_pause_is_not_waited_for(table):
    card = await table.gm.run("gm request", what="Gunner", tn=7, at_deadline="skip")
    await table.gm.run("campaign pause")
    await table.alice.run("away", until="2 weeks")
    await table.gm.run("campaign resume")
    assert "Max: skipped" in card.text


async def test_a_defender_who_was_away_for_the_reminder_is_not_defaulted(table):
    await table.bob.run("away", until="30h")
    card = await table.gm.run("gm opposed", actor="Max", what="Gunner", defender="Rex")
    await table.wait(49)
    assert "Rex Gunner: waiting" in card.text


async def test_yesterday_is_not_taken_for_next_year(table):
    assert "not within" in await table.bob.refused("away", until="31 December")
    assert "not away" in await table.bob.refused("away")
