import pytest

from bot import limits
from tests.cast import classic, darkfuture, npc, savage


async def make_gunner_of(person, **options):
    """Edit the all-round classic character into a Level 2 gunner, up to the Save button."""
    overview = await person.run("character edit", **options)
    skills = await overview.choose("Change a step", "Skills")
    return await skills.choose("Tick", "Driver Level 0", "Mechanic Level 0", "Gunner Level 2")


async def rename(person, name, notes=""):
    overview = await person.run("character edit")
    return await (await overview.click("Name and notes")).submit(name=name, notes=notes)


async def sheet_text(person, **options):
    return (await person.run("character sheet", **options)).text


async def test_a_sheet_is_private_until_it_is_shown_to_the_table(table):
    await savage(table.alice, "Vex")
    sheet = await table.bob.run("character sheet", name="ve")
    assert sheet.private
    shown = await sheet.click("Show the table")
    assert not shown.private
    assert "Grease Monkey" in shown.text


async def test_the_newest_character_is_active_until_the_player_switches(table):
    await classic(table.alice, "Rook")
    await darkfuture(table.alice, "Nomad")
    assert "Nomad" in (await table.alice.roll("2d6", 1, 2)).text
    await table.alice.run("character switch", name="rook")
    await table.restart()
    assert "Rook" in (await table.alice.roll("2d6", 1, 2)).text
    lines = (await table.bob.run("character list")).text.splitlines()
    assert [line.split(" · ")[0] for line in lines if line.endswith("active")] == ["Rook"]


async def test_an_ambiguous_name_is_asked_about(table):
    await classic(table.alice, "Max Steel")
    await classic(table.alice, "Maxine")
    assert "Max Steel or Maxine" in await table.alice.refused("character switch", name="max")


@pytest.mark.parametrize("command", ["character edit", "character retire", "character switch"])
async def test_a_player_cannot_touch_another_players_character(table, command):
    await classic(table.alice, "Rook")
    assert "Rook" in await table.bob.refused(command, name="Rook")


async def test_two_players_cannot_share_a_name(table):
    await classic(table.alice, "Rook")
    assert "already" in await table.bob.refused("character create", rules="classic", name="ROOK!")


async def test_a_name_taken_while_drafting_is_caught_at_the_finish(table):
    wizard = await table.bob.run("character create", rules="darkfuture", name="Rook")
    wizard = await wizard.type("Drive 3, Gunner 3, Biker 2")
    await classic(table.alice, "Rook")
    refused = await wizard.click("Finish")
    assert "already a character called Rook" in refused.text
    assert "Drive 3" in refused.text


async def test_a_player_may_take_an_npcs_name_and_so_learns_nothing(table):
    await npc(table, "Rook", "classic", "Gunner 3")
    await classic(table.alice, "Rook")
    assert "Gunner Level 0" in await sheet_text(table.gm, name="Rook")
    assert "Gunner Level 3" in await sheet_text(table.gm, name="Rook (NPC)")


async def test_a_retired_character_keeps_its_sheet_and_can_come_back(table):
    await classic(table.alice, "Rook")
    await table.alice.run("character retire")
    assert "retired" in await table.alice.refused("roll", what="Gunner", character="Rook")
    assert "Retired" in await sheet_text(table.bob, name="Rook")
    await table.alice.run("character switch", name="Rook")
    assert "Rook" in (await table.alice.roll("Gunner", 3, 4)).text


async def test_a_gm_retiring_a_character_clears_its_players_seat(table):
    await classic(table.alice, "Rook")
    await table.gm.run("character retire", name="Rook")
    assert "no active character" in await table.alice.refused("character sheet")


async def test_before_its_first_roll_a_character_is_edited_freely(table):
    await classic(table.alice, "Rook")
    saved = await (await make_gunner_of(table.alice)).click("Save")
    assert not saved.followups
    assert "Gunner Level 2" in await sheet_text(table.alice)


