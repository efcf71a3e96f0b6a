"""Brings everyone up to date after a change: the answer first, then the next player, then the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.delivery.channels import Channels
from bot.delivery.panel import Panel
from bot.delivery.post import Post
from bot.delivery.reply import Reply
from bot.delivery.scroll import Scroll
from bot.delivery.synced_message import Backlog
from bot.delivery.table_messages import TableMessages
from bot.delivery.turn_mention import TurnMention
from bot.model.limits import MINUTE
from bot.model.table import Table
from bot.screens.panel import Aside
from bot.screens.table import public_screen
from bot.store import Store
from bot.tables.room import Change, Room
from bot.tables.tasks import Tasks

BOARDS_AT_ONCE = 10
WATCHING_PANELS_AT_ONCE = 12
PRESSED_FROM_WRITERS = 4
ANSWER_HEAD_START = 0.5
SWEEP_EVERY = 5 * MINUTE
CLOSED_STAGES_KEPT = 20
"""So that a rematch can go on in the panels that people have open."""


class Stage:
    """The messages of one table."""

    def __init__(self, post: Post, table_id: str, boards: Backlog) -> None:
        self._post = post
        self._table_id = table_id
        self._boards = boards
        self.panels: dict[int, Panel] = {}
        self.board = TableMessages(post, table_id, TurnMention(post, self.panel, self.paint_board))
        self.answers = 0
        self.announcements = 0
        self.untold: Table | None = None

    def paint_board(self) -> None:
        self._boards.add(self.board)

    def panel(self, user_id: int) -> Panel:
        if user_id not in self.panels:
            self.panels[user_id] = Panel(self._post, self._table_id, user_id, self.paint_board)
        return self.panels[user_id]

    @property
    def idle(self) -> bool:
        watched = any(panel.reachable and not panel.in_dm for panel in self.panels.values())
        in_use = watched or self.answers or self.announcements
        return self.board.idle and self.board not in self._boards and not in_use


class Updates:
    def __init__(self, room: Room, store: Store, channels: Channels) -> None:
        self.scroll = Scroll()
        self.post = post = Post(room, store, channels, self.scroll, Tasks())
        self._stages: dict[str, Stage] = {}
        self._closed: dict[str, None] = {}
        self._boards = Backlog(post.tasks, BOARDS_AT_ONCE, self._pressed)
        self._watching = Backlog(post.tasks, WATCHING_PANELS_AT_ONCE, self._pressed)
        self._swept_at = 0.0

    async def repair(self) -> None:
        """Bring up to date the tables that a restart left behind, and only those."""
        for table_id in await self.post.store.messages.behind():
            self._stage(table_id).paint_board()

    async def close(self) -> None:
        await self.post.tasks.close(patience=1)

    def changed(self, change: Change) -> None:
        self._show_soon(change.after)

    def _show_soon(self, table: Table) -> None:
        stage = self._stage(table.id)
        stage.untold = table
        if not stage.answers:
            self._tell(stage)
        elif table.version:  # a new table has nothing to tell until its lobby is up
            self.post.tasks.later(stage, ANSWER_HEAD_START, lambda: self._tell(stage))

    def refresh(self, table: Table) -> None:
        """Show the table again, because a language or preference has changed or it may be out of date."""
        self._stage(table.id).board.doubt()
        self._show_soon(table)

    def remind_anew(self, table: Table) -> None:
        """The deadline has changed, so a mention that names the old one gives way to another."""
        if showing := self._stage(table.id).board.showing:
            showing.reminded_move = -1

    @contextmanager
    def answering(self, table_id: str) -> Iterator[None]:
        """Hold back the news of a table's changes while a click on it is being answered."""
        stage = self._stage(table_id)
        stage.answers += 1
        try:
            yield
        finally:
            stage.answers -= 1
            self._tell(stage)

    async def show_panel(self, reply: Reply, table: Table, aside: Aside | None = None) -> None:
        user_id, stage = reply.interaction.user.id, self._stage(table.id)
        panel = stage.panel(user_id)
        if reply.private_message_id is None and (await self.post.store.choices.preferences(user_id)).dms:
            if await panel.send_dm(table):
                return await reply.say((await self.post.words(table.guild_id, user_id))("panel-in-dms"))
            aside = Aside(table.moves, "note-dms-closed")
        # The mention is about to be deleted, so it pushes nothing up.
        mention = stage.board.showing.reminder_id if stage.board.showing else None
        return await panel.answer(reply, table, aside, ignoring=mention)

    async def show_table(self, reply: Reply, table: Table) -> None:
        """Answer with the table's public message, in place of any earlier one."""
        words = await self.post.words(table.guild_id)
        stage = self._stage(table.id)
        stage.announcements += 1
        try:
            frame = await reply.announce(public_screen(words, self.post.room.scene(table)))
        finally:
            stage.announcements -= 1
        if frame:
            stage.board.offer(frame)
            stage.paint_board()
        else:
            await reply.say(words("table-is-here"))

    def clicked_in_public(self, table: Table, message: discord.Message) -> None:
        """A crash can leave a spare lobby or table below the real one, and people use the lowest."""
        stage = self._stage(table.id)
        # A mention is a plain message, and an answer that is on its way will be offered to the board anyway.
        may_be_spare = message.flags.components_v2 and not (table.closed or stage.announcements)
        if may_be_spare and stage.board.clicked(message.channel.id, message.id):
            stage.paint_board()

    def carry_panels(self, old: Table, new: Table) -> None:
        if old_stage := self._stages.get(old.id):
            stage = self._stage(new.id)
            for user_id in [user_id for user_id in old_stage.panels if new.seat_of(user_id) is not None]:
                panel = stage.panels[user_id] = old_stage.panels.pop(user_id)
                panel.carry_to(new.id, stage.paint_board)

    async def message_deleted(self, channel_id: int, message_id: int) -> None:
        self.post.scroll.deleted(channel_id, message_id)
        if table_id := await self.post.store.messages.table_shown_by(message_id):
            stage = self._stage(table_id)
            stage.board.deleted(message_id)
            stage.paint_board()

    def _pressed(self) -> bool:
        """Moves queue for the database first, whether it is the disk or the processor that is short."""
        return self.post.store.database.writers >= PRESSED_FROM_WRITERS

    def _stage(self, table_id: str) -> Stage:
        if table_id not in self._stages:
            self._sweep()
            self._stages[table_id] = Stage(self.post, table_id, self._boards)
        return self._stages[table_id]

    def _tell(self, stage: Stage) -> None:
        self.post.tasks.cancel(stage)
        table, stage.untold = stage.untold, None
        if table is None:
            return
        next_up = stage.panels.get(table.to_act.user_id or 0) if table.to_act else None
        if next_up:
            next_up.mark()
        stage.paint_board()
        for panel in stage.panels.values():
            if panel is not next_up and panel.reachable:
                self._watching.add(panel)
        if table.closed:
            self._closed[table.id] = None
            if len(self._closed) > CLOSED_STAGES_KEPT:
                oldest = next(iter(self._closed))
                del self._closed[oldest]
                if oldest in self._stages and self._stages[oldest].board.idle:
                    del self._stages[oldest]

    def _sweep(self) -> None:
        """Now and then, as another table comes in, forget those that nobody is watching."""
        now = self.post.room.clock.wall()
        if now - self._swept_at >= SWEEP_EVERY:
            self._swept_at = now
            self._stages = {table_id: stage for table_id, stage in self._stages.items() if not stage.idle}
