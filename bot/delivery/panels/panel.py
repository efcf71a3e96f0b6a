"""One person's hand panel at one table: which message it is now, and keeping that up to date."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

import discord

from bot.delivery.panels.private_message import DirectMessage, EphemeralMessage, PrivateMessage
from bot.delivery.panels.screens import PanelScreens
from bot.delivery.panels.writes import Writes
from bot.delivery.scroll import Scroll
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.drawing import Drawing
from bot.delivery.transport.faults import REQUEST_ERRORS, Fault, fault_of, lasting_fault
from bot.delivery.transport.reply import Reply
from bot.locales import Words
from bot.model.table import Table
from bot.runtime.tasks import Tasks
from bot.screens.panel import Aside
from bot.screens.parts import Screen
from bot.store import Store
from bot.store.loading import DamagedTable
from bot.tables.room import Room

RETIRED_REMEMBERED = 8

DmOutcome: TypeAlias = Literal["sent", "closed", "failed"]


class PanelLost(NamedTuple):
    """A panel can no longer be edited, so its owner has to be told of their turn some other way."""

    table_id: str


class _Prepared(NamedTuple):
    table: Table
    aside: Aside
    screen: Screen


class Panel:
    def __init__(
        self,
        table_id: str,
        user_id: int,
        *,
        room: Room,
        store: Store,
        screens: PanelScreens,
        channels: Channels,
        scroll: Scroll,
        tasks: Tasks,
        mark: Callable[["Panel"], None],
    ) -> None:
        """`mark` asks for a call of `bring_up_to_date`."""
        self.table_id = table_id
        self._user_id = user_id
        self._room = room
        self._store = store
        self._screens = screens
        self._tasks = tasks
        self._mark = mark
        self._channels = channels
        self._scroll = scroll
        self._message: PrivateMessage | None = None
        self._retired: tuple[int, ...] = ()
        self._writes = Writes()
        self._aside: Aside | None = None
        self._words: Words | None = None
        self._answers = 0
        self._prepared: _Prepared | None = None

    @property
    def reachable(self) -> bool:
        return self._answers > 0 or self._reachable_message is not None

    @property
    def in_dm(self) -> bool:
        return isinstance(self._message, DirectMessage)

    def is_in(self, message_id: int) -> bool:
        return self._message is not None and self._message.id == message_id

    def carry_to(self, table_id: str) -> None:
        self.table_id, self._aside = table_id, None

    def retire_message(self) -> None:
        old, self._message = self._reachable_message, None
        if old:
            self._retired = (*self._retired, old.id)[-RETIRED_REMEMBERED:]
            self._tasks.start(old.delete())  # if it stays, its stale buttons are harmless

    async def prepare(self, drawing: Drawing, table: Table) -> None:
        """Make the answer to a move before that is saved, so that the picture is drawn meanwhile."""
        aside = Aside(table.moves)
        with suppress(Exception):  # it fails again for the answer, and the move does not depend on it
            screen = await self._screen(table, aside)
            self._prepared = _Prepared(table, aside, screen)
            if screen.picture:
                drawing.begin(screen.picture)

    async def answer(self, reply: Reply, table: Table, aside: Aside | None, ignoring: int | None) -> None:
        """Answer a click with the panel, without waiting for any edit that is under way."""
        clicked, channel_id, writes = (
            reply.private_message_id,
            reply.interaction.channel_id or 0,
            self._writes,
        )
        self._aside = aside
        self._answers += 1
        try:
            with writes.one():
                screen = self._take_prepared(table, aside) or await self._screen(table, aside)
                pushed_up = clicked and set(self._scroll.below(channel_id, clicked)) - {ignoring}
                unfit = pushed_up or writes.keeping_picture or clicked in self._retired
                if clicked and (reply.in_dm or not unfit):
                    shown = await reply.update(screen, writes.build_on(clicked, screen))
                else:
                    shown = await reply.send(screen, may_replace=True)
                writes.landed(shown)
                if reply.in_dm:
                    self._move_to(DirectMessage(shown.message_id, channel_id, self._channels))
                else:
                    self._move_to(EphemeralMessage(shown.message_id, reply.interaction, reply.drawing))
        finally:
            self._answers -= 1
            if writes.shown is None or await self._room.get(self.table_id) is not table:
                self._mark(self)

    async def send_dm(self, table: Table, nonce: str | None = None) -> DmOutcome:
        """Move the panel to a new direct message. If DMs are closed, turn that preference off."""
        try:
            with self._writes.one():
                channel_id = await self._channels.open_dm(self._user_id)
                shown = await self._channels.send(channel_id, await self._screen(table, self._aside), nonce)
                self._writes.landed(shown)
                self._move_to(DirectMessage(shown.message_id, channel_id, self._channels))
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
            if fault_of(error) is not Fault.DMS_CLOSED:
                return "failed"
            await self._store.choices.prefer(self._user_id, dms=False)
            return "closed"
        self._mark(self)
        return "sent"

    async def bring_up_to_date(self) -> float | None:
        """Edit the panel if it is out of date. Gives the seconds until that should be looked at again, if it should."""
        if not self.reachable:
            return None
        try:
            table = await self._room.get(self.table_id)
        except DamagedTable:
            self._message = None  # its buttons say what has happened
            return None
        screen, asked = await self._screen(table, self._aside), await self._is_asked_to_move(table)
        message, writes = self._reachable_message, self._writes
        # An answer on its way looks at the table again when it has landed.
        if message is None or self._answers or (writes.shown and writes.shown.is_of(screen)):
            return None
        if not asked and (wait := message.allowance.short_for):
            return wait
        try:
            with writes.one(), message.allowance.listening():
                writes.landed(await message.edit(screen, writes.build_on(message.id, screen)))
        except REQUEST_ERRORS as error:
            lasting_fault(error)
            if self._message is message:
                self._message = None
                self._store.events.emit(PanelLost(self.table_id))
        return 0 if writes.shown is None and self._message is not None else None

    def _take_prepared(self, table: Table, aside: Aside | None) -> Screen | None:
        prepared, self._prepared = self._prepared, None
        return prepared.screen if prepared and prepared.table is table and prepared.aside == aside else None

    async def _screen(self, table: Table, aside: Aside | None) -> Screen:
        self._words = await self._screens.words(table, self._user_id, self._words)
        screen = await self._screens.of(self._words, table, self._user_id, aside)
        return screen if self._writes.may_upload else screen.as_text()

    async def _is_asked_to_move(self, table: Table) -> bool:
        if table.to_act is None or table.to_act.user_id != self._user_id:
            return False
        scheduled = await self._room.timing.next_at(table)
        return scheduled is None or scheduled.kind not in ("automatic", "computer")

    @property
    def _reachable_message(self) -> PrivateMessage | None:
        return self._message if self._message and self._message.reachable else None

    def _move_to(self, message: PrivateMessage) -> None:
        if message.id in self._retired:  # a slow answer, overtaken by one that made a new panel
            self._writes.shown = None
            return
        if not self.is_in(message.id):
            self.retire_message()
        self._message = message
