import logging
import os

import pytest
from hypothesis import settings

from tests.table import open_table

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _no_host_settings(monkeypatch, tmp_path):
    """A developer's own token and database must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name == "DISCORD_TOKEN" or name.startswith("PITSTOP_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PITSTOP_DATABASE", str(tmp_path / "default.db"))


@pytest.fixture
async def table(tmp_path, caplog):
    async with open_table(tmp_path / "table.db") as table:
        yield table
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, [logging.Formatter().format(record) for record in errors]
