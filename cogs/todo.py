"""/todo and /away."""

from datetime import timedelta

from discord import Embed, app_commands
from discord.app_commands import Choice
from discord.ext import commands
from discord.utils import format_dt

from bot.chat import addresses as to
from bot.chat.cards import Card, Delivery, Reply
from bot.chat.client import Interaction
from bot.chat.render.embeds import PLAIN
from bot.chat.render.todo import todo_card
from bot.chat.replies import MOST_SUGGESTIONS, answers, context_of, guild_of, suggestions, suggests
from bot.chat.router import handles
from bot.services import todo


@suggests
async def _suggest_days(interaction: Interaction, typed: str) -> list[Choice[str]]:
    if typed.strip():
        return suggestions([(typed, typed)])
    today = await todo.today(context_of(interaction))
    days = (today + timedelta(days=ahead) for ahead in range(MOST_SUGGESTIONS))
    return suggestions((f"{day:%A} {day.day} {day:%B}", day.isoformat()) for day in days)


class TodoCommands(commands.Cog):
    @app_commands.command(name="todo", description="See all that waits on you in this server")
    @answers
    async def show(self, interaction: Interaction) -> Reply:
        return await self.turn_page(interaction, to.TodoPage(page=0))

    @app_commands.command(description="Go away for a while: no pings, and the table does not wait")
    @app_commands.describe(
        until="Your last day away, or a time such as 3 days. Leave it out when you are back"
    )
    @app_commands.autocomplete(until=_suggest_days)
    @answers
    async def away(self, interaction: Interaction, until: str | None = None) -> Reply:
        back_at = await todo.away(context_of(interaction), until)
        text = f"{interaction.user.mention} is back."
        if back_at:
            text = (
                f"{interaction.user.mention} is away, and back from {format_dt(back_at, 'f')}. "
                "Requests go on without them, as at a deadline."
            )
        return Card([Embed(description=text, colour=PLAIN)], delivery=Delivery.PUBLIC)

    @handles(to.TodoPage)
    async def turn_page(self, interaction: Interaction, at: to.TodoPage) -> Reply:
        return todo_card(
            await todo.todo(context_of(interaction)), at.page, guild_of(interaction).id
        )

    @handles(to.ClearNews)
    async def clear_news(self, interaction: Interaction, at: to.ClearNews) -> Reply:
        cleared = await todo.clear_news(context_of(interaction), at.up_to)
        return todo_card(cleared, 0, guild_of(interaction).id)
