"""Having a time zone confirmed before a server's first thing is scheduled."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.commands.call import Answered, Call
from bot.commands.registry import click
from bot.model.door import SUGGESTED_ZONES
from bot.model.limits import HOUR
from bot.model.time_zone import zone_named
from bot.screens.door import actions
from bot.screens.door.set_up import zone_question
from bot.screens.parts import Screen

POSTPONED_AT_MOST = 1000
POSTPONED_FOR = HOUR


async def confirmed_zone(call: Call) -> ZoneInfo:
    """The server's zone. If it has none, this asks the caller and ends the call, and their answer runs it again.

    Any member may schedule a tournament, so any may answer. Only a manager can change the zone afterwards.
    """
    if await call.store.time_zones.is_confirmed(call.guild_id):
        return await call.store.time_zones.of(call.guild_id)
    assert call.work is not None
    call.postponed[call.interaction.id] = call.work
    await call.reply.update(
        zone_question(call.words, await time_in_suggested_zone(call), call.interaction.id)
    )
    raise Answered


async def suggested_zone(call: Call) -> ZoneInfo:
    return ZoneInfo(SUGGESTED_ZONES[(await call.server_words()).language])


async def time_in_suggested_zone(call: Call) -> datetime:
    return datetime.fromtimestamp(call.room.clock.wall(), await suggested_zone(call))


@click(actions.CONFIRM_ZONE)
async def confirm_zone(call: Call, asked_by: int, typed: str) -> None:
    zones, zone = call.store.time_zones, await asyncio.to_thread(zone_named, typed)
    if not await zones.is_confirmed(call.guild_id):
        await zones.set(call.guild_id, zone)
    # Someone else may have confirmed another zone meanwhile, in which the caller's time would be a different one.
    standing = await zones.of(call.guild_id)
    if (work := call.postponed.pop(asked_by, None)) and standing.key == zone.key:
        return await work(call)
    await call.reply.update(Screen.of(call.words("zone-confirmed", zone=f"`{standing.key}`")))
    return None
