"""The demo's people, characters and first message."""

import discord
import simcord

from bot.app import PitStop
from bot.chat.render.embeds import PLAIN
from bot.game.campaign import Actor
from bot.services import drafts, finishing, npcs
from bot.services.context import Context

_WELCOME = (
    "This is the real bot on a simulated Discord. Type `/` in the box below, and change who you "
    "are with **Viewing as**. `/help` explains the rest."
)
_TO_TRY = frozendict(
    {
        "As Alice, who has no character": "`/character create`, then `/roll` and `/repair`.",
        "As Bob, who plays Sprocket": "Press **Roll** on the GM's request below, and read what "
        "you find. Then `/roll` with `Driving` or `2d6+1`.",
        "As Gwen, the GM": "`/todo` shows who the request waits on, and then how it ended. Try "
        "`/gm request`, a `secret` `/gm roll` for the Road Captain, `/log` and `/gm undo`.",
    }
)
_REQUEST = frozendict(
    what="Notice",
    reason="Something glints on the overpass",
    success="A rifle scope, and under the bridge a spike strip.",
    failure="Only broken glass, as far as you can tell.",
)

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
        actor = Actor(
            server.id, person.id, manages_server=person is gwen, now=env.now(), places=(channel.id,)
        )
        return Context(bot.store, bot.dice, actor)

    await _take_archetype(context(bob), "Sprocket", "pit_boss")
    for rules, name, stats in _CAST:
        await npcs.add(context(gwen), rules, npcs.Amendment(name, stats))
    welcome = discord.Embed(title="Welcome to Pit Stop", description=_WELCOME, colour=PLAIN)
    for who, what in _TO_TRY.items():
        welcome.add_field(name=who, value=what, inline=False)
    await bot.get_partial_messageable(channel.id).send(embed=welcome)
    await gwen.slash(channel, "gm request", **_REQUEST)
    return channel, [alice, bob, gwen]


async def _take_archetype(context: Context, name: str, archetype: str) -> None:
    view = await drafts.start(context, "savage", name)
    assert view is not None
    draft = view.screen.draft
    view = await drafts.choose(context, draft.id, draft.revision, "archetype", [archetype])
    await finishing.finish(context, draft.id, view.screen.draft.revision)
