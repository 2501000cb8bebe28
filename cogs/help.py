"""/help, by task. The words are in `data/help/`."""

from discord import Embed, app_commands
from discord.ext import commands

from bot.chat.addresses import HelpMenu
from bot.chat.cards import Card, Delivery, Reply, menu
from bot.chat.client import Interaction
from bot.chat.render.embeds import PLAIN
from bot.chat.replies import answers
from bot.chat.router import chosen, handles
from bot.game.model import Model
from bot.game.wizard.flow import Option
from bot.rules.packs import load_pack

_NOTICE = (
    "Pit Stop is an unofficial, free fan aid, and you need the books. Car Wars is a trademark of "
    "Steve Jackson Games, Dark Future of Games Workshop, and Savage Worlds of Pinnacle "
    "Entertainment Group."
)


class _Topic(Model):
    title: str
    text: str


class _Help(Model):
    topics: dict[str, _Topic]


_TOPICS = load_pack(_Help, "help").topics


class HelpCommands(commands.Cog):
    @app_commands.command(description="How to do things")
    @app_commands.describe(topic="What you want to do")
    @app_commands.choices(
        topic=[app_commands.Choice(name=each.title, value=key) for key, each in _TOPICS.items()]
    )
    @answers
    async def help(self, interaction: Interaction, topic: str | None = None) -> Reply:
        return _help_card(topic)

    @handles(HelpMenu)
    async def turn_to(self, interaction: Interaction, at: HelpMenu) -> Reply:
        return _help_card(*chosen(interaction))


def _help_card(key: str | None) -> Card:
    topic = _TOPICS.get(key or "") or next(iter(_TOPICS.values()))
    embed = Embed(title=topic.title, description=topic.text, colour=PLAIN).set_footer(text=_NOTICE)
    options = [Option(key, each.title) for key, each in _TOPICS.items()]
    return Card([embed], [[menu("I want to…", HelpMenu(), options)]], Delivery.IN_PLACE)
