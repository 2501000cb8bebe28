"""Pausing, archiving, handing over and recovering a campaign."""

from tests.campaigning import DAY, campaign_name, convoy, due, found, log_lines
from tests.cast import classic


async def test_a_pause_stops_deadlines_and_resuming_gives_the_whole_time_again(table):
    dana = await convoy(table)
    await classic(table.alice, "Max")
    request = await dana.run("gm request", what="Driver")
    assert not (await dana.run("campaign pause")).private
    assert "paused" in request.text
    assert "paused" in await dana.refused("gm request", what="Gunner")
    await table.env.advance_time(10 * DAY)
    assert "Max: waiting" in request.text
    await dana.run("campaign resume")
    assert abs(due(request) - table.env.now().timestamp() - 2 * DAY) < 60
    assert "already" in await dana.refused("campaign resume")


async def test_an_archived_campaign_can_be_read_but_not_played_until_it_is_resumed(table):
    dana = await convoy(table)
    await classic(table.alice, "Max")
    request = await dana.run("gm request", what="Driver")
    await dana.run("campaign archive")
    assert "Cancelled" in request.text
    assert "archived" in await table.alice.refused("roll", what="Driver")
    assert "Max" in (await table.alice.run("character sheet")).text
    assert "archived" in (await log_lines(table.alice))[0]
    await dana.run("campaign resume")
    assert "Roll #1" in (await table.alice.roll("Driver", 3)).text


async def test_an_archived_campaign_gives_up_its_channel(table):
    dana = await convoy(table)
    await dana.run("campaign archive")
    await found(table, "Arena", [table.bob])
    assert await campaign_name(table.alice) == "Arena"
    assert "Arena already owns" in await dana.refused("campaign resume", name="Convoy")


async def test_the_open_campaign_cannot_be_ended_or_given_away(table):
    await table.alice.roll("d6", 1)
    for command in ("campaign archive", "campaign recover", "campaign edit"):
        assert "open campaign" in await table.gm.refused(command)
    assert "open campaign" in await table.gm.refused("campaign handover", gm=table.bob.member)


async def test_a_handover_is_public_and_leaves_the_old_gm_nothing(table):
    dana = await convoy(table)
    backstage = await table.private_channel("backstage", dana.member)
    assert backstage.mention in (await dana.run("campaign settings", gm_channel=backstage)).text
    secret = await dana.roll("2d6", 1, 2, command="gm roll", secret=True)
    card = await dana.run("campaign handover", gm=table.bob.member)
    assert not card.private
    assert "GM news: by DM" in card.text
    assert (await secret.click("Reveal")).is_refusal
    await dana.refused("log", number=1)
    assert "Reveal" in (await table.bob.run("log", number=1)).buttons


async def test_a_campaign_is_handed_to_a_role_but_not_to_everyone(table):
    dana, role = await convoy(table), table.server.create_role("Referees")
    await dana.refused("campaign handover", gm=table.server.default_role)
    await dana.run("campaign handover", gm=role)
    assert not (await table.join("Eve", [role]).run("npc list")).is_refusal


async def test_a_manager_recovers_in_public_a_campaign_whose_gm_has_left(table):
    dana = await convoy(table)
    await classic(table.alice, "Max")
    table.server.remove_member(dana.member)
    assert "Manage Server" in await table.alice.refused("campaign recover")
    (card,) = (await table.gm.run("campaign recover")).followups
    assert not card.private
    assert f"has left, so {table.gm.member.mention}" in card.text
    assert "recovered" in (await log_lines(table.alice))[0]
    assert not (await table.gm.run("npc list")).is_refusal


async def test_a_campaign_is_not_recovered_where_its_players_cannot_see(table):
    dana = await convoy(table)
    await classic(table.alice, "Max")
    await classic(table.gm, "Boss")
    table.server.remove_member(dana.member)
    backstage = table.gm.at(await table.private_channel("backstage", table.gm.member))
    assert "in public" in await backstage.refused("campaign recover", name="Convoy")
    lobby = table.gm.at(table.server.create_text_channel("lobby"))
    assert not (await lobby.run("campaign recover", name="Convoy")).followups[0].private


async def test_a_campaign_run_by_a_role_is_recovered_only_once_the_role_is_deleted(table):
    role = table.server.create_role("Referees")
    await found(table, "Convoy", [role])
    assert "Give the role" in await table.gm.refused("campaign recover")
    table.env.backend.delete_role(table.server.id, role.id)
    await table.env.settle()
    assert not (await table.gm.run("campaign recover")).followups[0].private


async def test_a_gm_who_is_still_there_keeps_the_campaign_until_a_month_of_silence(table):
    dana = await convoy(table)
    await table.env.advance_time(20 * DAY)
    await dana.roll("d6", 1, command="gm roll", secret=True)
    await table.env.advance_time(20 * DAY)
    assert "still on this server" in await table.gm.refused("campaign recover")
    await table.env.advance_time(11 * DAY)
    assert (
        "has been silent for 30 days" in (await table.gm.run("campaign recover")).followups[0].text
    )
