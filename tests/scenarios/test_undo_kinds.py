"""/gm undo, on every kind of change that is journalled.

Each story plays up to the change, yields, makes the change, and yields what the preview must say.
"""

import pytest

from tests.campaigning import (
    DAY,
    convoy,
    documents,
    fill_in,
    found,
    latest_change,
    log_lines,
    loosen_dice,
    send_in,
    turn_into_gunner,
    undo,
)
from tests.cast import classic, npc, savage

STORIES = []


def story(play):
    STORIES.append(play)
    return play


async def asked(table, **options):
    """A request that waits on Max, as Alice sees it."""
    await classic(table.alice, "Max")
    await table.gm.run("gm request", what="Gunner", tn=7, **options)
    return table.alice.reads()[-1]


async def manage(table, label):
    return await (await (await table.gm.run("todo")).click("1. Open")).click(label)


@story
async def a_new_character(table):
    yield
    await classic(table.alice, "Max")
    yield "Max\nWill be removed", "plays: Max → none"


@story
async def an_edit(table):
    await classic(table.alice, "Max")
    yield
    await turn_into_gunner(table.alice)
    yield "Gunner Level 2", "Gunner Level 0"


@story
async def an_edit_that_waits(table):
    await classic(table.alice, "Max")
    await table.alice.run("roll", what="Driver")
    yield
    await turn_into_gunner(table.alice)
    yield ("A decision for the GM\nWill be removed",)


@story
async def an_approval(table):
    await table.gm.run("campaign settings", approval=True)
    card = await send_in(table.alice, "Max")
    yield
    await table.gm.looks_at(card).click("Approve")
    yield "in play → unapproved", "→ waiting for a GM"


@story
async def a_switch(table):
    await classic(table.alice, "Max")
    await classic(table.alice, "Rook")
    yield
    await table.alice.run("character switch", name="Max")
    yield ("Max → Rook",)


@story
async def a_retirement(table):
    await asked(table)
    yield
    await table.alice.run("character retire")
    yield "retired → in play", "skipped → waiting"


@story
async def a_move(table):
    await asked(table)
    await found(table, "Convoy", [table.gm])
    yield
    await table.alice.run("campaign move", characters="Max")
    yield "this one → the open campaign", "skipped → waiting"


@story
async def a_new_npc(table):
    yield
    await npc(table, "Viper", "classic", "Gunner 3")
    yield ("Viper\nWill be removed",)


@story
async def an_npcs_edit(table):
    await npc(table, "Viper", "classic", "Gunner 3")
    yield
    await table.gm.run("npc edit", name="Viper", stats="Gunner 1")
    yield ("Gunner Level 1 → Gunner Level 3",)


@story
async def an_npcs_removal(table):
    await npc(table, "Viper", "classic", "Gunner 3")
    yield
    await table.gm.run("npc remove", name="Viper")
    yield ("Viper\nWill come back",)


@story
async def a_repair(table):
    await classic(table.alice, "Max")
    yield
    await table.alice.run("repair", difficulty="easy")
    yield ("7 hours → 8 hours",)


@story
async def a_grant_of_downtime(table):
    await classic(table.alice, "Max")
    yield
    await table.gm.run("gm downtime", time="6h")
    yield ("Downtime left: 6 hours → 8 hours",)


@story
async def support_given(table):
    await savage(table.alice, "Max")
    await savage(table.bob, "Rex")
    yield
    await table.bob.run("roll", what="Repair", supports="Max")
    yield ("Support: roll #1 → none",)


@story
async def support_used(table):
    await savage(table.alice, "Max")
    await savage(table.bob, "Rex")
    await table.bob.run("roll", what="Repair", supports="Max")
    yield
    await table.alice.run("roll", what="Repair")
    yield ("Support: none → roll #1",)


@story
async def a_request(table):
    await classic(table.alice, "Max")
    yield
    await table.gm.run("gm request", what="Gunner")
    yield ("Roll Gunner\nWill be removed",)


@story
async def an_answer(table):
    card = await asked(table)
    yield
    await card.click("Roll")
    yield "rolled → waiting", "deadline starts afresh"


