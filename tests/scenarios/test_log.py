"""/log."""

import re

import pytest

from bot import limits
from tests.campaigning import entries_on, log_lines, loosen_dice, turn_into_gunner
from tests.cast import classic, npc


def numbers(lines):
    return [int(found[1]) for line in lines if (found := re.match(r"🎲 #(\d+)", line))]


def links_to(table, line, seen):
    return f"/{table.server.id}/{table.channel.id}/{seen.message.id})" in line


async def test_the_log_is_private_and_starts_empty(table):
    page = await table.alice.run("log")
    assert page.private
    assert "Nothing yet" in page.text


async def test_the_log_is_narrowed_by_character_kind_or_number(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    await table.alice.roll("Driver", 3, reason="swerve")
    await table.bob.roll("Gunner", 4, 5)
    assert numbers(await log_lines(table.bob)) == [2, 1]
    page = await table.bob.run("log", character="max")
    assert "Log: Max" in page.text
    roll, created = entries_on(page)
    assert "swerve" in roll
    assert "Max was created" in created
    assert len(await log_lines(table.bob, character="Max", kind="roll")) == 1
    assert not numbers(await log_lines(table.bob, kind="change"))
    assert "Roll #2" in (await table.alice.run("log", number=2)).text
    assert "no roll #3" in await table.alice.refused("log", number=3)


async def test_paging_misses_nothing_while_play_goes_on(table):
    for _ in range(21):
        await table.alice.roll("d6", 1)
    page = await table.bob.run("log", kind="roll")
    seen = numbers(entries_on(page))
    await table.alice.roll("d6", 1)
    await table.restart()
    while "Older" in page.buttons:
        page = await page.click("Older")
        seen += numbers(entries_on(page))
    assert seen == list(range(21, 0, -1))
    assert numbers(entries_on(await page.click("Latest")))[0] == 22


async def test_each_line_links_to_its_own_message(table):
    await classic(table.alice, "Max")
    first, second = await table.alice.roll("d6", 1), await table.bob.roll("d6", 2)
    grant = await table.gm.run("gm downtime", time="6h")
    for line, seen in zip((await log_lines(table.bob))[:3], (grant, second, first), strict=True):
        assert links_to(table, line, seen)


async def test_a_change_with_a_private_reply_links_to_the_card_that_it_changed(table):
    await classic(table.alice, "Max")
    await table.alice.roll("Driver", 3)
    (card,) = (await turn_into_gunner(table.alice)).followups
    await table.gm.looks_at(card).click("Approve")
    await table.gm.run("gm request", what="Gunner", visibility="blind")
    asked, approved, *_ = await log_lines(table.bob)
    assert links_to(table, asked, table.bob.reads()[-1])
    assert links_to(table, approved, card)


async def test_a_secret_roll_and_an_npc_are_in_no_players_log(table):
    await classic(table.alice, "Max")
    await npc(table, "Viper", "classic", "Gunner 3")
    await table.gm.roll("Driver", 3, command="gm roll", character="Max", secret=True)
    for options in ({}, {"character": "Max"}, {"kind": "secret"}, {"kind": "character"}):
        page = await table.alice.run("log", **options)
        assert not numbers(entries_on(page))
        assert "Viper" not in page.text
        assert not page.menus
    secret, absent = [await table.alice.refused("log", number=each) for each in (1, 2)]
    assert secret.replace("#1", "#2") == absent
    assert await table.alice.suggestions("log", "character") == ["Max"]
    await table.alice.refused("log", character="Viper")
    assert "Viper joined the cast" in (await table.gm.run("log")).text
    assert numbers(await log_lines(table.gm, kind="secret")) == [1]


@pytest.mark.parametrize(
    ("visibility", "hidden"), [("blind", ["777", "Failure", "937"]), ("hidden", ["937"])]
)
async def test_only_a_gm_reads_what_a_request_hides(table, visibility, hidden):
    await classic(table.alice, "Max")
    await table.gm.run("gm request", what="d1000", tn=937, visibility=visibility)
    await table.alice.roll("d1000", 777)
    await table.gm.run("gm correct", roll=1, mod=1)
    for_gm = (await table.gm.run("log", number=1)).text
    for_player = [(await table.alice.run("log", **each)).text for each in ({}, {"number": 1})]
    for word in hidden:
        assert re.search(rf"\b{word}\b", for_gm)
        assert not re.search(rf"\b{word}\b", "\n".join(for_player))
    assert all("#1" in text for text in for_player)


async def test_a_gm_reveals_a_secret_roll_from_the_log_once(table):
    await table.gm.roll("2d6", 5, 6, command="gm roll", secret=True, reason="ambush")
    page = await table.gm.run("log")
    shown = await page.choose("Reveal", "#1")
    assert not shown.private
    assert "ambush" in shown.text
    assert (await page.choose("Reveal", "#1")).private
    revealed, roll = await log_lines(table.alice)
    assert "Roll #1 was revealed" in revealed
    assert "11" in roll
    assert links_to(table, roll, shown)


async def test_a_page_of_the_longest_entries_shows_whole(table):
    loosen_dice(table)
    await classic(table.alice, "M" + "_" * (limits.NAME_LENGTH - 1))
    for _ in range(10):
        what, reason = "20x " + "d1000" + "*1" * 30, "_" * limits.REASON_LENGTH
        card = await table.alice.run("roll", what=what, reason=reason)
        assert not card.is_refusal, card.text
    lines = await log_lines(table.bob)
    assert numbers(lines) == list(range(10, 0, -1))
    assert all(re.search(r"/\d+\)$", line) for line in lines)
