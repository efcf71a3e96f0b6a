"""A table's public message. Each round has one, which stays in the channel as that round's result."""

import logging
from contextlib import suppress

import discord

from bot.delivery.chatter import OUT_OF_SIGHT
from bot.delivery.faults import Fault, describe, fault_of
from bot.delivery.frames import Frame
from bot.delivery.painter import Painter
from bot.delivery.post import Post
from bot.delivery.reminder import Reminder
from bot.locales import Words
from bot.model.limits import MINUTE
from bot.model.scene import Scene
from bot.model.table import Table
from bot.screens.parts import Screen
from bot.screens.table import moved, public_screen
from bot.store.showings import Showing
from bot.tables import play

log = logging.getLogger(__name__)

EDITED_UNTIL = 55 * MINUTE
"""Discord rations the edits of a message over an hour old, so one that old is posted anew."""


class Board(Painter):
    def __init__(self, post: Post, table_id: str, reminder: Reminder) -> None:
        super().__init__(post.chores)
        self.showing: Showing | None = None
        self._post = post
        self._table_id = table_id
        self._reminder = reminder
        self._frame: Frame | None = None
        self._offered: Frame | None = None
        self._doubted = False
        self._pictures = True
        # A post that failed, or came just before a crash, may have been made, and its nonce then brings it back.
        self._post_may_be_old = True

    def offer(self, frame: Frame) -> None:
        """Use this message, sent as an answer, in place of the present one."""
        self._offered = frame

    def doubt(self, deleted: int | None = None) -> None:
        """Edit the message even if the table has not changed, unless it is another that was deleted."""
        self._doubted |= deleted is None or self.showing is None or self.showing.message_id == deleted

    async def paint(self) -> None:
        post = self._post
        showing = self.showing = self.showing or await post.store.showings.load(self._table_id)
        if showing is None:
            return
        table = await post.room.get(self._table_id)
        try:
            await self._reminder.withdraw(table, showing)
            await self._show_pages(table, showing)
            if await post.room.get(self._table_id) is table:
                await self._reminder.send_when_due(table, showing)
        except discord.HTTPException as error:
            if fault_of(error) in (Fault.PASSING, Fault.THROTTLED):
                raise
            await self._give_up(table, error)
        if table.closed:
            self.showing = self._frame = None
            await post.store.showings.finish(table.id)
        elif showing.version != table.version:
            showing.version = table.version
            await post.store.showings.save(showing)

    async def _give_up(self, table: Table, error: discord.HTTPException) -> None:
        """Nothing is tried again until the table changes, and these changes end there."""
        level = logging.ERROR if fault_of(error) is Fault.REJECTED else logging.WARNING
        log.log(level, "Table %s cannot be shown: %s", table.id, describe(error))
        self._pictures = True
        if fault_of(error) is Fault.CHANNEL_GONE:
            await self._post.room.change_if_open(table.id, play.stop)
        elif fault_of(error) in (Fault.FORBIDDEN, Fault.ARCHIVED):
            await self._post.room.change_if_open(table.id, play.block)

    async def _show_pages(self, table: Table, showing: Showing) -> None:
        doubted, self._doubted = self._doubted, False
        unchanged = showing.version == table.version and not (doubted or self._offered or table.closed)
        if unchanged or table.status == "blocked":
            return
        showing.version = -1
        words = await self._post.words(table.guild_id)
        if showing.channel_id != table.channel_id:
            await self._follow_to_thread(table, showing, words)
        while showing.page < (len(table.sheet) + 1 if table.closed else table.round_number):
            finished = await self._post.store.tables.finished_round(table, showing.page)
            assert finished is not None
            await self._show(table, showing, public_screen(words, Scene.after(table, finished)))
            showing.page += 1
            await self._move_to(showing, None)
        if offered := self._offered:
            if showing.message_id not in (None, offered.message_id):
                await self._delete(showing)
            self._offered = None
            await self._move_to(showing, offered)
        await self._show(table, showing, public_screen(words, self._post.room.scene(table)), doubted)

    async def _follow_to_thread(self, table: Table, showing: Showing, words: Words) -> None:
        if showing.message_id:
            pointer = moved(words, Scene.of(table), table.channel_id)
            with suppress(discord.NotFound, discord.Forbidden):
                await self._post.channels.edit(showing.channel_id, showing.message_id, pointer, None)
        showing.channel_id = table.channel_id
        await self._move_to(showing, None)

    async def _show(self, table: Table, showing: Showing, screen: Screen, doubted: bool = False) -> None:
        before, archived = self._frame, None
        if before and before.screen == screen and not doubted:
            return None
        self._frame = None
        if showing.message_id and table.play and self._out_of_reach(showing.channel_id, showing.message_id):
            await self._delete(showing)
        if showing.message_id:
            try:
                return self._shown(
                    await self._post.channels.edit(
                        showing.channel_id, showing.message_id, screen, before, self._pictures
                    )
                )
            except discord.HTTPException as error:
                if fault_of(error) not in (Fault.MESSAGE_GONE, Fault.ARCHIVED):
                    raise
                # Posting reopens an archived thread, and only then can the old message go.
                archived = showing.message_id if fault_of(error) is Fault.ARCHIVED else None
        if table.closed and table.play is None:
            return None  # a closed lobby is not worth a new message
        await self._post_anew(showing, screen)
        if archived:
            await self._post.channels.delete(showing.channel_id, archived)
        if self._frame is None and showing.message_id:
            self._shown(
                await self._post.channels.edit(
                    showing.channel_id, showing.message_id, screen, None, self._pictures
                )
            )
        return None

    async def _post_anew(self, showing: Showing, screen: Screen) -> None:
        may_be_old, self._post_may_be_old = self._post_may_be_old, True
        nonce = f"{showing.table_id}p{showing.posts}"
        frame = await self._post.channels.post(showing.channel_id, screen, nonce, self._pictures)
        showing.posts += 1
        showing.message_id = frame.message_id
        self._post_may_be_old = False
        if not may_be_old:
            self._shown(frame)
        await self._post.store.showings.save(showing)

    def _shown(self, frame: Frame) -> None:
        self._frame = frame
        self._pictures &= not frame.picture_forbidden

    def _out_of_reach(self, channel_id: int, message_id: int) -> bool:
        age = self._post.room.clock.wall() - discord.utils.snowflake_time(message_id).timestamp()
        return age > EDITED_UNTIL or len(self._post.chatter.below(channel_id, message_id)) >= OUT_OF_SIGHT

    async def _delete(self, showing: Showing) -> None:
        if showing.message_id:
            await self._post.channels.delete(showing.channel_id, showing.message_id)
            showing.message_id = None

    async def _move_to(self, showing: Showing, frame: Frame | None) -> None:
        self._frame = frame
        showing.message_id = frame.message_id if frame else None
        if frame:
            self._post_may_be_old = False
        await self._post.store.showings.save(showing)
