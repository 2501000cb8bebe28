"""The GM's cast."""

import pytest

from tests.cast import npc

SAVAGE = "Agility d8, Repair d8, Edges: Grease Monkey, Gear: Knife, Toughness: 7 (2)"


def gm_roll(table, what, *faces, **options):
    return table.gm.roll(what, *faces, command="gm roll", character="Wrench", **options)


@pytest.mark.parametrize(
    ("rules", "stats", "shown", "edit", "what", "faces", "result"),
    [
        ("classic", "Mechanic 2, Driver 0", "Mechanic Level 2", "Gunner 4", "gun", (3, 3), "10"),
        ("darkfuture", "Mechanic 2, Driver 0", "Mechanic 2", "Drive 7", "Drive", (3,), "10 · Crit"),
        ("savage", SAVAGE, "Toughness 7 (2)", "Repair d12", "Repair", (9,), "11 · Success with 1"),
    ],
)
async def test_an_npc_is_added_edited_rolled_and_removed(
    table, rules, stats, shown, edit, what, faces, result
):
    added = await npc(table, "Wrench", rules, stats)
    edited = await table.gm.run("npc edit", name="wrench", stats=edit)
    listed = await table.gm.run("npc list")
    assert shown in added.text
    assert shown in edited.text
    assert "Wrench" in listed.text
    assert f"## {result}" in (await gm_roll(table, what, *faces)).text
    removed = await table.gm.run("npc remove", name="Wrench")
    assert all(reply.private for reply in (added, edited, listed, removed))
    assert "Wrench" not in (await table.gm.run("npc list")).text
    assert "no character" in await table.gm.refused("gm roll", what=what, character="Wrench")
    assert table.rows("SELECT count(*) FROM rolls") == [(1,)]


async def test_an_extra_can_become_a_wild_card(table):
    await npc(table, "Wrench", "savage", SAVAGE)
    assert "Wild" not in (await gm_roll(table, "Agility", 3)).text
    await table.gm.run("npc edit", name="Wrench", wild_card=True)
    assert "5 · Success" in (await gm_roll(table, "Agility", 3, 5)).text


async def test_the_form_replaces_the_stats_and_hands_back_what_it_refuses(table):
    await npc(table, "Wrench", "savage", SAVAGE)
    form = await table.gm.run("npc edit", name="Wrench")
    refused = await form.submit(stats="Repair d7")
    assert refused.is_refusal
    assert "Repair d7" in refused.text
    form = await table.gm.run("npc edit", name="Wrench")
    await table.restart()
    saved = await form.submit(stats=form.values["stats"].replace("Grease Monkey", "Ace"))
    assert "Grease Monkey" not in saved.text
    assert "Toughness 7 (2)" in saved.text


async def test_bad_stats_or_a_taken_name_add_nobody(table):
    await npc(table, "Wrench", "classic", "Driver 0")
    for name, rules, stats, cause in [
        ("wrench", "classic", "Driver 1", "already a character"),
        ("Rex", "classic", "Driving d8", "needs a skill and its level"),
        ("Rex", "darkfuture", "Gunnr 2", "Did you mean Gunner"),
        ("Rex", "savage", "Edges: Grease Monky", "Did you mean Grease Monkey"),
    ]:
        assert cause in await table.gm.refused("npc add", name=name, rules=rules, stats=stats)


async def test_an_npc_s_name_stays_text(table):
    await npc(table, "**Boss**\n# @everyone", "classic", "Driver 0")
    assert r"\*\*Boss\*\* # \@everyone" in (await table.gm.run("npc list")).markdown
