"""Setting up campaigns, and looking at what the bot has kept."""

import random
import re

from tests.scripted import Scripted
from tests.table import Person

HOUR = 3_600
DAY = 24 * HOUR


class Loose(Scripted):
    """Draws the scripted faces, and seeded ones once those run out."""

    def __init__(self, seed=0):
        super().__init__()
        self.random = random.Random(seed)

    def __call__(self, sides):
        return super().__call__(sides) if self.left else self.random.randint(1, sides)


def loosen_dice(table, seed=0):
    table.dice = table.bot.dice = Loose(seed)


async def fill_in(form, name, gms, channels, rules="any"):
    gms = [each.member if isinstance(each, Person) else each for each in gms]
    return await form.submit(name=name, rules=[rules], gms=gms, channels=channels)


async def found(table, name, gms, channels=None, rules="any"):
    form = await table.gm.run("campaign create")
    card = await fill_in(form, name, gms, channels or [table.channel], rules)
    assert not card.is_refusal, card.text
    return card


async def convoy(table, rules="any"):
    """Gives the table's channel to a campaign, and returns its GM, who is no manager."""
    dana = table.join("Dana")
    await found(table, "Convoy", [dana], rules=rules)
    return dana


async def campaign_name(person):
    return (await person.run("campaign show")).text.splitlines()[0]


async def log_lines(person, **options):
    return entries_on(await person.run("log", **options))


def entries_on(page):
    return [line for line in page.text.splitlines() if line.startswith(("🎲", "✏️"))]


async def undo(gm, change=None):
    preview = await gm.run("gm undo", **({"change": change} if change else {}))
    done = await preview.click("Undo it")
    assert not done.is_refusal, done.text
    return done


def latest_change(table):
    return table.rows("SELECT max(id) FROM journal WHERE roll IS NULL")[0][0]


def documents(table):
    return dict(table.rows("SELECT id, document FROM entities WHERE document IS NOT NULL"))


def due(card):
    return int(re.search(r"Due <t:(\d+):f>", card.text)[1])


async def turn_into_gunner(person, **options):
    """Edit the all-round classic character into a Level 2 gunner, and save."""
    overview = await person.run("character edit", **options)
    skills = await overview.choose("Change a step", "Skills")
    skills = await skills.choose("Tick", "Driver Level 0", "Mechanic Level 0", "Gunner Level 2")
    return await skills.click("Save")


async def send_in(person, name):
    """Make a classic character where the GM approves them, and return the approval's card."""
    wizard = await person.run("character create", rules="classic", name=name)
    wizard = await wizard.choose("Tick", "Driver Level 0", "Gunner Level 0", "Mechanic Level 0")
    (card,) = (await wizard.click("Finish")).followups
    return card
