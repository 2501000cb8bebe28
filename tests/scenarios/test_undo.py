"""/gm undo: what it refuses, how it repeats, and what follows from it."""

from tests.campaigning import (
    DAY,
    HOUR,
    campaign_name,
    convoy,
    documents,
    due,
    latest_change,
    log_lines,
    send_in,
    undo,
)
from tests.cast import classic, npc


async def change_by(person, command, **options):
    seen = await person.run(command, **options)
    assert not seen.is_refusal, seen.text
    return latest_change(person.table)


async def why_not(gm, change):
    return await gm.refused("gm undo", change=change)


async def test_with_only_rolls_there_is_nothing_to_undo(table):
    await table.gm.roll("d6", 1, command="gm roll", secret=True)
    await (await table.gm.run("log", number=1)).click("Reveal")
    assert "nothing to undo" in await table.gm.refused("gm undo")
    for (entry,) in table.rows("SELECT id FROM journal"):
        await why_not(table.gm, entry)


async def test_a_doubled_confirm_acts_once(table):
    await classic(table.alice, "Max")
    await table.gm.run("gm downtime", time="6h")
    first, second = await table.gm.run("gm undo"), await table.gm.run("gm undo")
    await table.restart()
    (notice,) = (await first.click("Undo it")).followups
    assert not notice.private
    before = table.stored()
    assert "already been undone" in (await second.click("Undo it")).text
    assert table.stored() == before


async def test_undoing_a_change_to_an_npc_tells_the_table_nothing(table):
    await npc(table, "Viper", "classic", "Gunner 3")
    await undo(table.gm)
    assert table.alice.reads() == []
    assert "Viper" not in "".join(await log_lines(table.alice))


async def test_repeating_goes_further_back_and_undoing_the_undos_comes_forward_again(table):
    await classic(table.alice, "Max")
    states, undos = [], []
    for time in ("1h", "2h", "3h"):
        states.append(documents(table))
        await table.gm.run("gm downtime", time=time)
    latest = documents(table)
    for state in reversed(states):
        await undo(table.gm)
        undos.append(latest_change(table))
        assert documents(table) == state
    assert "later change" in await why_not(table.gm, undos[0])
    for each in reversed(undos):
        await undo(table.gm, each)
    assert documents(table) == latest
    assert "3 hours" in (await table.gm.run("gm undo")).text


async def test_a_later_change_is_named_even_if_it_came_after_the_preview(table):
    await classic(table.alice, "Max")
    grant = await change_by(table.gm, "gm downtime", time="6h")
    preview = await table.gm.run("gm undo")
    await table.alice.run_with((1, 1), "repair", difficulty="easy")
    assert "Max spent 1 hour on a repair" in (await preview.click("Undo it")).text
    await undo(table.gm)
    await undo(table.gm, grant)
    assert "8 hours" in (await table.alice.run("character sheet")).text
    assert "Roll #1" in (await table.alice.run("log", number=1)).text


