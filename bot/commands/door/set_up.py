"""A manager's set-up: the language, the time zone, the daily post's channel and where the front door stands."""

import asyncio
from datetime import datetime

import discord

from bot.commands.access import require_posting
from bot.commands.call import Call
from bot.commands.club.staff import managed
from bot.commands.door.zone import confirmed_zone, time_in_suggested_zone
from bot.commands.registry import click
from bot.model.door import ServerSetUp
from bot.model.preferences import Language
from bot.model.refusal import Refusal
from bot.model.time_zone import zone_named
from bot.screens.door import actions
from bot.screens.door.set_up import set_up
from engine.game import AnyGame


@click(actions.SET_UP)
async def show_set_up(call: Call, game: AnyGame) -> None:
    guild_id, zones = managed(call), call.store.time_zones
    confirmed = await zones.is_confirmed(guild_id)
    now = datetime.fromtimestamp(call.room.clock.wall(), await zones.of(guild_id))
    found = ServerSetUp(
        language=(await call.server_words()).language,
        now=now if confirmed else await time_in_suggested_zone(call),
        zone_confirmed=confirmed,
        post_channel_id=(await call.store.daily.posts.of(guild_id, game)).channel_id,
        channels=_channels(call),
        door=await call.store.doors.of(guild_id),
    )
    await call.reply.update(set_up(call.words, game.name, found, call.channel_id))


@click(actions.SET_UP_LANGUAGE)
async def set_language(call: Call, game: AnyGame, language: Language) -> None:
    await call.store.choices.set_language(managed(call), language)
    await call.choose_words(call.guild_id)
    await show_set_up(call, game)


@click(actions.SET_UP_ZONE)
async def set_zone(call: Call, game: AnyGame, typed: str) -> None:
    await call.store.time_zones.set(managed(call), await asyncio.to_thread(zone_named, typed))
    await _keep_language(call)
    await show_set_up(call, game)


@click(actions.SET_UP_POST)
async def set_post(call: Call, game: AnyGame, channel_id: int) -> None:
    guild_id = managed(call)
    if channel_id:
        if channel_id not in _channels(call):
            raise Refusal("post-channel", channel=f"<#{channel_id}>")
        await confirmed_zone(call)
        await _keep_language(call)
    await call.store.daily.posts.set_channel(guild_id, game, channel_id or None)
    await show_set_up(call, game)


@click(actions.PLACE_DOOR)
async def place_door(call: Call, game: AnyGame, here: bool) -> None:
    guild_id = managed(call)
    if here:
        await require_posting(call)
        await _keep_language(call)
        await call.store.doors.place(guild_id, game.name, call.channel_id)
    elif door := await call.store.doors.of(guild_id):
        await call.store.doors.take_down(door.id)
    await show_set_up(call, game)


async def _keep_language(call: Call) -> None:
    """A select sends nothing for the option that it already shows, so going on accepts the language shown."""
    if (await call.store.choices.server_language(call.guild_id)).language is None:
        await call.store.choices.set_language(call.guild_id, (await call.server_words()).language)


def _channels(call: Call) -> dict[int, str]:
    assert isinstance(call.interaction.user, discord.Member)
    return call.servers.channels_open_to(call.interaction.user)
