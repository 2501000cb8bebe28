"""The campaign on which the permission table is played, and how one of its cells is judged."""

import json
import re
import sqlite3
from contextlib import closing

import discord

from bot.chat.cards import Card, Dialog, button, menu
from bot.chat.options import terms_blanks
from bot.chat.render.campaigns import setup_dialog
from bot.game.campaign import Campaign
from bot.game.wizard.draft import OVERVIEW
from bot.game.wizard.engine import PROFILE_FORM
from bot.game.wizard.flow import Blank, Option
from tests.campaigning import convoy, fill_in, found, latest_change, loosen_dice
from tests.cast import classic, savage
from tests.table import Form

SECRETS = {"Viper", "ambush", "937", "trapdoor"}  # an NPC, a secret roll, a target, a reveal
NAMES = {"Max", "Rex", "Spanner", "Drifter", "Convoy"}
_TABLES = ("entities", "journal", "rolls", "drafts", "notices", "absences")


class Component:
    def __init__(self, picks=None, types=None, **fields):
        self.picks, self.types, self.fields = picks, types, fields


class Stage:
    def __init__(self, table):
        self.table = table
        self._saved = table.database.with_name("saved.db")

    async def set(self):
        table, alice = self.table, self.table.alice
        loosen_dice(table)
        await classic(alice, "Drifter")
        dana, eve, gone = await convoy(table), table.join("Eve"), table.join("Gus")
        for name, gm in (("Arena", eve), ("Orphan", gone), ("Sleeper", dana)):
            channel = table.server.create_text_channel(name.lower())
            await found(table, name, [gm], [channel])
        await dana.at(channel).run("campaign pause")
        table.server.remove_member(gone.member)
        _, _, stranger = table.new_server("Elsewhere")
        self.people = {
            "owner": alice,
            "other player": table.bob,
            "GM": dana,
            "other GM": eve,
            "manager": table.gm,
            "other server": stranger,
        }
        self._free = {
            each: each.create_text_channel("free") for each in (table.server, stranger.member.guild)
        }
        self.facts = await self._play(alice, dana)
        await self._add_form_opener()
        await table.bot.store.flush()
        _copy(table.database, self._saved)
        self._before = self._stored(), self._stored(table.server.id)

    async def _play(self, alice, dana):
        """Returns what the addresses' fields are filled from."""
        table = self.table
        await classic(alice, "Spanner")
        await savage(alice, "Max")
        await savage(table.bob, "Rex")
        await alice.run("roll", what="2d6")
        await alice.run_with((1, 1), "repair", difficulty="easy", character="Spanner")
        await dana.run("npc add", name="Viper", rules="classic", stats="Gunner 3")
        await dana.run("gm roll", what="2d6", secret=True, reason="ambush")
        await (await alice.run("roll", what="2d6")).click("Correction")
        asking = {"characters": "Max", "tn": 937, "visibility": "hidden"}
        await dana.run("gm request", what="Repair", failure="trapdoor", **asking)
        await alice.run("roll", what="Repair")
        await dana.run("gm request", what="Notice", **asking)
        await dana.run("gm task", what="Stealth", characters="Max")
        wizard = await alice.run("character create", rules="classic", name="Nomad")
        await wizard.choose("Tick", "Driver Level 0", "Gunner Level 0", "Mechanic Level 0")
        await dana.run("npc edit", name="Viper", stats="Gunner 2")

        ids = dict(table.rows("SELECT name, id FROM entities"))
        revisions = dict(table.rows("SELECT id, revision FROM entities"))
        pendings = table.rows("SELECT id FROM entities WHERE kind = 'pending' ORDER BY id")
        (appeal,), (answered,), (request,), (task,) = pendings
        ((draft, revision),) = table.rows("SELECT id, revision FROM drafts")
        npc_form = await dana.run("npc edit", name="Viper")
        return {
            "campaign": ids["Convoy"],
            "campaign_revision": revisions[ids["Convoy"]],
            "character": ids["Max"],
            "mechanic": ids["Spanner"],
            "npc": ids["Viper"],
            "fingerprint": npc_form.shown.modal["custom_id"].rpartition(":")[2],
            "number": 1,
            "last_roll": 2,
            "secret_roll": 3,
            "appeal": appeal,
            "answered": answered,
            "pending": request,
            "request_revision": revisions[request],
            "task": task,
            "round": 1,
            "other_skill": "Driving",
            "draft": draft,
            "revision": revision,
            "step": OVERVIEW,
            "form": PROFILE_FORM,
            "page": 0,
            "entry": latest_change(table),
        }

    async def _add_form_opener(self):
        """A form cannot be posted, so a command of the test's own shows it to anyone."""

        @self.table.bot.tree.command(name="form")
        async def show(interaction: discord.Interaction):
            await interaction.response.send_modal(self._dialog.modal())

        await self.table.bot.tree.sync()

    async def command(self, who, command, options):
        person = self.people[who]
        return await person.run(command, **(options(person) if callable(options) else options))

    async def component(self, who, kind, component):
        """Put where this person can use it, even if the bot would never show it to them."""
        person, facts = self.people[who], self.facts
        given = {name: facts.get(value, value) for name, value in component.fields.items()}
        address = kind(**{name: facts[name] for name in kind.model_fields if name in facts} | given)
        if component.types:
            return await self._submit(person, address, component.types)
        pick = str(facts.get(component.picks, component.picks))
        control = (
            menu("Try", address, [Option(pick, "It")]) if component.picks else button("It", address)
        )
        card = Card([discord.Embed(description="Try it")], [[control]])
        await self.table.bot.get_partial_messageable(person.channel.id).send(**card.parts())
        posted = person.reads()[-1]
        return await (posted.choose("Try", "It") if component.picks else posted.click("It"))

    async def _submit(self, person, address, types):
        if types == "set_up":
            guild = person.member.guild
            self._dialog = setup_dialog(address, Campaign(), self.table.bot.get_guild(guild.id))
            channel = person.channel if "campaign" in dict(address) else self._free[guild]
            return await fill_in(await person.run("form"), "Haul", [person], [channel])
        blanks = (
            terms_blanks(2, 9)
            if types == "terms"
            else [Blank(key, key, value) for key, value in types.items()]
        )
        self._dialog = Dialog(address, "Try it", blanks)
        return await (await person.run("form")).submit()

    async def judge(self, who, mark, attempt):
        """What is wrong with this cell. Afterwards, the campaign is as it was."""
        heard = len(self.table.env.http_requests)
        seen = await attempt
        await self.table.bot.store.flush()
        everything, ours = self._before
        changed = self._stored() != everything
        refused = not isinstance(seen, Form) and seen.is_refusal
        faults = []
        if refused != (mark == "-"):
            faults.append(seen.text if refused else "was allowed")
        if refused and changed:
            faults.append("was refused, but changed something")
        if who == "other server" and self._stored(self.table.server.id) != ours:
            faults.append("changed this server's game")
        if leaked := self._hidden_from(who) & self._words_since(heard):
            faults.append(f"was shown {leaked}")
        if changed:
            _copy(self._saved, self.table.database)
        return faults

    def _hidden_from(self, who):
        special = {"GM": set(), "owner": SECRETS - {"trapdoor"}, "other server": SECRETS | NAMES}
        return special.get(who, SECRETS)

    def _words_since(self, heard):
        """In any reply, apart from what a refusal quotes back. A GM's DMs are no reply."""
        requests = self.table.env.http_requests[heard:]
        replies = [each.json for each in requests if re.search("/callback|/webhooks/", each.path)]
        text = re.sub("“.*?”", "", json.dumps(replies, ensure_ascii=False).replace("\\n", " "))
        return set(re.findall(r"\w+", text))

    def _stored(self, server_id=None):
        with closing(sqlite3.connect(self.table.database)) as live:
            sql = "SELECT * FROM {} WHERE server_id = coalesce(?, server_id)"
            return [live.execute(sql.format(name), (server_id,)).fetchall() for name in _TABLES]


def _copy(source, target):
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)
