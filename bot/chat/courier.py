"""Delivers notices. One task sleeps until the next is due, and marks it only after delivery."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import aiohttp
import discord

from bot.chat.client import Client
from bot.chat.errands import Errand
from bot.errors import Refusal
from bot.game.campaign import BOT, Actor
from bot.game.notices import Owed
from bot.services.context import Context

log = logging.getLogger(__name__)

_FIRST_RETRY = timedelta(minutes=1)
_LONGEST_WAIT = timedelta(hours=6)  # between retries, and between looks at the wall clock
_SECONDS_TO_FINISH = 5


class Courier:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._task: asyncio.Task[None] | None = None
        self._asleep = False
        self._woken = False
        self._stopping = False
        self._delivered: int | None = None  # so that a failure to mark it is no cause to repeat it

    def wake(self) -> None:
        """Call it after committing a notice."""
        if self._stopping:
            return
        self._woken = True
        if self._task and self._asleep:
            self._task.cancel()
        if self._task is None or self._task.done() or self._asleep:
            self._asleep = False
            self._task = asyncio.create_task(self._run(), name="courier")

    async def stop(self) -> None:
        """A delivery that is under way may finish, or the next start would repeat it."""
        self._stopping = True
        if self._task:
            if not self._asleep:
                await asyncio.wait([self._task], timeout=_SECONDS_TO_FINISH)
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        while not self._stopping:
            self._woken = False
            try:
                wait = await self._deliver_next()
            except Exception:
                log.exception("The courier cannot use the database, and will try again")
                wait = _FIRST_RETRY
            if self._woken or self._stopping:
                continue
            if wait is None:
                return
            if wait:
                self._asleep = True
                await asyncio.sleep(min(wait, _LONGEST_WAIT).total_seconds())
                self._asleep = False

    async def _deliver_next(self) -> timedelta | None:
        """How long until there is more to do, or None if there is nothing."""
        found = await self._client.store.next_notice()
        if found is None:
            return None
        due, owed = found
        if (wait := due - discord.utils.utcnow()) > timedelta(0):
            return wait
        retry = None
        if owed.id == self._delivered or await self._try(owed):
            self._delivered = owed.id
        else:
            backoff = min(_FIRST_RETRY * 2 ** min(owed.attempts, 10), _LONGEST_WAIT)
            retry = discord.utils.utcnow() + backoff
        await self._client.store.settle_notice(owed, retry)
        return timedelta(0)

    async def _try(self, owed: Owed) -> bool:
        client = self._client
        # Until Discord has sent a server, its GMs and channels would all seem to have gone.
        guild = client.get_guild(owed.server_id)
        if guild.unavailable if guild else not client.is_ready():
            return False
        actor = Actor(
            owed.server_id, BOT, False, discord.utils.utcnow(), campaign_id=owed.campaign_id
        )
        try:
            with suppress(Refusal):  # its campaign has been undone
                await Errand(client, Context(client.store, client.dice, actor), owed).run()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Notice %s will be tried again: %s", owed.id, error)
        except Exception:
            log.exception("Notice %s will be tried again", owed.id)
        else:
            return True
        return False
