"""A server's settings."""

import asyncio
from contextlib import suppress
from datetime import datetime

from bot.commands.access import require_posting
from bot.commands.call import Call
from bot.commands.club.staff import managed
from bot.commands.registry import click, subcommand
from bot.commands.times import suggest_zones
from bot.model.leaderboard import Board
from bot.model.preferences import Language
from bot.model.refusal import Refusal
from bot.model.time_zone import cities_with, zone_named
from bot.screens.club import actions
from bot.screens.club.settings import default_rules, season_confirmation, settings
from bot.screens.times import which_city
from engine.game import AnyGame


@subcommand("settings", suggests={"time_zone": suggest_zones})
async def settings_command(call: Call, game: AnyGame, time_zone: str | None = None) -> None:
    await (_show(call, game) if time_zone is None else set_time_zone(call, game, time_zone))


@click(actions.SETTINGS)
async def show_settings(call: Call, game: AnyGame) -> None:
    await _show(call, game)


@click(actions.SETTINGS_PAGE)
async def settings_page(call: Call, game: AnyGame, showing: str) -> None:
    setup = await call.store.choices.setup(managed(call), game)
    await call.reply.update(default_rules(call.words, setup, showing))


@click(actions.SERVER_LANGUAGE)
async def set_language(call: Call, game: AnyGame, language: Language) -> None:
    guild_id = managed(call)
    await call.store.choices.set_language(guild_id, language)
    await call.choose_words(guild_id)
    await _show(call, game)


@click(actions.TIME_ZONE)
async def set_time_zone(call: Call, game: AnyGame, typed: str) -> None:
    guild_id, now = managed(call), call.room.clock.wall()
    if cities := await asyncio.to_thread(cities_with, typed, now):
        await call.reply.update(which_city(call.words, game.name, cities, now))
        return
    await call.store.time_zones.set(guild_id, await asyncio.to_thread(zone_named, typed))
    await _show(call, game)


@click(actions.DEFAULT)
async def set_default(call: Call, game: AnyGame, setting: str, _select: int, value: str) -> None:
    await call.store.choices.change_setup(
        managed(call), game, lambda setup: setup.with_setting(setting, value)
    )
    await settings_page(call, game, setting)


@click(actions.SEASON)
async def ask_about_season(call: Call, game: AnyGame) -> None:
    season = await call.store.standings.season(managed(call), game.name)
    await call.reply.update(season_confirmation(call.words, game.name, season + 1))


@click(actions.SEASON_NOW)
async def begin_season(call: Call, game: AnyGame, number: int) -> None:
    guild_id, standings, podium_in = managed(call), call.store.standings, None
    with suppress(Refusal):
        await require_posting(call)
        await call.settle_language()
        podium_in = call.channel_id
    await standings.begin_season(guild_id, game.name, number, call.room.clock.wall(), podium_in)
    news = call.words("season-begun", number=number)
    if podium_in is None and await standings.best_of(Board(guild_id, game.name, number - 1)):
        news = f"{news} {call.words('podium-not-posted')}"
    await _show(call, game, news)


async def _show(call: Call, game: AnyGame, news: str | None = None) -> None:
    guild_id = managed(call)
    language = (await call.languages.words(guild_id)).public
    now = datetime.fromtimestamp(call.room.clock.wall(), await call.store.time_zones.of(guild_id))
    season = await call.store.standings.season(guild_id, game.name)
    await call.reply.update(settings(call.words, game.name, language, now, season, news))
