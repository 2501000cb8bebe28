"""What delivering each kind of notice takes, and what to do when Discord has moved on."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat import members
from bot.chat.cards import Card
from bot.chat.client import Client
from bot.chat.render import requests, waiting
from bot.chat.render.rolls import table_card
from bot.game.notices import Alarm, Announce, Notice, Redraw, Summon, TellGm
from bot.services import briefing, campaigns
from bot.services.context import Context
from bot.services.requests import deadlines
from bot.services.requests.views import RequestView
from bot.store import Shown

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005


def _is_closed_to_us(error: discord.HTTPException) -> bool:
    """Trying again will not help, unlike after a fault on Discord's side."""
    closed = (_UNKNOWN_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED)
    return isinstance(error, discord.Forbidden) or error.code in closed


class Errand:
    def __init__(self, client: Client, context: Context) -> None:
        self._client = client
        self._context = context

    async def run(self, notice: Notice) -> None:
        try:
            match notice:
                case Alarm():
                    await self._ring(notice.pending_id)
                case Redraw():
                    await self._redraw(notice.pending_id)
                case Summon():
                    await self._summon(notice.pending_id)
                case Announce():
                    await self._announce(notice)
                case TellGm():
                    await self._tell_gm(notice)
        except discord.HTTPException as error:
            if not _is_closed_to_us(error):
                raise
            # A roll that cannot be announced is still in /log.
            if isinstance(notice, Alarm | Redraw | Summon):
                deleted = error.code == _UNKNOWN_CHANNEL
                await deadlines.channel_lost(self._context, notice.pending_id, deleted=deleted)

    @property
    def _guild(self) -> discord.Guild | None:
        return self._client.get_guild(self._context.actor.server_id)

    async def _post(self, channel_id: int, card: Card) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        message = await channel.send(**card.parts())
        shown = Shown(self._context.actor.server_id, channel_id, message.id, card.rolls)
        self._context.store.mark(replace(shown, pending_id=card.pending_id))

    async def _ring(self, pending_id: int) -> None:
        view = await deadlines.ring(self._context, pending_id)
        if view is None:
            return
        if guild := self._guild:
            here = await members.members_among(guild, view.due_to_move)
            if left := set(view.due_to_move) - {member.id for member in here}:
                await deadlines.players_left(self._context, pending_id, left)
                return
        await self._call_players(view, "⏰ Reminder")
        await deadlines.reminded(self._context, view)

    async def _call_players(self, view: RequestView, title: str) -> None:
        if view.posting.message_id is None:
            await self._post(view.posting.channel_id, requests.tracker_card(view, pings=True))
        elif view.due_to_move and not view.resolution:
            card = requests.nudge_card(view, title, self._context.actor.server_id)
            await self._post(view.posting.channel_id, card)

    async def _summon(self, pending_id: int) -> None:
        posted = await briefing.posted(self._context, pending_id)
        if isinstance(posted.view, RequestView):
            await self._call_players(posted.view, "Your move")
        elif posted.view and posted.view.pending.owner_id not in posted.away:
            await self._post(posted.posting.channel_id, waiting.verdict_card(posted.view))

    async def _redraw(self, pending_id: int) -> None:
        posted = await briefing.posted(self._context, pending_id)
        card, posting = waiting.pending_card(posted.view), posted.posting
        if posting.message_id:
            channel = self._client.get_partial_messageable(posting.channel_id)
            try:
                await channel.get_partial_message(posting.message_id).edit(**card.parts())
            except discord.HTTPException as error:
                # An archived thread takes no edits, but a new message reopens it.
                if error.code not in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                    raise
                if error.code == _UNKNOWN_MESSAGE:
                    await deadlines.card_replaced(self._context, pending_id)
            else:
                return
        if posted.view:
            await self._post(posting.channel_id, card)

    async def _announce(self, notice: Announce) -> None:
        roll, has_text = await briefing.roll_to_announce(self._context, notice.roll)
        card = table_card(roll)
        if has_text and roll.request_id:
            card = card.plus_button(requests.read_button(roll.campaign_id, roll.request_id))
        await self._post(notice.channel_id, card)

    async def _tell_gm(self, notice: TellGm) -> None:
        """By the GM channel while it is private, or else by DM. /todo has it either way."""
        if (guild := self._guild) is None:
            return
        campaign, players = await campaigns.for_gm(self._context)
        posted = None
        if notice.pending_id:
            posted = await briefing.posted(self._context, notice.pending_id, for_gm=True)
        card = waiting.gm_news_card(notice.text, campaign, posted, guild.id)
        # Whoever asked may have handed the campaign on since.
        here = await members.members_among(
            guild, filter(None, [notice.gm_id, *campaign.gms.people])
        )
        gms = [member for member in here if members.is_gm(campaign, member)]
        if channel_id := campaign.gm_channel_id:
            unfit = await members.unfit_for_secrets(guild, channel_id, campaign, players)
            if not unfit:
                await self._post(channel_id, replace(card, pings=[gm.id for gm in gms[:1]]))
                return
            card.embeds[0].set_footer(text=f"The GM channel was not used: {unfit}.")
        for gm in gms:
            with suppress(discord.Forbidden):  # their DMs are closed
                await gm.send(**card.parts())
                return