async def test_a_secret_roll_does_not_give_itself_away_by_locking_the_sheet(table):
    await classic(table.alice, "Rook")
    await table.gm.roll("Driver", 3, command="gm roll", character="Rook", secret=True)
    assert not (await (await make_gunner_of(table.alice)).click("Save")).followups


async def test_after_a_roll_the_name_and_notes_are_still_free(table):
    await classic(table.alice, "Rook")
    await table.alice.roll("Driver", 3)
    saved = await (await rename(table.alice, "Raven", "Owes Bob a tire.")).click("Save")
    assert not saved.followups
    assert "Owes Bob a tire." in await sheet_text(table.bob, name="Raven")


@pytest.fixture
async def asked(table):
    await classic(table.alice, "Rook")
    await table.alice.roll("Driver", 3)
    (card,) = (await (await make_gunner_of(table.alice)).click("Save")).followups
    return card


async def test_after_a_roll_a_build_waits_for_one_tap_from_a_gm(table, asked):
    assert not asked.private
    assert "Now: Gunner Level 2" in asked.text
    assert (await asked.click("Approve")).is_refusal
    assert "Gunner Level 0" in await sheet_text(table.alice)
    await table.restart()
    decided = await table.gm.looks_at(asked).click("Approve")
    assert "Approved" in decided.text
    assert not decided.buttons
    assert "Gunner Level 2" in await sheet_text(table.alice)


async def test_a_returned_edit_changes_nothing_and_keeps_the_draft(table, asked):
    assert "Returned" in (await table.gm.looks_at(asked).click("Return")).text
    assert "Gunner Level 0" in await sheet_text(table.alice)
    assert "Gunner Level 2" in (await table.alice.run("character edit")).text


async def test_a_later_request_outdates_the_earlier_one(table, asked):
    skills = await (await table.alice.run("character edit")).click("Overview")
    skills = await skills.choose("Change a step", "Skills")
    await (await skills.choose("Tick", "Gunner Level 2", "Trucker Level 2")).click("Save")
    assert "Out of date" in asked.text
    assert not asked.buttons
    assert "Gunner Level 0" in await sheet_text(table.alice)


async def test_approval_does_not_undo_time_spent_meanwhile(table, asked):
    await table.alice.run_with([1, 1], "repair", difficulty="easy")
    await table.gm.looks_at(asked).click("Approve")
    assert "7 hours" in await sheet_text(table.alice)


async def test_a_gm_edits_without_asking(table):
    await classic(table.alice, "Rook")
    await table.alice.roll("Driver", 3)
    await (await make_gunner_of(table.gm, name="Rook")).click("Save")
    assert "Gunner Level 2" in await sheet_text(table.alice)


async def test_of_two_people_editing_one_character_the_second_is_told(table):
    await classic(table.alice, "Rook")
    slower = await rename(table.alice, "Raven")
    await (await make_gunner_of(table.gm, name="Rook")).click("Save")
    assert "changed after this edit began" in (await slower.click("Save")).text
    assert "Gunner Level 2" in await sheet_text(table.alice, name="Rook")


@pytest.mark.parametrize("name", ["x" * (limits.NAME_LENGTH + 1), "\u200b", "Bob (npc)"])
async def test_an_unusable_name_is_refused(table, name):
    await table.alice.run("help")
    await table.alice.refused("character create", rules="classic", name=name)


async def test_a_name_survives_the_choice_of_rules_whatever_it_holds(table):
    name = "Dr: 9:30 *Zoë* 🚗"
    choice = await table.alice.run("character create", name=name)
    assert name in (await choice.click("Dark Future")).text


async def test_every_help_topic_opens_and_names_the_publishers(table):
    page = await table.alice.run("help")
    for title in page.options("I want to"):
        page = await page.choose("I want to", title)
        assert page.text.startswith(title)
        for owner in ("Steve Jackson Games", "Games Workshop", "Pinnacle", "unofficial"):
            assert owner in page.text