@story
async def a_pass(table):
    await savage(table.alice, "Max")
    card = await table.gm.run("gm task", what="Repair")
    yield
    await table.alice.looks_at(card).click("Pass")
    yield ("Round: 2 → 1",)


@story
async def a_declined_bonus(table):
    await asked(table, success="A hit")
    await table.alice.run("roll", what="Gunner", mod=2)
    offer = next(each for each in table.gm.reads() if "Decline" in each.buttons)
    yield
    await offer.click("Decline")
    yield "correction to roll #1\nWill be removed", "held for the GM"


@story
async def a_deadline(table):
    await asked(table)
    await table.env.advance_time(DAY + 60)
    yield
    await table.env.advance_time(DAY)
    yield ("rolled → waiting",)


@story
async def going_on_without_someone_away(table):
    await asked(table)
    yield
    await table.alice.run("away", until="3 days")
    yield ("rolled → waiting",)


@story
async def skipping_a_player_who_left(table):
    await asked(table)
    table.server.remove_member(table.alice.member)
    yield
    await table.env.advance_time(DAY + 60)
    yield ("skipped → waiting",)


@story
async def rolling_for_the_rest(table):
    await asked(table)
    yield
    await manage(table, "Roll the rest")
    yield ("rolled → waiting",)


@story
async def a_cancellation(table):
    await asked(table)
    yield
    await manage(table, "Cancel")
    yield ("cancelled → open",)


@story
async def more_time(table):
    await asked(table)
    yield
    await manage(table, "More time")
    yield ("deadline stays as it is",)


@story
async def new_terms(table):
    await asked(table)
    yield
    form = await manage(table, "Change modifier or target")
    await form.submit(**dict(zip(form.values, ("2", "9"), strict=True)))
    yield "+2 → +0", "9 → 7"


@story
async def a_correction(table):
    await table.alice.run("roll", what="2d6")
    await table.gm.run("gm correct", roll=1, mod=1)
    yield
    await table.gm.run("gm correct", roll=1, mod=3)
    yield ("+3 → +1",)


@story
async def a_plea_for_a_correction(table):
    card = await table.alice.run("roll", what="2d6")
    yield
    await card.click("Correction")
    yield ("Will be removed",)


@story
async def new_settings(table):
    yield
    await table.gm.run("campaign settings", deadline="3 days")
    yield ("3 days → 2 days",)


@story
async def a_new_set_up(table):
    await found(table, "Convoy", [table.gm])
    yield
    await fill_in(await table.gm.run("campaign edit"), "Haul", [table.gm], [table.channel])
    yield ("Haul → Convoy",)


@story
async def a_pause(table):
    await asked(table)
    yield
    await table.gm.run("campaign pause")
    yield ("paused → running",)


@story
async def a_resumption(table):
    await asked(table)
    await table.gm.run("campaign pause")
    yield
    await table.gm.run("campaign resume")
    yield ("running → paused",)


@story
async def an_archiving(table):
    await found(table, "Convoy", [table.gm])
    await asked(table)
    yield
    await table.gm.run("campaign archive")
    yield "archived → running", "cancelled → open"


@story
async def a_handover(table):
    dana = await convoy(table)
    yield
    await dana.run("campaign handover", gm=table.gm.member)
    yield (f"{table.gm.member.mention} → {dana.member.mention}",)


@story
async def a_recovery(table):
    dana = await convoy(table)
    table.server.remove_member(dana.member)
    yield
    await table.gm.run("campaign recover")
    yield (f"→ {dana.member.mention}",)


@pytest.mark.parametrize("play", STORIES)
async def test_a_change_is_previewed_reversed_and_logged_and_its_rolls_stand(table, play):
    loosen_dice(table)
    await table.gm.run("npc add", name="Extra", rules="classic", stats="Driver 0")
    steps = play(table)
    await anext(steps)
    before, earlier = documents(table), latest_change(table)
    (expected,) = [each async for each in steps]
    assert latest_change(table) > earlier

    stored = table.stored()
    preview = await table.gm.run("gm undo")
    assert preview.private
    for words in expected:
        assert words in preview.text
    assert table.stored() == stored

    await undo(table.gm)
    assert documents(table) == before
    assert table.stored()[2] == stored[2]
    assert "Undid: " in (await log_lines(table.gm))[0]
