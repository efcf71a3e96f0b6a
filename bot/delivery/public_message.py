"""The message that a table has in its channel now: edited while that works, and otherwise posted anew."""

import discord

from bot.delivery.faults import Fault, fault_of
from bot.delivery.frames import Frame
from bot.delivery.post import Post
from bot.delivery.scroll import OUT_OF_SIGHT
from bot.model.limits import MINUTE
from bot.screens.parts import Screen
from bot.store.messages import MessageState

EDITED_UNTIL = 55 * MINUTE
"""Discord rations the edits of a message over an hour old, so one that old is posted anew."""


class PublicMessage:
    """Any method may fail halfway and be called again. Only one may run at a time."""

    def __init__(self, post: Post, showing: MessageState) -> None:
        self.showing = showing
        self._post = post
        self._frame: Frame | None = None
        self._pictures = True
        self._replaced: list[int] = []
        # A post that failed, or came just before a crash, may have been made, and its nonce then brings it back.
        self._post_may_be_old = True

    def doubt(self) -> None:
        self._frame = None

    async def show(self, screen: Screen, *, may_post: bool = True, keep_in_sight: bool = False) -> None:
        await self._delete_replaced()
        before = self._frame
        if before and before.screen == screen:
            return
        self._frame = None
        in_place = not (may_post and keep_in_sight and self._out_of_reach())
        if not (in_place and await self._edit(screen, before)) and may_post:
            await self._post_anew(screen)

    def adopt(self, frame: Frame) -> None:
        """Go on in this message. The present one is deleted."""
        self._move_to(frame.message_id)
        self._post_may_be_old = False
        self._shown(frame)

    def is_above(self, channel_id: int, message_id: int) -> bool:
        present = self.showing.message_id
        return channel_id == self.showing.channel_id and present is not None and present < message_id

    def reclaim(self, message_id: int) -> None:
        """Go on in a message that a crash left behind, whatever it shows."""
        self._move_to(message_id)
        self._frame = None
        self.showing.posts += 1  # it may have been posted with the next nonce

    async def leave_as_it_is(self) -> None:
        """The message stays as it is, and the next screen gets a new one."""
        self._frame = self.showing.message_id = None
        await self._post.store.messages.save(self.showing)

    async def _edit(self, screen: Screen, before: Frame | None) -> bool:
        """False if only a new message will do. Posting one also reopens an archived thread."""
        showing = self.showing
        if showing.message_id is None:
            return False
        try:
            edit = self._post.channels.edit
            self._shown(await edit(showing.channel_id, showing.message_id, screen, before, self._pictures))
        except discord.HTTPException as error:
            if fault_of(error) is Fault.MESSAGE_GONE:
                showing.message_id = None
            elif fault_of(error) is not Fault.ARCHIVED:
                raise
            return False
        return True

    async def _post_anew(self, screen: Screen) -> None:
        """Post, delete, save: in that order the channel is never left without its table, or with two."""
        showing = self.showing
        may_be_old, self._post_may_be_old = self._post_may_be_old, True
        frame = await self._post.channels.post(
            showing.channel_id, screen, f"{showing.table_id}p{showing.posts}"
        )
        showing.posts += 1
        self.adopt(frame)
        if may_be_old:
            self.doubt()
        await self._delete_replaced()
        await self._post.store.messages.save(showing)
        if may_be_old and not await self._edit(screen, None):
            await self._post_anew(screen)

    def _move_to(self, message_id: int) -> None:
        if (old := self.showing.message_id) and old != message_id:
            self._replaced.append(old)
        self.showing.message_id, self._pictures = message_id, True

    def _shown(self, frame: Frame) -> None:
        """Without Attach Files, no picture is tried again until there is a new message."""
        self._frame = frame
        self._pictures &= not frame.picture_forbidden

    async def _delete_replaced(self) -> None:
        while self._replaced:
            await self._post.channels.delete(self.showing.channel_id, self._replaced[-1])
            self._replaced.pop()

    def _out_of_reach(self) -> bool:
        post, message_id = self._post, self.showing.message_id
        if message_id is None:
            return True
        age = post.room.clock.wall() - discord.utils.snowflake_time(message_id).timestamp()
        below = post.scroll.below(self.showing.channel_id, message_id)
        return age > EDITED_UNTIL or len(below) >= OUT_OF_SIGHT
