"""The line in a channel that leads to a table's thread. The thread is opened under it."""

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper, MessageVisited
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.messages.table import TableMessage
from bot.delivery.threads import Threads
from bot.delivery.transport.faults import Fault
from bot.model.events import LanguageChanged
from bot.screens.parts import Screen
from bot.screens.signpost import signpost
from bot.store import Store
from bot.store.loading import DamagedTable
from bot.store.placements import MessageKey, Placement, StoredPlacements
from bot.tables.holding import without_thread
from bot.tables.room import Room, TableChanged, TableSetAside
from bot.tables.scenes import scene_of


def signpost_key(table_id: str) -> MessageKey:
    return MessageKey(Signpost.name, table_id)


class Signpost(MessageKind):
    """It is edited after the table's own message, which may be the same message until the table has moved."""

    name = "signpost"

    def __init__(
        self, keeper: Keeper, store: Store, room: Room, languages: Languages, threads: Threads
    ) -> None:
        self._keeper = keeper
        self._store = store
        self._room = room
        self._languages = languages
        self._threads = threads
        self._changed: dict[str, int] = {}
        """The tables whose line has yet to follow a change, each with its server."""
        self._awaiting: set[str] = set()
        store.events.on(TableChanged, self._table_changed)
        store.events.on(MessageVisited, self._visited)
        store.events.on(TableSetAside, lambda event: keeper.mark(signpost_key(event.table_id)))
        keeper.mark_server_on(self, LanguageChanged)

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        return await stored.signposts_behind()

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        await self._room.change_if_open(subject, without_thread)

    async def wanted(self, placement: Placement) -> Wanted:
        try:
            table = await self._room.get(placement.subject)
        except DamagedTable:
            words = await self._languages.words(placement.guild_id)
            return Wanted(Screen.of(words("refused-damaged")), "stays", may_post=False, last=True)
        if table.parent_id is None:  # it has gone on in its channel after all
            return Wanted(withdraw=True, last=True)
        if table.closed and await self._store.threads.latest_table(table.channel_id) not in (None, table.id):
            return Wanted(last=True)  # the line tells of the thread's next table now
        if table.awaits_thread:
            self._awaiting.add(table.id)
        return Wanted(
            signpost(await self._languages.words(table), scene_of(table), table.awaits_thread),
            "stays",
            may_post=not table.closed,
            version=None if table.awaits_thread else table.version,
            last=table.closed,
        )

    def _table_changed(self, event: TableChanged) -> None:
        if event.after.parent_id or (event.before and event.before.parent_id):
            self._changed[event.after.id] = event.after.guild_id

    def _visited(self, event: MessageVisited) -> None:
        kind, table_id = event.key
        if kind == TableMessage.name and table_id in self._changed:
            self._keeper.mark(signpost_key(table_id), self._changed.pop(table_id))
        elif kind == self.name and table_id in self._awaiting:
            self._awaiting.remove(table_id)
            self._threads.ask_for_table(table_id)
