"""Keeping the titles of tables' threads true to who plays there."""

import re

from bot.delivery.languages import Languages
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.faults import REQUEST_ERRORS, lasting_fault
from bot.locales import Words
from bot.model.events import PersonErased
from bot.model.preferences import LANGUAGES
from bot.model.table import outdates_title
from bot.runtime.reconciler import Reconciler
from bot.screens.signpost import thread_title
from bot.store import Store
from bot.tables.room import Room, TableChanged
from bot.tables.scenes import scene_of
from engine.games import GAMES

_WITH_A_HOST = re.compile(r"^(Ristiseiska|Matkalippu)(?: with | avec |, isäntänä ).*")
"""The titles that the first release gave."""


class ThreadTitles:
    def __init__(self, store: Store, channels: Channels, room: Room, languages: Languages) -> None:
        self._stored = store.threads
        self._channels = channels
        self._room = room
        self._languages = languages
        self._titles = Reconciler[int]("The title of thread {}".format, self._rename)
        store.events.on(PersonErased, self._person_erased)
        store.events.on(TableChanged, self._table_changed)

    async def start(self) -> None:
        for thread_id in await self._stored.to_rename():
            self._titles.wake(thread_id)

    async def close(self) -> None:
        await self._titles.close()

    def _table_changed(self, event: TableChanged) -> None:
        if event.before and outdates_title(event.before, event.after):
            self._titles.wake(event.after.channel_id)

    def _person_erased(self, event: PersonErased) -> None:
        for channel_id in event.channel_ids:
            self._titles.wake(channel_id)

    async def _rename(self, thread_id: int) -> None:
        """Name the thread for its latest table, unless someone has given it a title of their own."""
        latest, title = await self._stored.latest_table(thread_id), None
        for table in await self._room.load_undamaged([latest] if latest else []):
            title = thread_title(await self._languages.words(table), scene_of(table))

        def renamed(present: str) -> str:
            game = present.partition(" · ")[0]
            if any(game == Words(language)(f"game-{name}") for name in GAMES for language in LANGUAGES):
                return title or game
            return _WITH_A_HOST.sub(r"\1", present)

        try:
            await self._channels.rename_own_thread(thread_id, renamed)
        except REQUEST_ERRORS as error:
            lasting_fault(error)  # a thread that is gone, locked or hidden keeps its title
        await self._stored.renamed(thread_id)
