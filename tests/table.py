"""A table to play at: the real bot and a real SQLite file, on simcord's Discord.

People act only on what is on their screen, by its label.
"""

import re
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.config import Settings
from tests.discord_limits import assert_within_limits, enforce_thread_states
from tests.scripted import Scripted


@asynccontextmanager
async def open_table(database, dice=None):
    table = Table(database, dice or Scripted())
    # Not simcord.run(), which must be left from the task that entered it, unlike a fixture.
    env = simcord.Env(table.bot, shard_count=1)
    # It would idle for 50 ms each time the courier goes to sleep, and has no setting for that.
    env._settle_internal = partial(env._settle_internal, idle=0.003)
    try:
        enforce_thread_states(env.backend)
        await env.start()
        await table.seat_everyone(env)
        yield table
    finally:
        await env.shutdown()
        await table.bot.close()
    assert not env.errors
    assert_within_limits(env.http_requests)


class Table:
    def __init__(self, database, dice):
        self.database, self.dice = database, dice
        self._heard = 0
        self.bot = create_bot(Settings(database=database), dice=dice)

    async def seat_everyone(self, env):
        self.env = env
        self.server, self.channel, self.gm = self.new_server("Route 66")
        self.alice, self.bob = self.join("Alice"), self.join("Bob")
        await env.settle()

    def new_server(self, name):
        server = self.env.create_guild(name)
        channel = server.create_text_channel("road")
        role = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        manager = server.add_member(self.env.create_user("Gwen"), roles=[role])
        return server, channel, Person(self, manager, channel)

    def join(self, name, roles=()):
        member = self.server.add_member(self.env.create_user(name), roles=roles)
        return Person(self, member, self.channel)

    async def restart(self):
        old, self.bot = self.bot, create_bot(Settings(database=self.database), dice=self.dice)
        await old.store.flush()
        await self.env.restart_bot(self.bot)
        await old.close()

    async def wait(self, hours):
        """The clock starts at midnight UTC on Thursday 1 January 2026."""
        await self.env.advance_time(hours * 3600)

    async def outage(self, hours):
        """The bot is down while this time passes, and then it starts again."""
        await self.bot.store.flush()
        await self.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents(guilds=True)))
        await self.bot.close()
        await self.wait(hours)
        self.bot = create_bot(Settings(database=self.database), dice=self.dice)
        await self.env.restart_bot(self.bot)

    def pinged(self):
        """The names in each ping that the bot has tried to send since this was last asked."""
        requests = self.env.http_requests
        fresh, self._heard = requests[self._heard :], len(requests)
        sent = [each.json for each in fresh if each.method == "POST"]
        messages = [body.get("data", body) for body in sent if isinstance(body, dict)]
        return sorted(
            self.env.backend.get_user(int(user_id)).name
            for message in messages
            for user_id in message.get("allowed_mentions", {}).get("users", ())
            if f"<@{user_id}>" in message["content"]
        )

    def new_thread(self, name):
        self.env.backend.create_thread(self.channel.id, name, self.gm.member.id)
        return self.channel.threads[-1]

    async def set_thread(self, thread, **state):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata=state)
        await self.env.settle()

    async def permit(self, channel, target, **permissions):
        """Replace a member's or a role's overwrite."""
        is_role = isinstance(target, simcord.RoleHandle)
        kind = OverwriteType.ROLE if is_role else OverwriteType.MEMBER
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(target.id, kind, allow.value, deny.value)
        self.env.backend.set_overwrite(channel.id, overwrite)
        await self.env.settle()

    async def private_channel(self, name, *readers):
        channel = self.server.create_text_channel(name)
        await self.permit(channel, self.server.default_role, view_channel=False)
        for reader in (self.bot.user, *readers):
            await self.permit(channel, reader, view_channel=True)
        return channel

    async def new_campaign(self, name, channel, *gms):
        form = await self.gm.at(channel).run("campaign create")
        values = {"name": name, "rules": ["any"], "gms": list(gms), "channels": [channel]}
        made = await self.gm.act(self.gm.member.submit_modal(form.shown, values))
        assert not made.is_refusal, made.text

    def rows(self, sql, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql, values).fetchall()

    def stored(self):
        """Everything that a refusal must leave alone."""
        return [
            self.rows("SELECT * FROM entities"),
            self.rows("SELECT id, summary, undone FROM journal"),
            self.rows("SELECT number, audience, document FROM rolls"),
        ]


