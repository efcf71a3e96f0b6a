"""All the hand panels that are open. They are in memory only, as their tokens are."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

from bot.delivery.languages import Languages
from bot.delivery.panels.panel import Panel
from bot.delivery.panels.screens import PanelScreens
from bot.delivery.scroll import Scroll
from bot.delivery.transport.channels import Channels
from bot.model.events import LanguageChanged, PreferencesChanged
from bot.model.limits import MINUTE
from bot.model.table import Table
from bot.runtime.reconciler import URGENT, Reconciler
from bot.runtime.tasks import Tasks
from bot.store import Store
from bot.tables.room import Room

AT_ONCE = 12
SWEEP_EVERY = 5 * MINUTE
CLOSED_TABLES_KEPT = 20
"""The panels of this many closed tables are kept, so that a rematch can go on in them."""


class Panels:
    def __init__(
        self,
        store: Store,
        room: Room,
        languages: Languages,
        channels: Channels,
        scroll: Scroll,
        headroom: Callable[[float], float],
    ) -> None:
        self._store = store
        self._clock = room.clock
        self._tasks = Tasks()
        self._edits: Reconciler[Panel] = Reconciler(
            lambda panel: f"A panel at table {panel.table_id}",
            Panel.bring_up_to_date,
            at_once=lambda: AT_ONCE * headroom(0),
        )
        self._new_panel = partial(
            Panel,
            room=room,
            store=store,
            screens=PanelScreens(room, store, languages),
            channels=channels,
            scroll=scroll,
            tasks=self._tasks,
            mark=self._edits.wake,
        )
        self._tables: dict[str, dict[int, Panel]] = {}
        self._closed: deque[str] = deque()
        self._swept_at = 0.0
        store.events.on(PreferencesChanged, self._preferences_changed)
        store.events.on(LanguageChanged, self._language_changed)

    async def close(self) -> None:
        await self._edits.close(patience=1)
        await self._tasks.close()

    def of(self, table_id: str, user_id: int) -> Panel:
        if table_id not in self._tables:
            self._sweep()
        panels = self._tables.setdefault(table_id, {})
        if user_id not in panels:
            panels[user_id] = self._new_panel(table_id, user_id)
        return panels[user_id]

    def for_answer(self, table_id: str, user_id: int, clicked: int | None) -> Panel:
        """A click in another table's panel brings that panel along, so that no two ever write to one message."""
        own = self.of(table_id, user_id)
        if clicked and not own.is_in(clicked):
            for panels in self._tables.values():
                if user_id in panels and panels[user_id].is_in(clicked):
                    return self._carry(panels[user_id], user_id, table_id)
        return own

    def is_open(self, table_id: str, user_id: int) -> bool:
        panel = self._tables.get(table_id, {}).get(user_id)
        return panel is not None and panel.reachable

    def table_changed(self, table: Table) -> None:
        """The panel of the person to act is edited at once. The others wait their turn."""
        self._mark(table.id, table.guild_id, urgently=table.to_act.user_id if table.to_act else None)
        if table.closed and table.id not in self._closed:
            self._closed.append(table.id)
            if len(self._closed) > CLOSED_TABLES_KEPT:
                self._tables.pop(self._closed.popleft(), None)

    def carry(self, old: Table, new: Table) -> None:
        """Let those who have a seat at the new table too go on in the panels that they have open."""
        for user_id, panel in list(self._tables.get(old.id, {}).items()):
            if new.seat_of(user_id) is not None:
                self._carry(panel, user_id, new.id)

    def _carry(self, panel: Panel, user_id: int, table_id: str) -> Panel:
        del self._tables[panel.table_id][user_id]
        panels = self._tables.setdefault(table_id, {})
        if user_id in panels:
            panels[user_id].retire_message()
        panels[user_id] = panel
        panel.carry_to(table_id)
        return panel

    def _mark(self, table_id: str, lane: Hashable, urgently: int | None = None) -> None:
        panels = self._tables.get(table_id, {})
        for user_id in sorted(panels, key=lambda user_id: user_id != urgently):
            if panels[user_id].reachable:
                self._edits.wake(panels[user_id], lane=URGENT if user_id == urgently else lane)

    def _preferences_changed(self, event: PreferencesChanged) -> None:
        for panels in self._tables.values():
            if event.user_id in panels:
                self._edits.wake(panels[event.user_id])

    async def _language_changed(self, event: LanguageChanged) -> None:
        for table_id in (
            await self._store.tables.open_in_server(event.guild_id) if event.at_open_tables else ()
        ):
            self._mark(table_id, (event.guild_id, "language"))

    def _sweep(self) -> None:
        """Now and then, as another table comes in, forget the tables at which no panel has a live token."""
        if abs(self._clock.now() - self._swept_at) >= SWEEP_EVERY:
            self._swept_at = self._clock.now()
            self._tables = {
                table_id: panels
                for table_id, panels in self._tables.items()
                if any(panel.reachable and not panel.in_dm for panel in panels.values())
            }
