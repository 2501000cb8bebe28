"""Secret rolls, and what players and other servers may not see."""

from tests.cast import classic, npc

GM_COMMANDS = {
    "gm roll": {"what": "2d6"},
    "gm downtime": {"time": "6h"},
    "npc add": {"name": "Wrench", "rules": "classic", "stats": "Driver 0"},
    "npc list": {},
    "npc edit": {"name": "Wrench"},
    "npc remove": {"name": "Wrench"},
}


async def secret_roll(table):
    await npc(table, "Wrench", "savage", "Driving (Car) d8, Edges: Defensive Driver")
    options = {"character": "Wrench", "secret": True, "reason": "ambush"}
    return await table.gm.roll("Driving", 7, command="gm roll", **options)


async def test_a_gm_rolls_openly_for_a_player_s_character(table):
    await classic(table.alice, "Max", "Gunner Level 2")
    card = await table.gm.roll("Gunner", 3, 4, command="gm roll", character="Max", tn=9)
    assert not card.private
    assert "9 · Success" in card.text
    assert card.buttons == ["Correction"]


async def test_a_secret_roll_is_revealed_once_even_after_a_restart(table):
    secret = await secret_roll(table)
    assert secret.private
    await table.restart()
    shown = await secret.click("Reveal")
    assert not shown.private
    for part in ("Wrench", "7 · Success", "ambush", "Roll #1"):
        assert part in shown.text
    assert "Defensive Driver" not in shown.text
    again = await secret.click("Reveal")
    assert again.private
    assert "already" in again.text


async def test_a_dismissed_secret_roll_is_revealed_from_the_log(table):
    await secret_roll(table)
    log = await table.gm.run("log", kind="secret")
    assert "ambush" in log.text
    shown = await log.choose("Reveal", "#1")
    assert not shown.private
    assert "7 · Success" in shown.text
    assert "ambush" not in (await table.gm.run("log", kind="secret")).text


async def test_players_are_refused_every_gm_command(table):
    await secret_roll(table)
    for command, options in GM_COMMANDS.items():
        refusal = await table.alice.refused(command, **options)
        assert "GM" in refusal
        assert "Wrench" not in refusal


async def test_a_player_cannot_tell_that_an_npc_exists(table):
    async def everything_alice_sees():
        alice = table.alice
        return [
            await alice.suggestions("roll", "character"),
            await alice.suggestions("roll", "what", character="Wrench"),
            await alice.suggestions("repair", "character", "w"),
            await alice.suggestions("character sheet", "name"),
            await alice.suggestions("gm roll", "character"),
            await alice.suggestions("gm downtime", "characters"),
            await alice.suggestions("gm undo", "change"),
            (await alice.run("log", kind="character")).text,
            await alice.suggestions("npc edit", "name"),
            await alice.suggestions("npc remove", "name"),
            (await alice.run("character list")).text,
            await alice.refused("character sheet", name="Wrench"),
            await alice.refused("character sheet", name="Wrensh"),
            await alice.refused("character switch", name="Wrench"),
            await alice.refused("roll", what="Driving", character="Wr"),
            await alice.refused("repair", difficulty="easy", character="Wrench (NPC)"),
        ]

    await classic(table.alice, "Max")
    before = await everything_alice_sees()
    await secret_roll(table)
    assert await everything_alice_sees() == before
    assert "Wrench" in (await classic(table.bob, "Wrench")).text


async def test_a_player_s_click_on_an_npc_s_repair_tells_them_nothing(table):
    await npc(table, "Wrench", "classic", "Mechanic 1")
    card = await table.gm.run_with((1, 2), "repair", difficulty="easy", character="Wrench")
    refusal = await table.alice.looks_at(card).click("Keep working")
    assert refusal.is_refusal
    assert "hours" not in refusal.text


async def test_another_server_sees_nothing_of_this_one(table):
    await classic(table.alice, "Max")
    await secret_roll(table)
    _, _, stranger = table.new_server("Elsewhere")
    await table.env.settle()
    assert "Wrench" not in (await stranger.run("npc list")).text
    assert await stranger.suggestions("gm roll", "character") == []
    assert await stranger.suggestions("gm undo", "change") == []
    assert "no roll #1" in await stranger.refused("log", number=1)
    assert "no character" in await stranger.refused("npc remove", name="Wrench")
    assert "no character" in await stranger.refused("gm roll", what="Gunner", character="Max")
    assert "Max" not in (await stranger.run("gm downtime", time="none")).text
    card = await table.alice.run_with((3, 3), "repair", difficulty="trivial")
    assert "7 hours left" in card.text
