"""The demo's people, characters and first message."""

import discord
import simcord

from bot.app import PitStop
from bot.chat.render.embeds import PLAIN
from bot.game.entities import Actor
from bot.services import drafts, finishing, npcs
from bot.services.context import Context

_WELCOME = """\
This is the real bot on a simulated Discord. Type `/` in the box below, and change who you are \
with **Viewing as**.

**As Alice**, who has no character yet:
`/character create`, then `/roll` and `/character sheet`

**As Bob**, who plays Sprocket, a savage mechanic:
`/roll` with `Driving` or `2d6+1`
`/repair` with 3 `attempts`

**As Gwen**, the GM:
`/gm roll` with `Shooting`, the `character` Road Captain, and `secret`
`/gm downtime` with `3 days`, and `/npc list`

`/help` explains the rest."""

_CAST = (
    (
        "savage",
        "Road Captain",
        "Wild Card, Agility d8, Vigor d8, Driving d8, Shooting d8, Edges: Ace",
    ),
    ("classic", "Old Wrench", "Mechanic 3, Driver 0"),
    ("darkfuture", "Highway Op", "Drive 2, Gunner 2, Streetwise 1"),
)


async def lay_table(
    env: simcord.Env, bot: PitStop
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    server = env.create_guild("Route 66")
    channel = server.create_text_channel("the-road", topic="Type / to begin")
    manager = server.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    alice, bob = (server.add_member(env.create_user(name)) for name in ("Alice", "Bob"))
    gwen = server.add_member(env.create_user("Gwen (GM)"), roles=[manager])
    await env.settle()

    def context(person: simcord.MemberActor) -> Context:
        actor = Actor(server.id, person.id, manages_server=person is gwen, now=env.now())
        return Context(bot.store, bot.dice, actor)

    await _take_archetype(context(bob), "Sprocket", "pit_boss")
    for rules, name, stats in _CAST:
        await npcs.add(context(gwen), rules, npcs.Amendment(name, stats))
    welcome = discord.Embed(title="Welcome to Pit Stop", description=_WELCOME, colour=PLAIN)
    await bot.get_partial_messageable(channel.id).send(embed=welcome)
    await env.settle()
    return channel, [alice, bob, gwen]


async def _take_archetype(context: Context, name: str, archetype: str) -> None:
    view = await drafts.start(context, "savage", name)
    assert view is not None
    draft = view.screen.draft
    view = await drafts.choose(context, draft.id, draft.revision, "archetype", [archetype])
    await finishing.finish(context, draft.id, view.screen.draft.revision)
