"""Random walks through the services: no order of moves breaks a request or leaves it stuck."""

import random
from collections import Counter
from contextlib import suppress

import discord
import pytest

from bot.errors import Refusal
from bot.game.campaign import Actor
from bot.game.check import Intent
from bot.game.entities import Audience
from bot.game.pending import Offer
from bot.services import characters, corrections, decisions, rolls
from bot.services.context import Context
from bot.services.requests import answering, asking, managing
from tests.cast import npc, savage
from tests.table import open_table

WALKS, STEPS = 6, 14
OWNERS = {"Max": "alice", "Moe": "alice", "Rex": "bob"}


class Walk:
    def __init__(self, table, chance):
        self.table, self.chance = table, chance
        self.declined = set()  # substitutes, the one kind of roll that is replaced

    def context(self, who="gm"):
        table = self.table
        user_id, now = getattr(table, who).member.id, discord.utils.utcnow()
        actor = Actor(table.server.id, user_id, who == "gm", now, places=(table.channel.id,))
        return Context(table.bot.store, table.dice, actor)

    async def open(self, procedure):
        gm, intent, terms = self.context(), Intent("Driving"), asking.Terms()
        for name, owner in OWNERS.items():
            await characters.switch(self.context(owner), name)
        names = self.chance.sample([*OWNERS, "Thug"], self.chance.randint(2, 4))
        who = ", ".join(names)
        match procedure:
            case "plain":
                audience = self.chance.choice(list(Audience)[:3])
                return await asking.request(gm, intent, who, terms, audience, "Yes", "No")
            case "opposed":
                sides = (names[0], intent), (names[1], None, 0)
                return await asking.opposed(gm, *sides, terms, is_test=False)
            case "encounter":
                return await asking.encounter(gm, intent, who, terms, dangerous=True)
            case "task":
                return await asking.task(gm, intent, who, terms, None, None, None)

    async def step(self, view):
        pick, gm = self.chance.choice, self.context()
        name = pick(list(OWNERS))
        player, at = self.context(OWNERS[name]), (view.id, view.request.round)
        number, mod = pick([*view.rolls] or [1]), pick([-4, -1, 2, 5])
        nudge = pick(["roll", "skip", "extend", "extend", "cancel"])
        moves = [
            lambda: answering.tap(player, *at, 0),
            lambda: answering.tap(player, *at, 0, "Smarts"),
            lambda: answering.pass_round(player, *at, 0),
            lambda: answering.read(player, view.id),
            lambda: rolls.roll(player, Intent("Driving", mod), None, name, None),
            lambda: rolls.roll(player, Intent("Notice"), None, name, pick(list(OWNERS))),
            lambda: corrections.correct(gm, number, mod, pick([None, 6])),
            lambda: corrections.appeal(player, number),
            lambda: managing.change_terms(gm, view.id, mod, pick([None, 3])),
            lambda: managing.nudge(gm, view.id, view.revision, nudge),
            lambda: characters.retire(player, name),
            self.decide,
        ]
        with suppress(Refusal):
            await self.chance.choices(moves, [4, 3, 1, 1, 3, 3, 4, 1, 1, 1, 0.5, 4])[0]()

    async def decide(self):
        for pending in await (await self.context().read()).open_pendings():
            if pending.matter.kind != "request":
                accept = self.chance.random() < 0.5
                await decisions.decide(self.context(), pending.id, accept, None)
                if isinstance(pending.matter, Offer) and pending.matter.is_substitute > accept:
                    self.declined.add(pending.matter.roll)

    async def look(self, pending_id):
        view = await managing.look(self.context(), pending_id)
        calls = view.request.calls
        assert max(Counter((call.character_id, call.round) for call in calls).values()) == 1
        sql = "SELECT number FROM rolls WHERE document ->> 'request_id' = ?"
        thrown = {number for (number,) in self.table.rows(sql, pending_id)} - self.declined
        assert sorted(thrown) == sorted(call.roll for call in calls if call.roll)
        if view.resolution != "cancelled":
            assert bool(view.request.waiting) == (view.resolution is None)
            if view.request.procedure.kind != "plain":
                assert bool(view.standing.conclusion) == (view.resolution == "complete")
            listings = await (await self.context().read()).listings()
            retired = {each.id for each in listings if each.retired}
            assert not retired & {call.character_id for call in view.request.waiting.values()}
        return view


@pytest.mark.parametrize("procedure", ["plain", "opposed", "encounter", "task"])
async def test_any_order_of_moves_keeps_one_roll_a_call_and_can_be_ended(tmp_path, procedure):
    chance = random.Random(procedure)
    async with open_table(tmp_path / "walk.db", lambda sides: chance.randint(1, sides)) as table:
        for name, owner in OWNERS.items():
            await savage(getattr(table, owner), name)
        await npc(table, "Thug", "savage", "Driving d6")
        walk = Walk(table, chance)
        for _ in range(WALKS):
            view = await walk.open(procedure)
            for _ in range(STEPS):
                await walk.step(view := await walk.look(view.id))
            await walk.decide()
            for _round in range(3):
                view = await walk.look(view.id)
                await managing.nudge(walk.context(), view.id, view.revision, "roll")
            assert (await walk.look(view.id)).resolution
