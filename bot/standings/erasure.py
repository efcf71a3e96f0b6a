"""Erasing a person: from tournaments, then from open tables, which are in memory too, and then from the database."""

from functools import partial
from typing import NamedTuple

from bot.model.alias import fresh_alias, with_alias
from bot.model.events import PersonErased, StandingsChanged
from bot.model.table import Table
from bot.store import Store
from bot.tables import play, seating
from bot.tables.room import Room
from bot.tournaments.director import Director


class Whereabouts(NamedTuple):
    """What erasing a person changes at once for others: the open tables where they have a place, and their series."""

    user_id: int
    tables: tuple[Table, ...]
    series: tuple[int, ...]
    """The channel of each weekly series that they organise."""
    erased: bool = False

    def vanished(self) -> "Whereabouts":
        return self._replace(tables=tuple(vanish(table, self.user_id) for table in self.tables), erased=True)


async def whereabouts(room: Room, store: Store, user_id: int) -> Whereabouts:
    tables = await room.load_undamaged(await store.people.open_tables(user_id))
    return Whereabouts(user_id, tuple(tables), tuple(await store.tournaments.series_channels(user_id)))


async def erase(room: Room, director: Director, store: Store, user_id: int) -> None:
    servers, channels = await store.people.servers(user_id), await store.tables.channels_of(user_id)
    await store.threads.ask_to_rename(channels)
    await director.erase(user_id)
    for table_id in await store.people.open_tables(user_id):
        await room.change_if_open(table_id, partial(vanish, user_id=user_id))
    await store.names.erase(user_id)
    for table_id in await store.people.erase(user_id):
        room.forget(table_id)
    for guild_id in servers:
        store.events.emit(StandingsChanged(guild_id))
    store.events.emit(PersonErased(channels))


def vanish(table: Table, user_id: int) -> Table:
    """This runs under the table's lock, so that a move which the others are making cannot write the old id back."""
    player = table.player(user_id)
    if player and player.presence not in ("left", "replaced"):
        table = seating.leave(table, user_id)
    table = with_alias(table, user_id, fresh_alias())
    if not any(player.is_known for player in table.seats):
        return play.stop(table)
    return table if table.status == "lobby" else seating.carry_on(table)  # the queue has one seat fewer
