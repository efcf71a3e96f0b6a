"""Signals, and the search workers."""

import asyncio
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.support import hasty
from tests.support.chaos import history, reading
from tests.support.venue import Match, answer, eventually
from tests.support.wire.process import BotProcess

pytestmark = pytest.mark.real_process


def workers(bot):
    return [one for one in psutil.Process(bot.pid).children() if "spawn_main" in " ".join(one.cmdline())]


def computer_moves(bot):
    with history.in_use(bot.database) as db:
        return db.execute("SELECT count(*) FROM moves WHERE maker = 'computer'").fetchone()[0]


class HardMatch:
    """One person against hard computers, who search in a worker."""

    def __init__(self, wire):
        self.aino, self.channel = wire.person("Aino"), wire.server().channel()
        self._click = None

    async def start(self):
        lobby = await answer(self.aino.slash(self.channel, "ristiseiska start", computers=2, level="hard"))
        await answer(self.aino.click(lobby, "Start"))
        return self

    async def play_until(self, condition):
        def move():
            panel = self.aino.panel(self.channel)
            if (offers := reading.offers(panel)) and (self._click is None or self._click.answer):
                self._click = self.aino.press(panel, offers[0].custom_id, offers[0].values)
            return condition()

        return await eventually(move)


async def test_kill_9_takes_the_workers_with_it_and_frees_the_database(wire, bot):
    await (await HardMatch(wire).start()).play_until(lambda: workers(bot) and computer_moves(bot) > 4)
    bot.kill()
    await bot.wait()
    await eventually(lambda: not bot.survivors())
    await bot.start()
    await Match.start(wire, bot)


async def test_a_move_that_was_shown_survives_kill_9_and_its_old_buttons_still_work(wire, bot, match):
    number = match.position.number
    wire.on_frame = lambda frame: bot.kill()
    match.click()
    await bot.wait()
    wire.on_frame = None
    await bot.start()
    assert match.position.number > number
    await match.open_hands()
    await match.move()


async def test_when_a_worker_is_killed_the_move_is_still_made_and_a_new_worker_starts(wire, bot):
    match = await HardMatch(wire).start()
    killed = await match.play_until(lambda: workers(bot))
    for worker in killed:
        worker.kill()
    await match.play_until(lambda: "A search worker died" in bot.output)
    made = computer_moves(bot)
    await match.play_until(lambda: computer_moves(bot) > made and set(workers(bot)) - set(killed))


async def test_a_frozen_worker_is_replaced_and_daily_says_to_ask_again(wire):
    async with BotProcess(wire, hasty.COMMAND) as bot:
        aino = wire.person("Aino")

        def daily():
            return answer(aino.slash(wire.server().channel(), "ristiseiska daily"))

        dealing = asyncio.create_task(daily())
        (frozen,) = await eventually(lambda: workers(bot))
        frozen.suspend()
        assert "Ask again in a moment" in (await dealing).text
        assert "A search worker ran out of time" in bot.output
        await eventually(lambda: frozen not in workers(bot))
        assert "You hold" in (await daily()).text


async def test_sigterm_in_mid_play_exits_cleanly_within_five_seconds(wire, bot, match):
    await (await HardMatch(wire).start()).play_until(lambda: workers(bot))
    wire.faults.delay = 600
    number = match.position.number
    match.click()
    await eventually(lambda: match.position.number > number)
    assert await bot.terminate() < 5
    assert bot.returncode == 0
    assert not list(bot.folder.glob("*-wal")), "the database was not closed"
    await eventually(lambda: not bot.survivors())
    wire.faults.delay = 0
    await bot.start()
    await eventually(lambda: match.shows_latest(match.board))


async def test_sigterm_waits_for_neither_a_locked_database_nor_a_silent_gateway(wire, bot, match):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await answer(match.click())
        match.click()
        wire.gateway.fall_silent()
        assert await bot.terminate() < 5
    assert bot.returncode == 0


async def test_a_second_bot_refuses_to_start_and_the_first_plays_on(wire, bot, match):
    second = BotProcess(wire, folder=bot.folder)
    before = bot.database.read_bytes()
    try:
        await second.start(wait=False)
        assert await second.wait(timeout=60) != 0
        assert "Another bot is already running" in second.output and "Traceback" not in second.output
    finally:
        second.close()
    assert wire.gateway.identifies == 1 and bot.database.read_bytes() == before
    await match.move()


async def test_play_goes_on_with_pictures_when_the_process_that_draws_is_killed(wire, bot, match):
    (drawer,) = (one for one in psutil.Process(bot.pid).children() if "bot.pictures.worker" in one.cmdline())
    drawer.kill()
    await match.move()
    assert all(match.panel(person).files for person in match.people.values()) and match.board.files
