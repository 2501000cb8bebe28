"""The `pitstop` command."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from importlib.util import find_spec
from typing import Annotated, Any

import typer

# Lazy, so that --help is quick and a fault in the data is reported like any other.
lazy import aiohttp
lazy import discord

from bot.errors import StartupError
lazy from bot.app import create_bot
lazy from bot.chat.audit import command_faults
lazy from bot.config import read_settings
lazy from bot.demo import serve_demo
lazy from bot.rules.registry import rule_sets
lazy from bot.store import inspect_database

log = logging.getLogger("bot")

_BAD_TOKEN = 4004  # the gateway's close code

# A pretty traceback can print local variables, and one of them is the token.
app = typer.Typer(
    help="A Discord bot for play-by-post Car Wars, Dark Future and Savage Worlds.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def run() -> None:
    """Connect to Discord, with DISCORD_TOKEN from the environment or .env."""
    _carry_out(_run())


@app.command()
def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: any free one.")
    ] = None,
) -> None:
    """Try Pit Stop in a browser, against a simulated Discord. Needs no token."""
    _carry_out(_demo(browser, port))


@app.command()
def check() -> None:
    """Validate the data, settings, database and commands, offline. Needs no token."""
    _carry_out(_check())


def _carry_out(job: Coroutine[Any, Any, None]) -> None:
    # A service manager stops it with SIGTERM, which should tidy up as Ctrl+C does.
    previous = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        asyncio.run(job)
    except StartupError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    except KeyboardInterrupt:
        typer.echo("Stopped.")
    finally:
        signal.signal(signal.SIGTERM, previous)


async def _run() -> None:
    settings = read_settings()
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise StartupError(
            "No token: set DISCORD_TOKEN in the environment or in .env. `pitstop demo` needs none."
        )
    if not (token.isascii() and token.isprintable()):
        raise StartupError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(settings.log_level)
    async with create_bot(settings) as bot:
        try:
            await bot.login(token)
            log.info("Using the database %s", settings.database)
            log.info("Invite Pit Stop to a server: %s", bot.invite_url())
            await bot.connect()
        except (aiohttp.ClientError, discord.DiscordException, OSError) as error:
            raise StartupError(_connection_fault(error)) from error


def _connection_fault(error: Exception) -> str:
    token_was_reset = isinstance(error, discord.ConnectionClosed) and error.code == _BAD_TOKEN
    if token_was_reset or isinstance(error, discord.LoginFailure):
        return (
            "Discord refused the token. Reset it on the Bot page of the developer portal, "
            "and put the new one in DISCORD_TOKEN."
        )
    return f"Cannot connect to Discord: {' '.join(str(error).split())}"


async def _demo(browser: bool, port: int | None) -> None:
    if not find_spec("simcord"):
        raise StartupError('The demo needs its extra. In the checkout: pip install ".[demo]"')
    await serve_demo(port, typer.echo, open_browser=browser)


async def _check() -> None:
    typer.echo(f"Data: {', '.join(rules.name for rules in rule_sets().values())}")
    settings = read_settings()
    typer.echo(f"Settings: {'a token is set' if settings.token else 'no token yet'}")
    typer.echo(f"Database: {inspect_database(settings.database)}")
    async with create_bot(settings) as bot:
        await bot.load_commands()
        commands = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    for fault in command_faults(commands):
        raise StartupError(f"Commands: {fault}.")
    typer.echo(f"Commands: {', '.join(sorted('/' + command['name'] for command in commands))}")
    typer.echo("All is well.")
