"""A manager's settings for the boards."""

import asyncio
from datetime import datetime

from bot.commands.call import Call
from bot.commands.club.naming import NamedGame
from bot.commands.club.staff import managed
from bot.commands.registry import click
from bot.model.time_zone import zone_named
from bot.screens.club.boards_settings import boards_settings
from bot.store.club.time_zones import TimeZones


@click("boards-settings")
async def show_boards_settings(call: Call, game: NamedGame) -> None:
    await _show(call, game)


@click("time-zone")
async def set_time_zone(call: Call, game: NamedGame, typed: str) -> None:
    guild_id = managed(call)
    await TimeZones(call.store.database).set(guild_id, await asyncio.to_thread(zone_named, typed))
    await _show(call, game)


async def _show(call: Call, game: NamedGame, news: str | None = None) -> None:
    now = datetime.fromtimestamp(
        call.room.clock.wall(), await TimeZones(call.store.database).of(managed(call))
    )
    await call.reply.update(boards_settings(call.words, game.name, now, news))
