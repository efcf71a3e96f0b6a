import logging

import pytest
import simcord

from bot.tables.workers import Workers
from tests.bot.club import Club


@pytest.fixture
async def club(tmp_path, caplog, monkeypatch):
    """The bot on a simulated server. The test fails if the bot logs an error."""
    # The bot has 5 s to settle, which a worker of low priority can miss beside another test's processes.
    start = Workers.__init__
    monkeypatch.setattr(Workers, "__init__", lambda self, count, niceness: start(self, count, 0))
    path = tmp_path / "cards.db"
    # Not `simcord.run`: it must end in the context that it began in, and a fixture's two halves do not.
    env = simcord.Env(await Club.make_bot(path), shard_count=1, settle_timeout=5)
    try:
        await env.start()
        yield Club(env, path)
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]
