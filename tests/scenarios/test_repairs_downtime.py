"""/gm downtime."""

from tests.cast import classic, npc


async def left_after_an_hour(person, **options):
    card = await person.run_with((3, 3), "repair", difficulty="trivial", **options)
    return card.text.partition("1 hour spent · ")[2].partition(" left")[0]


async def test_new_downtime_replaces_the_old_and_says_whose(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    assert await left_after_an_hour(table.alice) == "7 hours"
    grant = await table.gm.run("gm downtime", time="3 days")
    assert not grant.private
    for part in ("3 days", "Everyone", "Max: 7 hours", "Rex: 8 hours"):
        assert part in grant.text
    assert await left_after_an_hour(table.alice) == "2 days 23 hours"
    assert await left_after_an_hour(table.bob) == "2 days 23 hours"


async def test_a_later_character_shares_the_last_grant_to_everyone(table):
    await table.gm.run("gm downtime", time="1 year")
    await classic(table.alice, "Max")
    await table.gm.run("gm downtime", time="2h", characters="max")
    await classic(table.bob, "Rex")
    assert await left_after_an_hour(table.alice) == "1 hour"
    assert await left_after_an_hour(table.bob) == "11 months 29 days 23 hours"


async def test_npcs_get_downtime_but_are_not_named_in_public(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    await npc(table, "Wrench", "classic", "Mechanic 2")
    everyone = await table.gm.run("gm downtime", time="6h")
    assert await left_after_an_hour(table.gm, character="Wrench") == "5 hours"
    named = await table.gm.run("gm downtime", time="3h", characters="Max, Wrench")
    assert "Max and 1 NPC" in named.text
    assert "Wrench" not in everyone.text + named.text
    assert await left_after_an_hour(table.gm, character="Wrench") == "2 hours"
    assert await left_after_an_hour(table.bob) == "5 hours"


async def test_a_bad_time_or_name_changes_nothing(table):
    await classic(table.alice, "Max")
    assert "not a length of time" in await table.gm.refused("gm downtime", time="a while")
    assert "“Zed”" in await table.gm.refused("gm downtime", time="6h", characters="Max, Zed")
    assert "no character" in await table.gm.refused("gm downtime", time="6h", characters=",")


async def test_a_name_stays_text_on_a_grant(table):
    await classic(table.alice, "**Max** @everyone")
    grant = await table.gm.run("gm downtime", time="6h", characters="max")
    assert grant.markdown.count(r"\*\*Max\*\* \@everyone") == 2
