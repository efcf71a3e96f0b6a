"""The order in which people learn of a table's change: the answer, the next player, and then everyone else."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from bot.daily.challenges import ChallengeMoved
from bot.daily.pars import ParFound
from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.signpost import signpost_key
from bot.delivery.messages.table import table_key
from bot.delivery.messages.turn import turn_key
from bot.delivery.panels.registry import Panels
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.components import has_button
from bot.delivery.transport.faults import REQUEST_ERRORS
from bot.delivery.transport.reply import Reply
from bot.model.table import Table
from bot.runtime.tasks import Tasks
from bot.screens.actions import JOIN, START
from bot.screens.panel import Aside
from bot.screens.signpost import signpost
from bot.screens.table import public_screen
from bot.store import Store
from bot.tables.room import Room, TableChanged

HELD_BACK_FOR = 0.5
"""The most seconds for which the news of a change waits for the clicker's answer, or for the next change."""


class Updates:
    def __init__(
        self,
        store: Store,
        room: Room,
        languages: Languages,
        channels: Channels,
        keeper: Keeper,
        panels: Panels,
    ) -> None:
        self._choices = store.choices
        self._room = room
        self._languages = languages
        self._channels = channels
        self._keeper = keeper
        self._panels = panels
        self._timers = Tasks()
        self._answers: Counter[str] = Counter()
        self._untold: dict[str, Table] = {}
        store.events.on(TableChanged, self._changed)
        store.events.on(ChallengeMoved, lambda event: panels.table_changed(event.table))
        store.events.on(ParFound, lambda event: panels.table_changed(event.table))

    async def close(self) -> None:
        await self._timers.close()

    @contextmanager
    def answering(self, table_id: str) -> Iterator[None]:
        """Hold back the news of a table's changes while a click on it is being answered."""
        self._answers[table_id] += 1
        try:
            yield
        finally:
            self._answers[table_id] -= 1
            if not self._answers[table_id]:
                del self._answers[table_id]
            self._tell(table_id)

    async def answer_click(self, reply: Reply, table: Table, answer: Callable[[], Awaitable[None]]) -> None:
        """A crash can leave a public message spare or out of date, and a click is how the bot learns of it."""
        public = reply.public_message
        if public and public.flags.components_v2 and table.closed and has_button(public, START(table.id)):
            await reply.say((await self._languages.words(table, reply.interaction.user.id))("refused-closed"))
            await self._channels.delete(public.channel.id, public.id)
            return
        with self.answering(table.id):
            await answer()
        if public and not table.closed:
            is_line = public.channel.id == table.parent_id
            await self._keeper.clicked((signpost_key if is_line else table_key)(table.id), public)
            in_vain = (
                reply.custom_id in (JOIN(table.id), START(table.id))
                and await self._room.get(table.id) is table
            )
            if in_vain:
                self._keeper.mark(table_key(table.id), table.guild_id, doubt=True)

    async def prepare_panel(self, reply: Reply, table: Table) -> None:
        """Prepare the answer to a move that is about to be saved.

        Someone alone is answered only after the computers, and a match's ratings are known only once it is saved.
        """
        if not (table.solo or table.closed):
            await self._panels.of(table.id, reply.interaction.user.id).prepare(reply.drawing, table)

    async def show_panel(self, reply: Reply, table: Table, aside: Aside | None = None) -> None:
        user_id = reply.interaction.user.id
        panel = self._panels.for_answer(table.id, user_id, reply.private_message_id)
        if reply.private_message_id is None and (
            reply.in_dm or (await self._choices.preferences(user_id)).dms
        ):
            try:
                dm = await panel.send_dm(table)
            except REQUEST_ERRORS:
                dm = "failed"
            if dm == "sent" and reply.in_dm:
                return await reply.acknowledge()
            if dm == "sent":
                return await reply.say((await self._languages.words(table, user_id))("panel-in-dms"))
            aside = Aside(table.moves, "note-dms-closed" if dm == "closed" else "note-dm-failed")
        # The mention is about to be deleted, so it pushes nothing up.
        return await panel.answer(reply, table, aside, ignoring=self._keeper.message_id(turn_key(table.id)))

    async def show_table(self, reply: Reply, table: Table) -> None:
        """Answer with the table's public message, in place of any earlier one."""
        words = await self._languages.words(table)
        if table.awaits_thread:
            key, screen = signpost_key(table.id), signpost(words, self._room.scene(table), awaits_thread=True)
        else:
            key, screen = table_key(table.id), public_screen(words, self._room.scene(table))
        if not await self._keeper.answer_with(reply, key, screen):
            await reply.say(words("table-is-here"))

    def carry_panels(self, old: Table, new: Table) -> None:
        self._panels.carry(old, new)

    def _changed(self, event: TableChanged) -> None:
        table, runs_on = event.after, event.scheduled and event.scheduled.runs_on
        self._untold[table.id] = table
        if not (table.id in self._answers or runs_on):
            self._tell(table.id)
        elif table.version:  # a new table has nothing to tell until its lobby is up
            self._timers.later(table.id, HELD_BACK_FOR, partial(self._tell, table.id))

    def _tell(self, table_id: str) -> None:
        self._timers.cancel(table_id)
        if table := self._untold.pop(table_id, None):
            self._panels.table_changed(table)
            if not table.kind.private:
                self._keeper.mark(table_key(table.id), table.guild_id)
