"""The GM is told, and what only a GM may see reaches nobody else."""

import discord
import pytest

from tests.cast import classic

SECRET = "3 · Failure"  # the result of a blind roll


@pytest.fixture(autouse=True)
async def _party(table):
    await classic(table.alice, "Max")


async def ask(table, gm=None):
    await (gm or table.gm).run("gm request", what="Gunner", tn=7, visibility="blind")
    return table.alice.reads()[-1]


async def answer(table, card):
    table.pinged()
    table.dice.queue(1, 2)
    await card.click("Roll")


async def play(table, gm=None):
    await answer(table, await ask(table, gm))


async def use_gm_channel(table, *readers):
    screen = await table.private_channel("screen", table.gm.member, *readers)
    saved = await table.gm.run("campaign settings", gm_channel=screen)
    assert screen.mention in saved.text
    return screen


async def hand_over(table, gm):
    done = await table.gm.run("campaign handover", gm=gm)
    assert not done.is_refusal, done.text


async def move_to_own_campaign(table, *gms):
    await table.new_campaign("Convoy", table.channel, *gms)
    await classic(table.alice, "Furiosa")


async def test_a_completed_request_comes_by_dm_and_in_todo(table):
    card = await ask(table)
    assert table.gm.dms() == []
    await answer(table, card)
    (news,) = table.gm.dms()
    for part in ("complete", SECRET, f"/{card.message.id})"):
        assert part in news.text
    assert "complete" in (await table.gm.run("todo")).text
    assert "complete" not in (await table.alice.run("todo")).text
    assert not any(SECRET in seen.text for seen in table.alice.reads())


async def test_a_gm_channel_takes_the_place_of_the_dm(table):
    screen = await use_gm_channel(table)
    await play(table)
    (news,) = table.gm.at(screen).reads()
    assert SECRET in news.text
    assert table.pinged() == ["Gwen"]
    assert table.gm.dms() == []
    assert "complete" in (await table.gm.run("todo")).text


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (403, 50278), (400, 50007)])
async def test_closed_dms_are_tried_once_and_todo_has_the_news(table, status, code):
    path = f"/channels/{table.gm.member.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=status, code=code, times=None)
    await play(table)
    await table.wait(1)
    assert [each.path for each in table.env.http_requests].count(path) == 1
    assert "complete" in (await table.gm.run("todo")).text


async def test_another_gm_is_told_when_the_askers_dms_are_closed(table):
    await move_to_own_campaign(table, table.gm.member, table.bob.member)
    path = f"/channels/{table.gm.member.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=403, code=50007, times=None)
    await play(table)
    assert len(table.bob.dms()) == 1


async def test_a_channel_that_a_player_can_read_is_refused(table):
    gm, crew = table.gm.member, table.server.create_role("Crew")
    await classic(table.join("Cat", [crew]), "Ace")
    for channel, reader in [
        (table.channel, "everyone"),
        (await table.private_channel("by-role", gm, crew), "Cat"),
        (await table.private_channel("by-name", gm, table.alice.member), "Alice"),
        (await table.private_channel("no-character-yet", gm, table.bob.member), "Bob"),
    ]:
        assert reader in await table.gm.refused("campaign settings", gm_channel=channel)


async def test_an_admin_spoils_a_gm_channel_only_by_playing(table):
    await move_to_own_campaign(table, table.gm.member)
    boss = table.server.create_role("Boss", permissions=discord.Permissions(administrator=True))
    admin = table.join("Cat", [boss])
    screen = await use_gm_channel(table, admin.member)
    await classic(admin, "Ace")
    assert "Cat" in await table.gm.refused("campaign settings", gm_channel=screen)


@pytest.mark.parametrize("reader", ["everyone", "player", "role"])
async def test_a_channel_that_becomes_readable_gets_no_secret(table, reader):
    crew = table.server.create_role("Crew")
    screen = await use_gm_channel(table, crew)
    if reader == "role":
        table.env.backend.add_member_role(table.server.id, table.alice.member.id, crew.id)
    else:
        target = table.alice.member if reader == "player" else table.server.default_role
        await table.permit(screen, target, view_channel=True)
    await play(table)
    assert table.gm.at(screen).reads() == []
    (news,) = table.gm.dms()
    assert "can read it" in news.text


@pytest.mark.parametrize("mishap", ["deleted", "refused"])
async def test_news_that_the_gm_channel_cannot_take_comes_by_dm(table, mishap):
    screen = await use_gm_channel(table)
    if mishap == "deleted":
        table.env.backend.delete_channel(screen.id)
    else:
        table.env.inject_error("POST", f"/channels/{screen.id}/*", status=403, code=50013)
    await play(table)
    (news,) = table.gm.dms()
    assert "GM channel was not used" in news.text


async def test_after_a_handover_only_the_new_gm_is_told(table):
    await move_to_own_campaign(table, table.gm.member)
    card = await ask(table)
    await hand_over(table, table.bob.member)
    await answer(table, card)
    assert table.gm.dms() == []
    assert "complete" not in (await table.gm.run("todo")).text
    assert SECRET in table.bob.dms()[0].text
    assert "complete" in (await table.bob.run("todo")).text


async def test_a_former_gm_who_can_still_read_the_gm_channel_gets_no_secret(table):
    await move_to_own_campaign(table, table.gm.member)
    screen = await table.private_channel("screen", table.server.roles["Admin"])
    assert not (await table.gm.run("campaign settings", gm_channel=screen)).is_refusal
    await hand_over(table, table.bob.member)
    await play(table, table.bob)
    assert table.gm.at(screen).reads() == []
    assert SECRET in table.bob.dms()[0].text


async def test_someone_who_has_lost_the_gm_role_gets_no_secret(table):
    role = table.server.create_role("Referee")
    cat = table.join("Cat", [role])
    await move_to_own_campaign(table, role)
    screen = await table.private_channel("screen", cat.member, table.server.roles["Admin"])
    table.env.backend.add_member_role(table.server.id, table.gm.member.id, role.id)
    assert not (await table.gm.run("campaign settings", gm_channel=screen)).is_refusal
    table.env.backend.remove_member_role(table.server.id, table.gm.member.id, role.id)
    await play(table, cat)
    assert table.gm.at(screen).reads() == table.gm.dms() == []
    assert SECRET in cat.dms()[0].text


async def test_gms_who_are_not_named_one_by_one_still_hear_of_a_decision(table):
    await table.gm.run("campaign settings", approval=True)
    wizard = await table.bob.run("character create", rules="darkfuture", name="Rex")
    await (await wizard.type("Drive 3, Gunner 3, Mechanic 2")).click("Finish")
    (news,) = table.gm.dms()
    assert "Rex" in news.text


async def test_a_gm_who_is_away_is_told_without_a_sound(table):
    await table.gm.run("away", until="3 days")
    await play(table)
    (news,) = table.gm.dms()
    assert news.message.flags.suppress_notifications
    screen = await use_gm_channel(table)
    await play(table)
    assert len(table.gm.at(screen).reads()) == 1
    assert table.pinged() == []
