"""/roll from a sheet."""

import pytest

from tests.cast import classic, darkfuture, npc, savage


async def test_a_classic_character_shoots_and_rolls_reflexes(table):
    await classic(table.alice, "Max", "Gunner Level 1", "Driver Level 0")
    shot = await table.alice.roll("Gunner", 3, 4, mod=-1, tn=7, reason="at the van")
    assert not shot.private
    for part in ("Max", "at the van", "7 · Success", "+1 Gunner", "-1 Situation", "Roll #1"):
        assert part in shot.text
    assert "A natural 2 always fails" in (await table.alice.roll("gun", 1, 1, mod=6, tn=7)).text
    assert "Handling class +1" in (await table.alice.roll("Driver", 5)).text
    assert "Handling class -3" in (await table.alice.roll("Cyclist", 4)).text
    assert "/repair" in await table.alice.refused("roll", what="Mechanic")


async def test_a_dark_future_character_reads_the_chart(table):
    await darkfuture(table.alice, "Max")
    assert "10 · Critical Success" in (await table.alice.roll("Drive", 6, mod=1)).text
    one = await table.alice.roll("Drive", 1, mod=3)
    assert "7 · Failure" in one.text
    assert "natural 1" in one.text
    assert "job is done" not in one.text
    assert "0 · Critical Failure" in (await table.alice.roll("Cooking", 1, mod=-1)).text
    assert "Success" not in (await table.alice.roll("Gunner", 6)).text
    assert "Did you mean Gunner" in await table.alice.refused("roll", what="Gunnr")


async def test_a_savage_card_shows_every_die_and_every_modifier_by_name(table):
    await savage(table.alice, "Max")
    card = await table.alice.roll("Repair", 8, 3, 4, mod=-1)
    for part in ("12 · Success with 2 raises", "8!+3", "Wild", "+2 Grease Monkey", "-1 Situation"):
        assert part in card.text
    assert "uses the first: Engines" in card.text
    strange = await table.alice.roll("Driving (Tracked)", 5, 3, unfamiliar=-4)
    assert "-4 No Tracked specialization" in strange.text
    assert "1 · Failure" in strange.text
    unskilled = await table.alice.roll("Piloting", 3, 5)
    assert "-2 Unskilled" in unskilled.text
    assert "3 · Failure" in unskilled.text


async def test_a_modifier_and_a_comment_may_be_typed_after_the_skill(table):
    await savage(table.alice, "Max")
    for what in ("driving+1", "Driving + 2 −1", "Driving (Car) +1 # ram 2 cars"):
        card = await table.alice.roll(what, 5, 3, mod=2)
        assert "8 · Success with 1 raise" in card.text
    assert "ram 2 cars" in card.text


async def test_suggestions_come_from_the_sheet_and_can_be_sent_back(table):
    await savage(table.alice, "Max")
    assert (await table.alice.suggestions("roll", "what"))[0] == "Repair · d8"
    offered = await table.alice.suggestions("roll", "what", "driv")
    assert offered[:3] == ["Driving · d6", "Driving (Car) · d6", "Driving (Truck) · d6"]
    assert "5 · Success" in (await table.alice.roll(offered[2], 5, 3)).text
    assert await table.alice.suggestions("roll", "what", "2d6+1") == ["2d6+1"]
    assert "Spellcasting" not in str(await table.alice.suggestions("roll", "what", "spell"))


async def test_only_its_player_rolls_a_character(table):
    await classic(table.alice, "Max")
    assert "/character create" in await table.bob.refused("roll", what="Gunner")
    assert "another player's" in await table.bob.refused("roll", what="Gunner", character="Max")


async def test_rolls_are_numbered_by_server_and_across_a_restart(table):
    _, _, stranger = table.new_server("Elsewhere")
    await table.env.settle()
    assert "Roll #1" in (await table.alice.roll("d6", 1)).text
    await table.bob.refused("roll", what="d0")
    assert "Roll #2" in (await table.bob.roll("d6", 2)).text
    assert "Roll #1" in (await stranger.roll("d6", 3)).text
    await table.restart()
    assert "Roll #3" in (await table.alice.roll("d6", 4)).text


