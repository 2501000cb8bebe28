"""A sample table in the browser: the real bot and a temporary database, on a simulated Discord."""

import asyncio
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.config import Settings
from bot.demo.simulator import adapt
from bot.demo.table import lay_table
from bot.errors import StartupError


async def serve_demo(port: int | None, say: Callable[[str], None], *, open_browser: bool) -> None:
    with TemporaryDirectory(prefix="pitstop-demo-") as folder:
        bot = create_bot(Settings.model_construct(database=Path(folder) / "demo.db"))
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False) as env:
                await adapt(env)
                channel, people = await lay_table(env, bot)
                async with env.preview(
                    channel, viewers=people, layout="channel", port=port
                ) as page:
                    say(f"The demo is at {page.url}")
                    say("Press Ctrl+C to stop. Nothing in it is kept.")
                    if open_browser:
                        # A text browser would hold the thread until it quits.
                        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, page.url)
                    await page.wait_closed()
        except (OSError, simcord.SetupError) as error:
            raise StartupError(f"Cannot start the demo: {error}") from error
        finally:
            await bot.close()
