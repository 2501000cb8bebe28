import asyncio
import json
import logging
import sys

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from typer.testing import CliRunner

from bot.app import create_bot
from bot.chat.audit import command_faults
from bot.cli import app
from bot.config import Settings, read_settings
from bot.errors import StartupError

# The real command in a process of its own, with Discord's address pointed at loopback.
RUN_AGAINST = """
import sys, discord
discord.http.Route.BASE = sys.argv[1]
from bot.cli import app
app(["run"])
"""


def pitstop(*arguments):
    return CliRunner().invoke(app, arguments)


def test_check_passes_with_no_token_and_creates_nothing(tmp_path):
    result = pitstop("check")
    assert result.exit_code == 0
    assert "/roll" in result.stdout
    assert not list(tmp_path.iterdir())


def test_check_names_a_file_that_is_no_database(tmp_path):
    (tmp_path / "default.db").write_text("dear diary" * 100)
    result = pitstop("check")
    assert result.exit_code == 1
    assert "default.db: file is not a database" in result.stderr


async def test_check_reads_a_database_that_is_in_use(table, monkeypatch):
    await table.alice.roll("d6", 1)
    monkeypatch.setenv("PITSTOP_DATABASE", str(table.database))
    check = await asyncio.create_subprocess_exec(
        sys.executable, "-c", "from bot.cli import app; app(['check'])", stdout=-1
    )
    assert b"is sound" in (await check.communicate())[0]


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("PITSTOP_LOG_LEVEL", "loud")
    result = pitstop("check")
    assert result.exit_code == 1
    assert result.stderr.startswith("PITSTOP_LOG_LEVEL")


def test_run_without_a_token_says_so_in_one_line(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=\n")
    result = pitstop("run")
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "DISCORD_TOKEN" in line


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        b'# mine\n\nexport discord_token = "abc.def"  \nOTHER=1\n',
    ],
)
def test_the_token_is_read_from_env_files_as_people_save_them(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert read_settings().token.get_secret_value() == "abc.def"


def test_an_env_file_from_powershell_gets_its_cause_named(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc.def", encoding="utf-16")
    with pytest.raises(StartupError, match="UTF-8"):
        read_settings()


async def start_against(handler, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
    server = TestServer(web.Application(), host="127.0.0.1")
    server.app.router.add_route("*", "/{path:.*}", handler)
    await server.start_server()
    address = f"http://127.0.0.1:{server.port}"
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", RUN_AGAINST, address, stderr=-1
    )
    return server, bot


def as_json(body, status=200):
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


async def test_a_refused_token_gets_one_line_that_does_not_repeat_it(monkeypatch):
    async def refuse(_request):
        return as_json({"code": 0, "message": "401: Unauthorized"}, 401)

    server, bot = await start_against(refuse, monkeypatch)
    (line,) = (await bot.communicate())[1].decode().splitlines()
    await server.close()
    assert bot.returncode == 1
    assert "refused the token" in line
    assert "not.a.token" not in line


async def test_run_logs_an_invite_link(monkeypatch):
    user = {"id": "7", "username": "Pit Stop", "discriminator": "0", "avatar": None}
    application = {"id": "42", "name": "", "description": "", "icon": None, "verify_key": ""}
    application |= {"bot_public": True, "bot_require_code_grant": False, "owner": user}

    async def accept(request):
        if request.path == "/gateway/bot":  # never answered, so that it connects to no gateway
            await asyncio.Future()
        answers = {"/users/@me": user, "/oauth2/applications/@me": application}
        return as_json(answers.get(request.path, []))

    server, bot = await start_against(accept, monkeypatch)
    try:
        link = await anext(line.decode() async for line in bot.stderr if b"Invite" in line)
    finally:
        bot.kill()
        await bot.communicate()
        await server.close()
    assert "client_id=42&scope=bot+applications.commands" in link
    granted = discord.Permissions(int(link.rpartition("permissions=")[2]))
    assert {name for name, on in granted if on} == {
        "read_messages",  # View Channel
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
    }


async def test_a_bot_that_never_started_closes_quietly(tmp_path, caplog):
    await create_bot(Settings(database=tmp_path / "never.db")).close()
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert not list(tmp_path.iterdir())


def test_the_command_audit_catches_what_discord_would_refuse():
    option = {"name": "x", "description": "y" * 100, "choices": [{"name": "z" * 100}] * 25}
    too_big = {"name": "big", "description": "Big", "options": [option] * 4}
    undescribed = {"name": "bare", "description": "…"}
    faults = list(command_faults([too_big, undescribed]))
    assert [fault.split()[0] for fault in faults] == ["/big", "/bare"]


def test_with_no_dice_given_the_bot_uses_the_systems(tmp_path):
    bot = create_bot(Settings(database=tmp_path / "never.db"), dice=None)
    assert {bot.dice(2) for _ in range(200)} == {1, 2}