async def test_a_roll_stands_even_if_discord_fails_to_show_it(table, caplog):
    table.dice.queue(3, 4)
    table.env.inject_error("POST", "/interactions/*/callback")
    await table.alice.run("roll", what="2d6")
    caplog.clear()
    stored = table.rows(
        "SELECT number, document ->> 'faces', message_id FROM rolls JOIN journal ON roll = number"
    )
    assert stored == [(1, "[3,4]", None)]
    assert "Roll #2" in (await table.alice.roll("d6", 1)).text


async def test_a_roll_costs_one_request_to_discord(table):
    await classic(table.alice, "Max")
    before = len(table.env.http_requests)
    await table.alice.roll("Gunner", 3, 4)
    assert len(table.env.http_requests) == before + 1


@pytest.mark.parametrize("what", ["Gunner", "2d6"])
async def test_a_reason_cannot_ping_or_imitate_a_result(table, what):
    await classic(table.alice, "Max")
    card = await table.alice.roll(what, 2, 3, reason="x\n## 12 · **Success** @everyone <@1>")
    assert [line for line in card.markdown.splitlines() if line.startswith("#")] == ["## 5"]
    assert r"\*\*Success\*\* \@everyone \<\@1>" in card.markdown


async def test_a_modifier_typed_after_a_picked_suggestion_still_counts(table):
    await savage(table.alice, "Vex")
    assert "5 · Success" in (await table.alice.roll("Driving · d6 +2", 3, 3)).text


async def test_a_typed_modifier_has_the_same_limit_as_the_option(table):
    await savage(table.alice, "Vex")
    assert "100 at most" in await table.alice.refused("roll", what="Driving+999")


async def test_an_option_that_would_do_nothing_is_refused(table):
    await classic(table.alice, "Max")
    assert "unfamiliar" in await table.alice.refused("roll", what="Gunner", unfamiliar=-3)


async def test_a_deaf_character_fails_to_hear_whatever_the_dice(table):
    await npc(table, "Brick", "savage", "Notice d8, Hindrances: Hard of Hearing (Major)")
    card = await table.gm.roll("Notice (Hearing)", 7, command="gm roll", character="Brick")
    assert "7 · Failure" in card.text


async def test_only_a_secret_roll_reminds_the_gm_of_an_npcs_edges(table):
    await npc(table, "Brick", "savage", "Driving d8, Edges: Defensive Driver")
    options = {"command": "gm roll", "character": "Brick"}
    assert "Defensive" in (await table.gm.roll("Driving", 5, secret=True, **options)).text
    assert "Defensive" not in (await table.gm.roll("Driving", 5, **options)).text


async def test_a_server_that_discord_has_not_sent_is_not_mistaken_for_an_empty_one(table):
    table.bot.get_guild(table.server.id).unavailable = True
    assert "cannot see this server" in await table.alice.refused("roll", what="2d6")


async def test_likely_slips_are_asked_about_before_any_dice_stand(table):
    await savage(table.alice, "Vex")
    assert "Did you mean Rifle" in await table.alice.refused("roll", what="Shooting (Rifel)")
    for slip in ("26", "2x6"):
        assert "no dice" in await table.alice.refused("roll", what=slip)


async def test_a_driving_roll_mentions_the_vehicles_handling(table):
    await savage(table.alice, "Vex", "Arena Rookie")  # a Spitfire, of handling class 3
    assert "Not counted: Handling, +1" in (await table.alice.roll("Driving", 3, 2)).text


async def test_every_autocomplete_answers_while_discord_has_not_sent_the_server(table):
    table.bot.get_guild(table.server.id).unavailable = True
    asked = 0
    for command in table.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.autocomplete and option.name != "time_zone":  # zones need no server
                assert await table.gm.suggestions(command.qualified_name, option.name) == []
                asked += 1
    answers = [each for each in table.env.http_requests if each.path.endswith("/callback")]
    assert len(answers) == asked > 0
