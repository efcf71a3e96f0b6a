"""The front door where a manager has placed it, with the open tables and the next tournament."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.faults import Fault
from bot.delivery.transport.servers import Servers
from bot.model.door import PlacedDoor, WhatIsOn
from bot.model.events import ChannelsChanged, LanguageChanged, SettingsChanged
from bot.model.kind import SHARED
from bot.model.table import Table
from bot.screens.door.front import front_door
from bot.store import Store
from bot.store.placements import Placement
from bot.tables.room import TableChanged
from bot.tournaments.hall import TournamentChanged
from engine.games import GAMES


class DoorMessage(MessageKind):
    name = "door"
    seconds_between_edits = 15

    def __init__(self, keeper: Keeper, store: Store, languages: Languages, servers: Servers) -> None:
        self._store = store
        self._languages = languages
        self._servers = servers
        keeper.mark_server_on(self, SettingsChanged, LanguageChanged)
        keeper.mark_server_on(self, ChannelsChanged, TournamentChanged, unhurried=True)
        keeper.mark_server_on(
            self,
            TableChanged,
            when=lambda event: _as_listed(event.before) != _as_listed(event.after),
            unhurried=True,
        )

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        if fault is Fault.CHANNEL_GONE:
            await self._store.doors.take_down(subject)

    async def wanted(self, placement: Placement) -> Wanted:
        door = await self._store.doors.of(placement.guild_id)
        if door is None or door.id != placement.subject:
            return Wanted(withdraw=True, last=True)
        words = await self._languages.words(door.guild_id)
        return Wanted(front_door(words, GAMES[door.game], await self._what_is_on(door)), "stays")

    async def _what_is_on(self, door: PlacedDoor) -> WhatIsOn:
        def is_seen(channel_id: int) -> bool:
            return self._servers.is_seen_from(channel_id, door.channel_id)

        tables = await self._store.doors.open_tables(door.guild_id)
        sign_ups = await self._store.doors.sign_ups(door.guild_id)
        return WhatIsOn(
            tuple(table for table in tables if is_seen(table.channel_id)),
            next((sign_up for sign_up in sign_ups if is_seen(sign_up.channel_id)), None),
        )


def _as_listed(table: Table | None) -> object:
    """All that the door's line about a table depends on."""
    if table is None or table.kind is not SHARED:
        return None
    return table.status, table.channel_id, [player.presence for player in table.seats if player.user_id]
