"""/gm undo after seeded random play. The fixture fails a walk on anything but a refusal."""

import json
import random

import pytest

from tests.campaigning import DAY, documents, found, latest_change, loosen_dice
from tests.cast import classic, savage
from tests.table import Form

STEPS = 40
OWNERS = {"Max": "alice", "Rook": "alice", "Rex": "bob", "Drifter": "bob"}


@pytest.fixture
async def table(table):
    await classic(table.bob, "Drifter")
    await found(table, "Convoy", [table.gm])
    await classic(table.alice, "Rook")
    await savage(table.alice, "Max")
    await savage(table.bob, "Rex")
    return table


async def press_something(table, person, rng):
    cards = [each for each in person.reads() if each.buttons][-4:]
    seen = rng.choice(cards) if cards else await person.run("todo")
    for _ in range(2):
        if isinstance(seen, Form) or not seen.buttons:
            return
        seen = await seen.click(rng.choice(seen.buttons))


async def play_a_step(table, rng):
    """Many are refused, as they would be at a real table."""
    gm, name = table.gm, rng.choice(list(OWNERS))
    player, hours = getattr(table, OWNERS[name]), rng.randint(1, 9)
    moves = [
        lambda: player.run("character switch", name=name),
        lambda: player.run("character retire", name=name),
        lambda: player.run("campaign move", characters=name),
        lambda: player.run("repair", difficulty="easy"),
        lambda: player.run("roll", what="Repair", mod=rng.randint(0, 1)),
        lambda: player.run("roll", what="Notice", supports="Max"),
        lambda: gm.run("gm request", what="Repair", success="It holds"),
        lambda: gm.run("gm request", what="2d6", tn=7),
        lambda: gm.run("gm task", what="Repair"),
        lambda: gm.run("gm opposed", actor="Max", what="Notice", defender="Viper"),
        lambda: gm.run("gm correct", roll=rng.randint(1, 4), mod=hours),
        lambda: gm.run("gm downtime", time=f"{hours}h"),
        lambda: gm.run("npc add", name="Viper", rules="savage", stats="Notice d8"),
        lambda: gm.run("npc remove", name="Viper"),
        lambda: gm.run("campaign settings", deadline=f"{hours} days", approval=hours > 6),
        lambda: gm.run(rng.choice(["campaign pause", *["campaign resume"] * 3])),
        lambda: table.env.advance_time(DAY),
        *[lambda: press_something(table, player, rng)] * 3,
        *[lambda: press_something(table, gm, rng)] * 3,
    ]
    await rng.choice(moves)()


@pytest.mark.parametrize("seed", range(2))
async def test_undoing_everything_newest_first_restores_each_document_exactly(table, seed):
    rng, states = random.Random(seed), {}
    loosen_dice(table, seed)
    for _ in range(STEPS):
        states[latest_change(table)] = documents(table)
        await play_a_step(table, rng)
    start, rolls = min(states), table.stored()[2]
    standing = "SELECT max(id) FROM journal WHERE roll IS NULL AND NOT undone AND undoes IS NULL"
    while (newest := table.rows(standing)[0][0]) > start:
        preview = await table.gm.run("gm undo")
        if preview.is_refusal:
            assert "has rolled since" in preview.text
            break
        await preview.click("Undo it")
        ((reached,),) = table.rows(standing)
        assert reached < newest
        if reached in states:
            assert documents(table) == states[reached]
    assert table.stored()[2] == rolls


def assert_nothing_dangles(table):
    entities = {key: json.loads(text) for key, text in documents(table).items()}
    for entity in entities.values():
        needed = [entity["active_id"]] if entity.get("active_id") else []
        if "matter" in entity and entity["resolution"] is None:
            calls = entity["matter"].get("calls", ())
            needed += [call["character_id"] for call in calls if call["state"] == "waiting"]
        for character in (entities[each] for each in needed):
            assert character["campaign_id"] == entity["campaign_id"]
            assert not character["retired"]


@pytest.mark.parametrize("seed", range(2))
async def test_undoing_in_any_order_leaves_nothing_pointing_at_someone_gone(table, seed):
    rng = random.Random(seed)
    loosen_dice(table, seed)
    for _ in range(STEPS):
        await play_a_step(table, rng)
        recent = table.rows("SELECT id FROM journal WHERE roll IS NULL ORDER BY id DESC LIMIT 6")
        preview = await table.gm.run("gm undo", change=rng.choice(recent)[0])
        if not preview.is_refusal and rng.random() < 0.6:
            assert not (await preview.click("Undo it")).is_refusal
        assert_nothing_dangles(table)