class Person:
    def __init__(self, table, member, channel):
        self.table, self.member, self.channel = table, member, channel
        self.interactions = 0

    async def act(self, action):
        self.interactions += 1
        result = await action
        assert result.acknowledged, "the bot did not answer"
        return Form(self, result) if result.modal else Seen(self, result.response, result.followups)

    async def run(self, command, /, **options):
        return await self.act(self.member.slash(self.channel, command, **options))

    async def roll(self, what, *faces, command="roll", **options):
        return await self.run_with(faces, command, what=what, **options)

    async def run_with(self, faces, command, /, **options):
        """Run a command that must draw exactly these faces."""
        self.table.dice.queue(*faces)
        seen = await self.run(command, **options)
        assert self.table.dice.left == [], seen.text
        return seen

    async def refused(self, command, /, **options):
        """The text of a refusal, which must be private and change nothing."""
        before = self.table.stored()
        seen = await self.run(command, **options)
        assert seen.is_refusal, seen.text
        assert self.table.stored() == before
        return seen.text

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["name"] for choice in choices]

    def looks_at(self, seen):
        return Seen(self, seen.message)

    def at(self, channel):
        return Person(self.table, self.member, channel)

    def reads(self):
        """The public messages in their channel, oldest first."""
        env = self.table.env
        messages = env.backend.messages[self.channel.id].values()
        return [Seen(self, ResponseMessage(env, m)) for m in messages if not m.is_ephemeral]

    def dms(self):
        return self.at(self.member.user.dm_channel).reads()


class Seen:
    """A message, as one person sees it now."""

    def __init__(self, person, message, followups=()):
        self.person, self.message = person, message
        self.followups = [Seen(person, followup) for followup in followups]

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def is_refusal(self):
        return self.private and self.text.startswith("⚠️")

    @property
    def markdown(self):
        parts = [self.message.content]
        for embed in self.message.embeds:
            parts += [embed.author.name, embed.title, embed.description]
            parts += [part for field in embed.fields for part in (field.name, field.value)]
            parts.append(embed.footer.text)
        return "\n".join(filter(None, parts))

    @property
    def text(self):
        """As it reads on screen, without bold and escapes."""
        return re.sub(r"\\(.)|\*", lambda match: match[1] or "", self.markdown)

    @property
    def _components(self):
        return [each for row in self.message.components for each in row["components"]]

    @property
    def buttons(self):
        return [each["label"] for each in self._components if "label" in each]

    @property
    def menus(self):
        return {each["placeholder"]: each for each in self._components if "placeholder" in each}

    def options(self, prompt):
        """Each option's label, with its description."""
        menu = _starting(prompt, self.menus)
        return {option["label"]: option.get("description", "") for option in menu["options"]}

    async def click(self, label):
        assert label in self.buttons, f"no {label} among {self.buttons} on:\n{self.text}"
        return await self.person.act(self.person.member.click(self.message, label=label))

    async def choose(self, prompt, *labels):
        """Toggle these options, as a tap does, and leave the other ticks alone."""
        menu = _starting(prompt, self.menus)
        by_label = {option["label"]: option["value"] for option in menu["options"]}
        tapped = [_starting(label, by_label) for label in labels]
        ticked = [option["value"] for option in menu["options"] if option.get("default")]
        if menu["min_values"]:
            ticked = []
        values = [v for v in (*ticked, *tapped) if (v in ticked) != (v in tapped)]
        select = self.person.member.select(self.message, values, custom_id=menu["custom_id"])
        return await self.person.act(select)

    async def type(self, text):
        return await (await self.click("Type")).submit(text=text)


class Form:
    def __init__(self, person, shown):
        self.person, self.shown = person, shown
        inputs = [label["component"] for label in shown.modal["components"]]
        self.values = {each["custom_id"]: each.get("value") or "" for each in inputs}

    async def submit(self, **values):
        return await self.person.act(
            self.person.member.submit_modal(self.shown, self.values | values)
        )


def _starting(start, by_name):
    names = [name for name in by_name if name == start]
    names = names or [name for name in by_name if name.startswith(start)]
    assert names, f"nothing starts with {start!r} among {list(by_name)}"
    return by_name[names[0]]