async def test_an_unrelated_later_change_is_no_obstacle_and_stays(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    assert "Max was created" in (await table.gm.suggestions("gm undo", "change"))[1]
    await undo(table.gm, latest_change(table) - 1)
    roster = (await table.bob.run("character list")).text
    assert "Rex" in roster
    assert "Max" not in roster


async def test_a_character_who_is_asked_or_has_rolled_cannot_be_unmade(table):
    await classic(table.alice, "Max")
    made = latest_change(table)
    await table.gm.run("gm request", what="Gunner")
    assert "waits on Max" in await why_not(table.gm, made)
    await undo(table.gm)
    await table.alice.roll("Driver", 3)
    assert "has rolled" in await why_not(table.gm, made)


async def test_an_offer_that_waits_does_not_hold_up_undoing_a_later_answer(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    await table.gm.run("gm request", what="Gunner", tn=7, success="A hit")
    await table.alice.roll("Gunner", 3, 3, mod=2)
    await table.bob.roll("Gunner", 3, 3)
    assert "Rex answered" in (await undo(table.gm)).text


async def test_an_undo_never_makes_a_retired_character_active(table):
    await classic(table.alice, "Max")
    await classic(table.alice, "Rook")
    switch = await change_by(table.alice, "character switch", name="Max")
    await table.alice.run("character retire", name="Rook")
    assert "Rook, who has left play" in await why_not(table.gm, switch)


async def test_an_undo_never_has_a_request_wait_on_a_retired_character(table):
    await classic(table.alice, "Max")
    await table.gm.run("gm request", what="Gunner")
    await table.alice.roll("Gunner", 3, 3)
    answer = latest_change(table)
    await table.alice.run("character retire")
    assert "Max, who has left play" in await why_not(table.gm, answer)


async def test_a_return_stands_once_the_character_is_sent_in_again(table):
    await table.gm.run("campaign settings", approval=True)
    await table.gm.looks_at(await send_in(table.alice, "Max")).click("Return")
    returned = latest_change(table)
    await (await table.alice.run("character edit")).click("Save")
    assert "asked again" in await why_not(table.gm, returned)


async def test_an_npc_does_not_come_back_to_a_name_that_is_taken(table):
    await npc(table, "Viper", "classic", "Gunner 3")
    removal = await change_by(table.gm, "npc remove", name="Viper")
    await npc(table, "Viper", "classic", "Driver 1")
    assert "Rename them first" in await why_not(table.gm, removal)


async def test_only_a_campaign_that_was_never_used_can_be_unmade(table):
    dana = await convoy(table)
    await undo(dana)
    assert await campaign_name(table.alice) == "Open campaign"
    dana = await convoy(table)
    await classic(table.alice, "Max")
    await undo(dana)
    assert "/campaign archive" in await dana.refused("gm undo")


async def test_an_archived_campaign_stays_as_it_ended(table):
    dana = await convoy(table)
    await classic(table.alice, "Max")
    made = latest_change(table)
    await dana.run("campaign archive")
    assert "archived" in await why_not(dana, made)
    resumed = await change_by(dana, "campaign resume")
    await dana.run("gm request", what="Gunner")
    assert "still wait" in await why_not(dana, resumed)


async def test_a_gm_cannot_undo_another_campaigns_change(table):
    await classic(table.alice, "Max")
    made = latest_change(table)
    assert "no such change" in await why_not(await convoy(table), made)


async def test_an_undone_request_loses_its_buttons_and_its_deadline_until_it_is_redone(table):
    await classic(table.alice, "Max")
    card = await table.gm.run("gm request", what="Gunner")
    await undo(table.gm)
    assert "undone" in card.text
    assert not card.buttons
    count = len(table.alice.reads())
    await table.env.advance_time(5 * DAY)
    assert len(table.alice.reads()) == count
    await undo(table.gm, latest_change(table))
    assert "Roll" in card.buttons
    assert due(card) > table.env.now().timestamp() + 47 * HOUR


async def test_an_undone_answer_is_asked_for_again_with_time_to_give_it(table):
    await classic(table.alice, "Max")
    card = await table.gm.run("gm request", what="Gunner", at_deadline="skip")
    await table.alice.roll("Gunner", 3, 3)
    await table.env.advance_time(5 * DAY)
    await undo(table.gm)
    assert "Max: waiting" in card.text
    assert table.alice.member.mention in table.alice.reads()[-1].text
    await table.env.advance_time(47 * HOUR)
    assert "Max: waiting" in card.text
    await table.env.advance_time(2 * HOUR)
    assert "Max: skipped" in card.text


async def test_a_request_whose_channel_is_gone_does_not_wait_there_again(table):
    await classic(table.alice, "Max")
    alley = table.server.create_text_channel("alley")
    await table.gm.at(alley).run("gm request", what="Gunner")
    table.env.backend.delete_channel(alley.id)
    await table.env.advance_time(DAY + HOUR)
    assert "Cancelled" in (await undo(table.gm)).text
    assert "Nothing" in (await table.alice.run("todo")).text


async def test_an_undone_correction_redraws_the_request_and_leaves_its_deadline(table):
    await classic(table.alice, "Max")
    await classic(table.bob, "Rex")
    card = await table.gm.run("gm request", what="Gunner", tn=7)
    await table.alice.roll("Gunner", 3, 3)
    deadline = due(card)
    await table.env.advance_time(5 * HOUR)
    await table.gm.run("gm correct", roll=1, mod=1)
    assert "7 · Success" in card.text
    await undo(table.gm)
    assert "6 · Failure" in card.text
    assert due(card) == deadline
