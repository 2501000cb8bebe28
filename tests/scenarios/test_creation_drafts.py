"""A draft over time: going back, restarts, stale clicks, mending text, and discarding."""

import asyncio
from datetime import UTC, datetime

from bot.game.campaign import Actor
from bot.services import drafts
from bot.services.context import Context

MONTH = 30 * 24 * 60 * 60


async def at_step(person, step, archetype=None):
    wizard = await person.run("character create", rules="savage", name="Vera")
    wizard = await (
        wizard.choose("Take a ready-made", archetype) if archetype else wizard.click("Overview")
    )
    return await wizard.choose("Change a step", step)


def sheet_and_set_aside(wizard):
    sheet, step = wizard.message.embeds
    aside = [field.value for field in step.fields if field.name.startswith("Set aside")]
    return "\n".join(field.value for field in sheet.fields), "\n".join(aside)


async def test_going_back_keeps_what_is_legal_names_the_rest_and_can_restore_it(table):
    wizard = await (await at_step(table.alice, "Step 4", "Arena Rookie")).click("Back")
    before, _ = sheet_and_set_aside(wizard)

    wizard = await wizard.choose("Lower", "Agility")
    sheet, aside = sheet_and_set_aside(wizard)
    assert "Ace: needs Agility d8; you have d6" in aside
    assert "Ace" not in sheet
    assert "Offensive Driver" in sheet
    assert "Driving (Car, Motorcycle) d8" in sheet
    assert "Spitfire" in sheet

    assert sheet_and_set_aside(await wizard.choose("Raise", "Agility")) == (before, "")


async def test_what_is_set_aside_never_reaches_the_finished_character(table):
    wizard = await at_step(table.alice, "Step 4", "Arena Rookie")
    wizard = await (await wizard.type("Loyal")).click("Overview")
    assert "Offensive Driver: no Edge is left" in wizard.text
    sheet = await wizard.click("Finish")
    assert "Strength d4" in sheet.text
    assert "Ace" in sheet.text
    assert "Offensive Driver" not in sheet.text


async def test_buttons_go_on_from_step_four_after_a_restart_and_a_month(table):
    wizard = await (await at_step(table.alice, "Step 4")).type("Loyal")
    await table.restart()
    await table.env.advance_time(MONTH)
    wizard = await wizard.click("Next")
    assert "Step 5 of 10" in wizard.text
    resumed = await table.alice.run("character create")
    assert "Step 5 of 10" in resumed.text
    assert "Loyal (Minor)" in resumed.text


async def test_an_open_form_outlives_a_restart_and_a_month(table):
    form = await (await at_step(table.alice, "Step 3")).click("Type")
    await table.restart()
    await table.env.advance_time(MONTH)
    assert "Agility d10" in (await form.submit(text="Agility d10")).text


async def test_a_click_on_an_older_copy_changes_nothing_and_catches_it_up(table):
    older = await at_step(table.alice, "Step 3")
    await (await table.alice.run("character create")).choose("Raise", "Agility")
    caught_up = await older.choose("Raise", "Agility")
    assert "older copy" in caught_up.text
    assert "Attribute points: 4 of 5" in caught_up.text


async def test_a_doubled_click_acts_once(table):
    """Simcord sends one click at a time, so these two go straight to the service."""
    await at_step(table.alice, "Step 3")
    alice = Actor(table.server.id, table.alice.member.id, False, datetime.now(UTC))
    context = Context(table.bot.store, table.dice, alice)
    draft = (await drafts.start(context, None, None)).screen.draft
    await asyncio.gather(
        *(drafts.choose(context, draft.id, draft.revision, "raise", ["agility"]) for _ in range(2))
    )
    assert "Attribute points: 4 of 5" in (await table.alice.run("character create")).text


async def test_finishing_twice_makes_one_character(table):
    wizard = await table.alice.run("character create", rules="savage")
    wizard = await wizard.choose("Take a ready-made", "Pit Boss")
    first, second = await wizard.click("Finish"), await wizard.click("Finish")
    await first.submit(name="Vera")
    assert "finished or discarded" in (await second.submit(name="Nora")).text
    roster = (await table.alice.run("character list")).text
    assert "Vera" in roster
    assert "Nora" not in roster


async def test_refused_text_is_kept_to_be_mended(table):
    wizard = await (await at_step(table.alice, "Step 5")).type("Driving d6, Shoting d4")
    assert "Did you mean Shooting" in wizard.text
    assert "Skill points: 15 of 15" in wizard.text
    await table.restart()
    form = await wizard.click("Type")
    assert form.values == {"text": "Driving d6, Shoting d4"}
    assert "Skill points: 11 of 15" in (await form.submit(text="Driving d6, Shooting d4")).text


async def test_a_refused_search_is_forgotten_once_another_works(table):
    wizard = await at_step(table.alice, "Steps 7–8")
    wizard = await (await wizard.click("Search")).submit(query="Danger Sense")
    assert "Danger Sense is banned" in wizard.text
    wizard = await (await wizard.click("Search")).submit(query="luck")
    assert "Luck" in wizard.options("Take an Edge")
    assert (await wizard.click("Search")).values == {"query": ""}


async def test_discarding_asks_first_and_then_leaves_nothing_to_resume(table):
    wizard = await (await at_step(table.alice, "Step 3", "Pit Boss")).click("Overview")
    wizard = await (await wizard.click("Discard")).click("Keep it")
    assert "Grease Monkey" in wizard.text
    assert "Discarded" in (await (await wizard.click("Discard")).click("Discard it")).text
    assert "Which rules" in (await table.alice.run("character create")).text
