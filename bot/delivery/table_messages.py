"""A table's public messages. Each round has one, which stays in the channel as that round's result."""

import logging
from contextlib import suppress

import discord

from bot.delivery.faults import Fault, describe, fault_of
from bot.delivery.frames import Frame
from bot.delivery.post import Post
from bot.delivery.public_message import PublicMessage
from bot.delivery.synced_message import SyncedMessage
from bot.delivery.turn_mention import TurnMention
from bot.locales import Words
from bot.model.table import Table
from bot.screens.table import moved, public_screen
from bot.store.messages import MessageState
from bot.tables import play
from bot.tables.scenes import scene_after, scene_of

log = logging.getLogger(__name__)

REPOSTS_A_CHANGE = 3
"""Another bot may delete whatever this one posts, and the two must not keep each other busy for ever."""


class TableMessages(SyncedMessage):
    def __init__(self, post: Post, table_id: str, reminder: TurnMention) -> None:
        super().__init__(post.tasks)
        self._post = post
        self._table_id = table_id
        self._reminder = reminder
        self._public: PublicMessage | None = None
        self._offered: list[Frame] = []
        self._clicked: tuple[int, int] | None = None
        self._doubted = False
        self._deletions = 0

    @property
    def showing(self) -> MessageState | None:
        return self._public.showing if self._public else None

    @property
    def idle(self) -> bool:
        return super().idle and not self._reminder.waiting

    def offer(self, frame: Frame) -> None:
        """Use this message, sent as an answer, in place of the present one."""
        self._offered.append(frame)

    def clicked(self, channel_id: int, message_id: int) -> bool:
        """True if this may be a spare that stands below the present message, and is to take its place."""
        if self._public and not self._public.is_above(channel_id, message_id):
            return False
        self._clicked = channel_id, message_id
        return True

    def doubt(self) -> None:
        """Edit the message even if the table has not changed."""
        self._doubted = True

    def deleted(self, message_id: int) -> None:
        if self.showing is None or self.showing.message_id == message_id:
            self._deletions += 1
            self._doubted |= self._deletions <= REPOSTS_A_CHANGE

    async def paint(self) -> None:
        room, showings = self._post.room, self._post.store.messages
        if self._public is None and (stored := await showings.load(self._table_id)):
            self._public = PublicMessage(self._post, stored)
        if self._public is None:
            return
        table, showing = await room.get(self._table_id), self._public.showing
        if self._clicked and not self._public.is_above(*self._clicked):
            self._clicked = None
        unsaved = showing.version != table.version or bool(self._doubted or self._offered or self._clicked)
        if 0 <= showing.version < table.version:
            self._deletions = 0
        try:
            await self._reminder.withdraw(table, showing)
            if unsaved or table.closed:
                await self._show(table, self._public)
            if await room.get(self._table_id) is table:
                await self._reminder.send_when_due(table, showing)
        except discord.HTTPException as error:
            if fault_of(error) in (Fault.PASSING, Fault.THROTTLED):
                raise
            await self._give_up(table, error)
        if table.closed:
            await showings.finish(table.id)
            self._public = None
        elif unsaved:
            showing.version = table.version
            await showings.save(showing)

    async def _give_up(self, table: Table, error: discord.HTTPException) -> None:
        """Nothing is tried again until the table changes, and these changes end there."""
        level = logging.ERROR if fault_of(error) is Fault.REJECTED else logging.WARNING
        log.log(level, "Table %s cannot be shown: %s", table.id, describe(error))
        if fault_of(error) is Fault.CHANNEL_GONE:
            await self._post.room.change_if_open(table.id, play.stop)
        elif fault_of(error) in (Fault.FORBIDDEN, Fault.ARCHIVED):
            await self._post.room.change_if_open(table.id, play.block)

    async def _show(self, table: Table, public: PublicMessage) -> None:
        public.showing.version = -1  # until all of this has worked
        if self._doubted:
            self._doubted = False
            public.doubt()
        words = await self._post.words(table.guild_id)
        # The bot may be able to edit where it cannot post, and can then say why the table has paused.
        blocked = table.status == "blocked"
        if not blocked:
            await self._follow_to_thread(table, public, words)
            await self._show_results(table, public, words)
        while self._offered:
            public.adopt(self._offered.pop(0))
            await self._post.store.messages.save(public.showing)
        spare, self._clicked = self._clicked, None
        if spare and public.is_above(*spare):
            public.reclaim(spare[1])
            await self._post.store.messages.save(public.showing)
        begun = table.play is not None
        await public.show(
            public_screen(words, self._post.room.scene(table)),
            may_post=not blocked and (begun or not table.closed),  # a closed lobby is not worth a new message
            keep_in_sight=begun,
        )

    async def _follow_to_thread(self, table: Table, public: PublicMessage, words: Words) -> None:
        if public.showing.channel_id != table.channel_id:
            with suppress(discord.NotFound, discord.Forbidden):
                await public.show(moved(words, scene_of(table), table.channel_id), may_post=False)
            public.showing.channel_id = table.channel_id
            await public.leave_as_it_is()

    async def _show_results(self, table: Table, public: PublicMessage, words: Words) -> None:
        """Of the rounds that the table has left behind. Later states overtake others, but never a result."""
        showing = public.showing
        while showing.page < (len(table.sheet) + 1 if table.closed else table.round_number):
            finished = await self._post.store.tables.finished_round(table, showing.page)
            assert finished is not None
            await public.show(public_screen(words, scene_after(table, finished)), keep_in_sight=True)
            showing.page += 1
            await public.leave_as_it_is()
