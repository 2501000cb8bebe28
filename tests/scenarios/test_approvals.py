"""A campaign whose GM approves new characters, and one that trusts its players."""

import pytest

from tests.campaigning import convoy, send_in, turn_into_gunner
from tests.cast import classic


@pytest.fixture
async def dana(table):
    dana = await convoy(table)
    await dana.run("campaign settings", approval=True)
    return dana


async def sheet_text(person):
    return (await person.run("character sheet")).text


async def test_by_default_a_new_character_plays_at_once(table):
    await convoy(table)
    assert not (await classic(table.alice, "Max")).followups
    assert "Roll #1" in (await table.alice.roll("Driver", 3)).text


async def test_a_new_character_does_not_roll_until_the_gm_approves_its_sheet(table, dana):
    card = await send_in(table.alice, "Max")
    assert "Gunner Level 0" in card.text
    assert card.buttons == ["Approve", "Return"]
    assert "approves" in await table.alice.refused("roll", what="Driver")
    assert "approves" in await table.alice.refused("repair", difficulty="easy")
    await dana.refused("gm request", what="Driver")
    assert "A new character: Max" in (await dana.run("todo")).text
    await table.restart()
    assert "Approved" in (await dana.looks_at(card).click("Approve")).text
    assert table.alice.member.mention in dana.reads()[-1].text
    assert "Roll #1" in (await table.alice.roll("Driver", 3)).text


async def test_a_returned_character_is_mended_and_sent_in_again(table, dana):
    await dana.looks_at(await send_in(table.alice, "Max")).click("Return")
    assert "/character edit" in await table.alice.refused("roll", what="Driver")
    (again,) = (await turn_into_gunner(table.alice)).followups
    assert "Gunner Level 2" in again.text
    await table.alice.refused("roll", what="Gunner")
    await dana.looks_at(again).click("Approve")
    assert "Roll #1" in (await table.alice.roll("Gunner", 3, 3)).text


async def test_a_returned_character_can_be_sent_in_unchanged(table, dana):
    await dana.looks_at(await send_in(table.alice, "Max")).click("Return")
    (again,) = (await (await table.alice.run("character edit")).click("Save")).followups
    assert again.buttons == ["Approve", "Return"]


async def test_the_gm_cannot_approve_a_sheet_that_has_changed_since(table, dana):
    first = await send_in(table.alice, "Max")
    copy = await (await dana.run("todo")).click("1. Decide")
    await turn_into_gunner(table.alice)
    assert not first.buttons
    assert "Out of date" in (await copy.click("Approve")).text
    await table.alice.refused("roll", what="Gunner")


async def test_a_later_edit_is_shown_as_a_difference_even_before_a_roll(table, dana):
    await dana.looks_at(await send_in(table.alice, "Max")).click("Approve")
    (card,) = (await turn_into_gunner(table.alice)).followups
    assert "Now: Gunner Level 2" in card.text
    assert "Gunner Level 0" in await sheet_text(table.alice)
    await dana.looks_at(card).click("Approve")
    assert "Gunner Level 2" in await sheet_text(table.alice)


async def test_putting_a_build_back_withdraws_the_edit_that_waits(table, dana):
    await dana.looks_at(await send_in(table.alice, "Max")).click("Approve")
    (card,) = (await turn_into_gunner(table.alice)).followups
    overview = await (await table.alice.run("character edit")).click("Overview")
    skills = await (await overview.choose("Change a step", "Skills")).choose(
        "Tick", "Gunner Level 2"
    )
    skills = await skills.choose("Tick", "Driver Level 0", "Gunner Level 0", "Mechanic Level 0")
    assert not (await skills.click("Save")).followups
    assert not card.buttons


async def test_retiring_and_coming_back_is_no_way_round_approval(table, dana):
    card = await send_in(table.alice, "Max")
    await table.alice.run("character retire")
    assert not card.buttons
    await table.alice.run("character switch", name="Max")
    assert "/character edit" in await table.alice.refused("roll", what="Driver")


async def test_a_gms_own_character_needs_no_approval(table, dana):
    assert not (await classic(dana, "Boss")).followups


async def test_a_character_that_moves_in_is_approved_like_a_new_one(table):
    await classic(table.alice, "Max")
    dana = await convoy(table)
    await dana.run("campaign settings", approval=True)
    (card,) = (await table.alice.run("campaign move", characters="Max")).followups
    await table.alice.refused("roll", what="Driver")
    await dana.looks_at(card).click("Approve")
    assert "Roll #1" in (await table.alice.roll("Driver", 3)).text


async def test_a_trusting_campaign_lets_edits_through_and_logs_them(table):
    await (await convoy(table)).run("campaign settings", trusting=True)
    await classic(table.alice, "Max")
    await table.alice.roll("Driver", 3)
    assert not (await turn_into_gunner(table.alice)).followups
    assert "Gunner Level 2" in await sheet_text(table.alice)
    assert "Max was edited" in (await table.bob.run("log")).text


async def test_plain_dice_do_not_put_an_unapproved_character_in_play(table, dana):
    await send_in(table.alice, "Max")
    assert "Max" not in (await table.alice.roll("2d6", 3, 4)).text
    assert "approves" in await dana.refused("gm request", what="2d6", characters="Max")


async def test_a_returned_character_is_on_its_players_todo_list(table, dana):
    card = await send_in(table.alice, "Max")
    assert "Max" not in (await table.alice.run("todo")).text
    await dana.looks_at(card).click("Return")
    assert "Returned by the GM\n1. Max" in (await table.alice.run("todo")).text
