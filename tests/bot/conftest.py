import json
import logging
import multiprocessing
import time
from types import SimpleNamespace

import pytest
from discord.app_commands import Group

from bot.commands import router
from bot.delivery.transport import channels, reply
from bot.delivery.transport.drawing import Drawing
from bot.runtime import headroom, workers
from bot.store import database
from tests.support.club import Club
from tests.support.forked import FORKS, UNSYNCED, QuickBot
from tests.support.simulation import Queries, Simulation
from tests.support.wire.process import BotProcess

_translate, _translations = Group.get_translated_payload, {}


@pytest.fixture(autouse=True)
def _whatever_else_runs(monkeypatch):
    """Tests keep the cores full. That would starve the workers, and hold messages back by chance."""
    monkeypatch.setattr(workers, "GIVE_WAY", False)
    monkeypatch.setattr(headroom, "thread_time", lambda: 0.0)


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(request, monkeypatch):
    if not request.node.get_closest_marker("real_disk"):
        monkeypatch.setattr(database, "PRAGMAS", UNSYNCED)


@pytest.fixture
def launch(request):
    """How the fixtures start a process: forked ready, unless the test is marked `real_process`."""
    return BotProcess if request.node.get_closest_marker("real_process") else QuickBot


@pytest.fixture
async def club(request, tmp_path, caplog, monkeypatch):
    """The bot on a simulated server that has confirmed UTC as its zone. The test fails if the bot logs an error."""
    # These count real seconds, in which a fast machine plays many simulated minutes.
    monkeypatch.setattr(channels, "REQUESTS_A_SECOND", 10_000)
    monkeypatch.setattr(router, "CLICKS_A_SECOND", 10_000)
    monkeypatch.setattr("aiosqlite.core.SimpleQueue", Queries)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _=None: FORKS)
    # It polls a forked process until the clock has moved on, which the simulated one would never do.
    monkeypatch.setattr("multiprocessing.connection.time", SimpleNamespace(monotonic=time.perf_counter))
    monkeypatch.setattr(Group, "get_translated_payload", _translated_once)
    if not request.node.get_closest_marker("real_pictures"):
        monkeypatch.setattr(Drawing, "png", _undrawn)
    path = tmp_path / "cards.db"
    # Not `simcord.run`: it must end in the context that it began in, and a fixture's two halves do not.
    env = Simulation(await Club.make_bot(path))
    monkeypatch.setattr(reply, "perf_counter", env.seconds)
    try:
        await env.start()
        club = Club(env, path)
        await env.bot.store.database.write("INSERT INTO time_zones VALUES (?, 'UTC')", (club.server.id,))
        yield club
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


async def _undrawn(drawing, picture):
    return b"a picture"


async def _translated_once(group, tree, translator):
    """Thousands of texts would be translated at each start. Commands that a test changes are translated anew."""
    key = repr(group.to_dict(tree))
    if key not in _translations:
        _translations[key] = json.dumps(await _translate(group, tree, translator))
    return json.loads(_translations[key])
