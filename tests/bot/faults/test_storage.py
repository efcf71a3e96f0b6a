"""A database that cannot be written, and files that must not be."""

import asyncio
import sqlite3
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from bot.cli.failure import NEEDS_MENDING
from bot.model.limits import MINUTE
from bot.store import database
from bot.store.database import Database, StorageTrouble
from bot.store.unusable import UnusableDatabase
from tests.support.forked import QuickBot
from tests.support.mishaps import shows_whose_turn
from tests.support.venue import Match, answer

REFUSED = "I couldn't save that, so nothing changed"
PAGE = 4096


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def no_room_to_write(bot):
    """The kernel refuses the process any write past a file's first byte."""
    process = psutil.Process(bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCKED_PATIENCE", 0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
async def test_a_move_that_the_disk_refuses_is_refused_and_play_goes_on_afterwards(wire):
    async with QuickBot(wire) as bot:
        match = await Match.start(wire, bot)
        before = match.position
        with no_room_to_write(bot):
            assert REFUSED in (await answer(match.click())).text
        assert match.position == before
        await match.move()
        await bot.restart()
        assert match.position.number > before.number


async def test_a_full_database_refuses_a_write_whole_and_takes_it_once_there_is_room(tmp_path):
    db = await Database.open(tmp_path / "cards.db")
    try:
        await db.write("PRAGMA max_page_count = 1")
        with pytest.raises(StorageTrouble) as refusal:
            await db.set_facts(small=1, large="x" * 100_000)
        assert "disk is full" in str(refusal.value.__cause__) and await db.fact("small") is None
        await db.write("PRAGMA max_page_count = 100000")
        await db.set_facts(large="x" * 100_000)
        assert len(await db.fact("large")) == 100_000
    finally:
        await db.close()


async def test_a_locked_database_refuses_the_move_and_costs_nobody_their_turn(impatient, club):
    await club.start(2, pace="quick")
    mover, before = await club.on_turn(), await club.table()
    with locked(club.path):
        assert REFUSED in (await mover.move()).text
        await club.env.advance_time(3 * MINUTE)
        assert await club.table() == before
    await club.env.advance_time(5)
    assert len(await club.play(3)) == 3 and await shows_whose_turn(club)
    assert not club.query("SELECT * FROM moves WHERE maker = 'clock'")


async def test_computers_play_on_by_themselves_once_the_lock_is_gone(impatient, club):
    await club.restart(pause=10)
    await club.start(2, computers=1)
    with locked(club.path):
        await club.env.advance_time(MINUTE)
        assert (await club.table()).moves == 0
    await club.env.advance_time(10)
    assert (await club.table()).moves > 0


async def test_writers_that_queued_behind_a_lock_do_not_each_wait_it_out(tmp_path, caplog):
    db = await Database.open(tmp_path / "cards.db")
    try:
        with locked(tmp_path / "cards.db"):
            results = await asyncio.gather(*(db.set_facts(a=n) for n in range(20)), return_exceptions=True)
        assert all(isinstance(result, StorageTrouble) for result in results)
        assert caplog.text.count("database is locked") == 1
        await db.set_facts(a=1)
    finally:
        await db.close()


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


def foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA application_id = 1")


def cut_short(path):
    path.write_bytes(path.read_bytes()[: 3 * PAGE + 100])


def overwritten_at(start):
    def overwrite(path):
        data = path.read_bytes()
        path.write_bytes(data[:start] + b"\xa5" * 600 + data[start + 600 :])

    return overwrite


async def spoilt(folder, spoil):
    await (await Database.open(folder / "bot.db")).close()
    spoil(folder / "bot.db")
    return (folder / "bot.db").read_bytes()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (newer, "newer version"),
        (foreign, "another program"),
        (cut_short, "damaged"),
        *((overwritten_at(start), "damaged") for start in (0, 100, PAGE, 5 * PAGE)),
    ],
)
async def test_an_unusable_database_is_refused_and_left_untouched(tmp_path, spoil, reason):
    before = await spoilt(tmp_path, spoil)
    for _ in range(2):  # the first refusal must let go of the lock
        with pytest.raises(UnusableDatabase, match=reason):
            await Database.open(tmp_path / "bot.db")
    assert (tmp_path / "bot.db").read_bytes() == before


@pytest.mark.parametrize(("spoil", "reason"), [(newer, "newer version"), (cut_short, "damaged")])
async def test_run_says_why_it_refuses_a_database_and_never_logs_in(wire, tmp_path, spoil, reason):
    before = await spoilt(tmp_path, spoil)
    bot = QuickBot(wire, folder=tmp_path)
    try:
        await bot.start(wait=False)
        assert await bot.wait(timeout=60) == NEEDS_MENDING
    finally:
        bot.close()
    assert reason in bot.output and "Traceback" not in bot.output
    assert bot.database.read_bytes() == before and wire.log.total == 0


@pytest.mark.real_disk
async def test_a_commit_waits_for_the_disk(tmp_path):
    db = await Database.open(tmp_path / "cards.db")
    try:
        settings = await db.run(
            lambda writer: [
                writer.execute(f"PRAGMA {one}").fetchone()[0] for one in ("synchronous", "fullfsync")
            ]
        )
    finally:
        await db.close()
    assert settings == [2, 1], "FULL, and on"
