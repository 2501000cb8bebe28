"""Setting up campaigns: their GMs, their channels, their settings and their characters."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.campaigning import campaign_name, convoy, fill_in, found, log_lines
from tests.cast import classic, darkfuture, npc


async def thread_in(table, parent):
    thread = table.env.backend.create_thread(parent.id, "scene", table.alice.member.id)
    await table.env.settle()
    return ChannelHandle(table.env, table.server, thread)


async def test_one_dialog_sets_up_a_campaign_in_public(table):
    dana = table.join("Dana")
    form = await table.gm.run("campaign create")
    assert list(form.values) == ["name", "rules", "gms", "channels"]
    await table.restart()
    card = await fill_in(form, "Convoy", [dana], [table.channel], "classic")
    assert not card.private
    for part in ("Convoy", dana.member.mention, table.channel.mention, "Deadline: 2 days"):
        assert part in card.text
    assert "New characters: play at once" in card.text
    assert "Tick your skills" in "".join((await table.alice.run("character create")).menus)
    assert "Convoy plays" in await table.bob.refused("character create", rules="savage")


async def test_whoever_has_the_gm_role_is_a_gm(table):
    role = table.server.create_role("Referees")
    await found(table, "Convoy", [role])
    assert not (await table.join("Dana", [role]).run("npc list")).is_refusal
    assert "Only a GM of Convoy" in await table.alice.refused("npc list")


async def test_everyone_and_bots_cannot_be_the_gm(table):
    await table.alice.roll("d6", 1)
    robot = table.server.add_member(table.env.create_user("Robot", bot=True))
    for gm in (table.server.default_role, robot):
        before = table.stored()
        form = await table.gm.run("campaign create")
        assert (await fill_in(form, "Convoy", [gm], [table.channel])).is_refusal
        assert table.stored() == before


async def test_channels_threads_and_forum_posts_follow_their_parent(table):
    category = table.server.create_category("Convoy")
    inside = table.server.create_text_channel("highway", category=category)
    forum = table.server.create_forum_channel("scenes")
    await found(table, "Convoy", [table.bob], [category, forum])
    later = table.server.create_text_channel("truck-stop", category=category)
    for place in (inside, later, await thread_in(table, inside), await thread_in(table, forum)):
        assert await campaign_name(table.alice.at(place)) == "Convoy"
    for place in (table.channel, await thread_in(table, table.channel)):
        assert await campaign_name(table.alice.at(place)) == "Open campaign"


async def test_a_channel_of_its_own_beats_a_category(table):
    category = table.server.create_category("Games")
    arena = table.server.create_text_channel("arena", category=category)
    await found(table, "Arena", [table.alice], [arena])
    await found(table, "Convoy", [table.bob], [category])
    assert await campaign_name(table.alice.at(await thread_in(table, arena))) == "Arena"


async def test_the_dialog_suggests_only_a_channel_that_it_would_take(table):
    form = await table.gm.at(table.server.create_voice_channel("radio")).run("campaign create")
    assert not form.shown.modal["components"][-1]["component"].get("default_values")


async def test_two_campaigns_share_neither_a_name_nor_a_channel(table):
    await convoy(table)
    arena = table.server.create_text_channel("arena")
    for name, channel, cause in (("CONVOY", arena, "called"), ("Arena", table.channel, "owns")):
        refusal = await fill_in(await table.gm.run("campaign create"), name, [table.bob], [channel])
        assert refusal.is_refusal
        assert cause in refusal.text


async def test_campaigns_see_nothing_of_each_other_and_number_their_own_rolls(table):
    arena, lobby = (table.server.create_text_channel(name) for name in ("arena", "lobby"))
    await convoy(table)
    await found(table, "Arena", [table.bob], [arena])
    await classic(table.alice, "Max")
    assert "Roll #1" in (await table.alice.roll("Driver", 3)).text
    assert "Roll #2" in (await table.alice.roll("Driver", 3)).text
    for channel in (arena, lobby):
        alice = table.alice.at(channel)
        assert "no active character" in await alice.refused("character sheet")
        assert await alice.suggestions("character sheet", "name") == []
        assert "Max" not in "".join(await log_lines(alice))
        await darkfuture(alice, "Max")
        assert "Roll #1" in (await alice.roll("2d6", 1, 2)).text
    assert "Gunner Level 0" in (await table.alice.run("character sheet")).text


async def test_once_gms_are_named_an_admin_who_plays_sees_no_secrets(table):
    dana = await convoy(table)
    role = table.server.create_role("Boss", permissions=discord.Permissions(administrator=True))
    admin = table.join("Root", [role])
    await classic(admin, "Max")
    await dana.run("npc add", name="Viper", rules="classic", stats="Gunner 3")
    await dana.roll("Gunner", 3, 3, command="gm roll", character="Viper", secret=True)
    assert "Viper" not in "".join(await log_lines(admin))
    assert await admin.suggestions("character sheet", "name") == ["Max"]
    assert await admin.suggestions("gm undo", "change") == []
    await admin.refused("character sheet", name="Viper")
    await admin.refused("log", number=1)


async def test_a_gm_edits_the_set_up_but_adds_no_channel_without_manage_server(table):
    dana, arena = await convoy(table), table.server.create_text_channel("arena")
    stale = await dana.run("campaign edit")
    grab = await fill_in(await dana.run("campaign edit"), "Convoy", [dana], [table.channel, arena])
    assert "Adding a channel takes Manage Server" in grab.text
    form = await dana.run("campaign edit")
    assert form.values["name"] == "Convoy"
    assert not (await fill_in(form, "Haul", [dana, table.bob], [table.channel])).private
    assert not (await table.bob.run("npc list")).is_refusal
    assert (await fill_in(stale, "Convoy", [dana], [table.channel])).is_refusal
    assert await campaign_name(table.alice) == "Haul"


async def test_settings_are_kept_and_change_one_at_a_time(table):
    dana = await convoy(table)
    await dana.run("campaign settings", deadline="3 days", weekends=False)
    await dana.run("campaign settings", time_zone="europe/london", approval=True)
    await table.restart()
    shown = (await table.alice.run("campaign show")).text
    for part in ("3 days", "Weekends: do not count", "Europe/London", "characters: need approval"):
        assert part in shown


@pytest.mark.parametrize("bad", [{"deadline": "soon"}, {"deadline": "0h"}, {"time_zone": "Mars"}])
async def test_a_bad_setting_changes_none(table, bad):
    dana = await convoy(table)
    assert await dana.refused("campaign settings", approval=True, **bad)


async def test_old_buttons_and_drafts_stay_with_their_campaign_when_a_channel_changes_hands(table):
    secret = await table.gm.roll("2d6", 1, 2, command="gm roll", secret=True, reason="ambush")
    wizard = await table.alice.run("character create", rules="darkfuture", name="Nomad")
    dana = await convoy(table)
    await dana.roll("2d6", 6, 6, command="gm roll", secret=True, reason="mines")
    assert "ambush" in (await secret.click("Reveal")).text
    await table.alice.refused("log", number=1)
    await (await wizard.type("Drive 3, Gunner 3, Mechanic 2")).click("Finish")
    assert "Nomad" not in (await table.alice.run("character list")).text
    lobby = table.server.create_text_channel("lobby")
    assert "Nomad" in (await table.alice.at(lobby).run("character list")).text


async def test_a_player_moves_their_own_character_out_of_the_open_campaign(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    dana = await convoy(table)
    for person in (table.bob, dana, table.gm):
        assert "Max's player" in await person.refused("campaign move", characters="Max")
    assert "Max" in (await table.alice.run("campaign move", characters="max")).text
    assert "Max" in (await table.alice.roll("Driver", 3)).text
    lobby = table.server.create_text_channel("lobby")
    assert "no active character" in await table.alice.at(lobby).refused("character sheet")
    assert "Rex" in (await table.bob.at(lobby).roll("Driver", 3)).text


async def test_a_gm_of_both_moves_everyone_and_players_keep_their_active_characters(table):
    await classic(table.alice, "Max")
    await classic(table.alice, "Spare")
    await table.alice.run("character switch", name="Max")
    await darkfuture(table.bob, "Nomad")
    await npc(table, "Viper", "classic", "Gunner 3")
    await found(table, "Convoy", [table.gm], rules="classic")
    moved = await table.gm.run("campaign move", characters="everyone")
    assert "1 NPC" in moved.text
    assert "Nomad" not in moved.text
    assert "Max" in (await table.alice.run("character sheet")).text
    assert "Viper" in (await table.gm.run("npc list")).text
    assert "Viper" not in "".join(await log_lines(table.alice))
    assert "Convoy plays" in await table.bob.refused("campaign move", characters="Nomad")


async def test_a_name_that_is_taken_stops_the_whole_move(table):
    await classic(table.alice, "Spare")
    await classic(table.alice, "Max")
    await convoy(table)
    await classic(table.bob, "Max")
    assert "Rename" in await table.alice.refused("campaign move", characters="everyone")


async def test_a_request_stops_waiting_for_a_character_who_moves_away(table):
    await classic(table.alice, "Max")
    request = await table.gm.run("gm request", what="Driver")
    await convoy(table)
    await table.alice.run("campaign move", characters="Max")
    assert "moved away" in request.text
    assert "Roll" not in request.buttons


async def test_a_manager_who_is_no_gm_may_add_a_channel_and_nothing_else(table):
    dana = await convoy(table)
    both = [table.channel, table.server.create_text_channel("pits")]
    form = await table.gm.run("campaign edit")
    assert "may add channels" in (await fill_in(form, "Convoy", [table.gm], both)).text
    await fill_in(await table.gm.run("campaign edit"), "Convoy", [dana], both)
    assert await campaign_name(table.alice.at(both[1])) == "Convoy"
