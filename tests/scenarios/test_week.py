"""A week of play, with a restart each day. Cat never answers, and Dan is away."""

import random

from tests.cast import npc, savage
from tests.table import open_table


async def answer_everything(person):
    while "1. Roll" in (todo := await person.run("todo")).buttons:
        rolled = await todo.click("1. Roll")
        assert not rolled.is_refusal, rolled.text


async def test_every_request_ends_and_each_person_is_pinged_only_when_due(tmp_path, caplog):
    chance = random.Random(3)
    async with open_table(tmp_path / "week.db", lambda sides: chance.randint(1, sides)) as table:
        gm, alice, bob = table.gm, table.alice, table.bob
        cat, dan = table.join("Cat"), table.join("Dan")
        for person, name in ((alice, "Max"), (bob, "Rex"), (cat, "Ace"), (dan, "Nux")):
            await savage(person, name)
        await npc(table, "Raider", "savage", "Agility d8, Driving d8")
        await dan.run("away", until="8 January")

        async def day(*players):
            """Who is pinged from this morning's requests until tomorrow morning."""
            await table.wait(3)
            for player in players:
                await answer_everything(player)
            await table.restart()
            await table.wait(20)
            pinged = table.pinged()
            await table.wait(1)
            return pinged

        await gm.run("gm request", what="Notice", reason="Dust ahead", success="An ambush")
        assert await day(alice, bob) == ["Alice", "Bob", "Cat"]

        await gm.run("gm opposed", actor="Rex", what="Driving", defender="Raider")
        assert await day(alice) == ["Bob", "Cat"]  # Bob is asked, and Cat reminded

        await gm.run("gm encounter", what="Driving", at_deadline="skip")
        assert await day(alice, bob) == ["Alice", "Bob", "Bob", "Cat"]  # Bob is reminded too

        await gm.run("gm request", what="Vigor", characters="Max, Nux", visibility="blind")
        assert await day(alice, bob) == ["Alice", "Cat"]

        await gm.run("gm task", what="Repair", characters="Rex, Ace, Nux", rounds=1, tokens=30)
        assert await day(alice, bob) == ["Bob", "Cat"]
        assert await day(alice, bob) == ["Cat"]
        assert await day(alice, bob) == []

        cards = [seen for seen in gm.reads() if "GM" in seen.buttons]
        assert ["Complete." in card.text for card in cards] == [True] * 5
        assert ["is complete" in news.text for news in gm.dms()] == [True] * 5
        assert "Held up" not in (await gm.run("todo")).text
        for player in (alice, bob, cat, dan):
            assert "Nothing" in (await player.run("todo")).text
            assert player.dms() == []
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
