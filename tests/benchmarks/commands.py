"""Times commands, buttons and autocomplete against a bare discord.py command, in one run.

    python -m tests.benchmarks.commands

Each figure is the median time from the interaction's arrival to the end of its first response.
The bare command makes one durable commit and sends a fixed embed with two buttons.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import aiosqlite
import discord

from bot import limits
from bot.dice import system_dice
from tests.cast import classic, npc, savage
from tests.table import open_table

ROUNDS = 60
SERVERS, CHARACTERS_EACH, ROLLS_EACH = 10_000, 10, 100


class Stopwatch:
    """Leaves out the simulator's own work before the bot is called and after it has answered."""

    def __init__(self, bot):
        self.elapsed = None
        parsers = bot._connection.parsers
        parsers["INTERACTION_CREATE"] = self._starting(parsers["INTERACTION_CREATE"])

    def _starting(self, parse):
        def start(payload):
            self.started = time.perf_counter()
            parse(payload)

        return start

    def __enter__(self):
        self.originals = {
            name: getattr(discord.InteractionResponse, name)
            for name in ("send_message", "edit_message", "autocomplete", "send_modal")
        }
        for name, original in self.originals.items():
            setattr(discord.InteractionResponse, name, self._stopping(original))
        return self

    def _stopping(self, original):
        async def stop(*args, **options):
            result = await original(*args, **options)
            self.elapsed = time.perf_counter() - self.started
            return result

        return stop

    def __exit__(self, *_):
        for name, original in self.originals.items():
            setattr(discord.InteractionResponse, name, original)


async def add_bare_command(bot, database):
    await database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (total)"
    )

    @bot.tree.command(description="The floor")
    async def bare(interaction: discord.Interaction, what: str):
        await database.execute_fetchall("INSERT INTO rolls VALUES (?)", (what,))
        await database.commit()
        view = discord.ui.View(timeout=None)
        for label in ("One", "Two"):
            view.add_item(discord.ui.Button(label=label, custom_id=label))
        view.stop()
        embed = discord.Embed(title="Driving", description="7, a success")
        await interaction.response.send_message(embed=embed, view=view)

    await bot.tree.sync()


async def cases(table):
    alice, bob, gm = table.alice, table.bob, table.gm
    wizard = await bob.run("character create", rules="savage", name="Draft")
    overview = await wizard.choose("Take a ready-made", "Pit Boss")
    edges = await overview.choose("Change a step", "Steps 7")

    async def request_and_answer():
        tracker = await gm.run("gm request", what="Notice", characters="Vex")
        await alice.looks_at(tracker).click("Roll")

    async def request_and_cancel():
        tracker = await gm.run("gm request", what="Notice", characters="Vex")
        elapsed = table.stopwatch.elapsed
        await (await tracker.click("GM")).click("Cancel")
        table.stopwatch.elapsed = elapsed

    return {
        "bare command": lambda: alice.run("bare", what="Driving"),
        "/roll from a savage sheet": lambda: alice.run("roll", what="Driving"),
        "/roll from a classic sheet": lambda: bob.run("roll", what="Gunner"),
        "/roll 2d6+1": lambda: alice.run("roll", what="2d6+1"),
        "/roll 200d1000": lambda: alice.run("roll", what="200d1000"),
        "/gm roll for an NPC": lambda: gm.run("gm roll", what="Shooting", character="Raider 3"),
        "/gm downtime": lambda: gm.run("gm downtime", time="1 day"),
        "/repair": lambda: alice.run("repair"),
        "/character sheet": lambda: alice.run("character sheet"),
        "wizard: browse the Edges": lambda: edges.choose("Browse", "Browse: Social"),
        "/gm request": request_and_cancel,
        "answer a request": request_and_answer,
        "/log": lambda: alice.run("log"),
        "/todo": lambda: gm.run("todo"),
        "/gm undo": lambda: gm.run("gm undo"),
        "autocomplete a skill": lambda: alice.suggestions("roll", "what", "dr"),
        "autocomplete a name": lambda: gm.suggestions("gm roll", "character", "rai"),
    }


async def measure(table, actions):
    times = {name: [] for name in actions}
    for _ in range(ROUNDS):
        for name, action in actions.items():
            await action()
            times[name].append(table.stopwatch.elapsed)
    return {name: median(each) for name, each in times.items()}


def add_servers(path):
    """Copies of this server's rows, under other ids."""
    with closing(sqlite3.connect(path)) as db, db:
        numbers = "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
        for kind, each in (("campaign", 1), ("character", CHARACTERS_EACH)):
            db.execute(
                f"{numbers} INSERT INTO entities (server_id, kind, campaign_id, owner_id, entry_id,"
                f" document) SELECT i % {SERVERS} + 1, kind, campaign_id, i, entry_id, document"
                " FROM n, (SELECT * FROM entities WHERE kind = ? LIMIT 1)",
                (SERVERS * each, kind),
            )
        db.execute(
            f"{numbers} INSERT INTO rolls SELECT i % {SERVERS} + 1, campaign_id, i, audience,"
            " json_set(document, '$.character_id', 1000 + i % 100000)"
            " FROM n, (SELECT * FROM rolls LIMIT 1)",
            (SERVERS * ROLLS_EACH,),
        )


async def add_npcs(table, numbers):
    for number in numbers:
        await npc(table, f"Raider {number}", "savage", "Agility d8, Shooting d6, Gear: Knife")


async def main(folder):
    async with (
        open_table(folder / "table.db", system_dice) as table,
        aiosqlite.connect(folder / "bare.db") as bare,
    ):
        await add_bare_command(table.bot, bare)
        await savage(table.alice, "Vex")
        await classic(table.bob, "Rook")
        await add_npcs(table, range(5))
        with Stopwatch(table.bot) as table.stopwatch:
            actions = await cases(table)
            columns = {"new database": await measure(table, actions)}
            add_servers(table.database)
            columns["10,000 servers"] = await measure(table, actions)
            await add_npcs(table, range(5, limits.NPCS))
            columns[f"and {limits.NPCS} NPCs"] = await measure(table, actions)
    print(f"| | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name in actions:
        cells = (
            f"{each[name] * 1000:.2f} ms, {each[name] / each['bare command']:.1f}x"
            for each in columns.values()
        )
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
