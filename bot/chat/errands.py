"""What delivering each kind of notice takes, and what to do when Discord has moved on."""

from dataclasses import replace

import discord

from bot.chat import members
from bot.chat.cards import Card
from bot.chat.client import Client
from bot.chat.render import requests, waiting
from bot.chat.render.rolls import table_card
from bot.game.notices import Alarm, Announce, Owed, Redraw, Summon, TellGm
from bot.services import briefing
from bot.services.context import Context
from bot.services.requests import deadlines
from bot.services.requests.views import RequestView
from bot.store import Shown

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_DMS_CLOSED = 50007
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005


def _is_closed_to_us(error: discord.HTTPException) -> bool:
    """Trying again will not help, unlike after a fault on Discord's side."""
    closed = (_UNKNOWN_CHANNEL, _DMS_CLOSED, _THREAD_ARCHIVED, _THREAD_LOCKED)
    return isinstance(error, discord.Forbidden) or error.code in closed


class Errand:
    def __init__(self, client: Client, context: Context, owed: Owed) -> None:
        self._client = client
        self._context = context
        self._notice = owed.notice
        # Discord drops a repeat of it for some minutes, as after a timeout or a crash.
        self._nonce = f"notice-{owed.id}"

    async def run(self) -> None:
        notice = self._notice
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

    async def _post(self, channel_id: int, card: Card) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        message = await channel.send(**card.parts(), nonce=self._nonce)
        shown = Shown(self._context.actor.server_id, channel_id, message.id, card.rolls)
        self._context.store.mark(replace(shown, pending_id=card.pending_id))
        return message.id

    async def _ring(self, pending_id: int) -> None:
        view = (await briefing.posted(self._context, pending_id)).view
        if isinstance(view, RequestView) and deadlines.is_due(view, self._context.actor.now):
            await self._look_for_losses(view)
        if view := await deadlines.ring(self._context, pending_id):
            await self._call_players(view, "⏰ Reminder")
            await deadlines.reminded(self._context, view)

    async def _look_for_losses(self, view: RequestView) -> None:
        """Before each reminder and deadline, since the bot may have been down when they went."""
        guild = self._guild
        if guild is None or not await members.can_post(guild, view.posting.channel_id):
            await deadlines.channel_lost(self._context, view.id, deleted=False)
            return
        here = await members.members_among(guild, view.due_to_move)
        if left := set(view.due_to_move) - {member.id for member in here}:
            await deadlines.players_left(self._context, view.id, left)

    async def _call_players(self, view: RequestView, title: str) -> None:
        if view.posting.message_id is None:
            await self._post(view.posting.channel_id, requests.tracker_card(view, pings=True))
        elif view.due_to_move and not view.resolution:
            card = requests.nudge_card(view, title, self._context.actor.server_id)
            await self._post(view.posting.channel_id, card)
        elif view.standing.conclusion:
            card = requests.ending_card(view, self._context.actor.server_id)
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
        if posting.message_id is None:
            if posted.view:
                await self._post(posting.channel_id, card)
            return
        channel = self._client.get_partial_messageable(posting.channel_id)
        message = channel.get_partial_message(posting.message_id)
        try:
            await message.edit(**card.parts())
        except discord.HTTPException as error:
            if error.code not in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED):
                raise
            deleted = error.code == _UNKNOWN_MESSAGE
            if deleted and not posted.view:
                return
            # An archived thread takes no edits, but a new message reopens it.
            place = (posting.channel_id, await self._post(posting.channel_id, card))
            await deadlines.card_replaced(self._context, pending_id, deleted=deleted)
            if not deleted:
                moved = waiting.moved_card(self._context.actor.server_id, *place)
                await message.edit(**moved.parts())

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
        circle = await briefing.gm_circle(self._context)
        campaign, posted = circle.campaign, None
        if notice.pending_id:
            posted = await briefing.posted(self._context, notice.pending_id, for_gm=True)
        card = waiting.gm_news_card(notice.text, campaign, posted, guild.id)
        known = list(filter(None, [notice.gm_id, *circle.maybe_gms]))
        here = await members.members_among(guild, known)
        gms = [member for member in here if members.is_gm(campaign, member)]
        gms.sort(key=lambda gm: gm.id in circle.away)
        if channel_id := campaign.gm_channel_id:
            past = set(known) - {gm.id for gm in gms}
            unfit = await members.unfit_for_secrets(
                guild, channel_id, campaign, circle.players, past
            )
            channel = self._client.get_partial_messageable(channel_id)
            pings = [gm.id for gm in gms[:1] if gm.id not in circle.away]
            if not unfit and await self._try_to_send(channel, replace(card, pings=pings)):
                return
            why = unfit or "Pit Stop cannot post there"
            card.embeds[0].set_footer(text=f"The GM channel was not used: {why}.")
        for gm in gms:
            if await self._try_to_send(gm, card, silent=gm.id in circle.away):
                return

    async def _try_to_send(
        self, to: discord.abc.Messageable, card: Card, *, silent: bool = False
    ) -> bool:
        try:
            await to.send(**card.parts(), nonce=self._nonce, silent=silent)
        except discord.HTTPException as error:
            if not _is_closed_to_us(error):
                raise
            return False
        return True
