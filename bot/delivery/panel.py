"""One person's hand panel at one table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import ui

from bot.delivery.faults import REQUEST_ERRORS, Fault, fault_of
from bot.delivery.frames import NO_MENTIONS, Frame, put
from bot.delivery.post import Post
from bot.delivery.reply import Reply
from bot.delivery.synced_message import SyncedMessage
from bot.model.limits import MINUTE
from bot.model.table import Table
from bot.screens.panel import Aside, panel, seatless_panel
from bot.screens.parts import Screen

TOKEN_TRUSTED_FOR = 14 * MINUTE
RETIRED_REMEMBERED = 8


@dataclass(frozen=True, slots=True)
class Home:
    """The message that is the panel now: an ephemeral one reached through a token, or a direct message."""

    message_id: int
    channel_id: int
    interaction: discord.Interaction[Any] | None = None
    expires: float = float("inf")


class Panel(SyncedMessage):
    def __init__(self, post: Post, table_id: str, user_id: int, on_lost: Callable[[], None]) -> None:
        super().__init__(post.tasks)
        self._table_id = table_id
        self._on_lost = on_lost
        self._post = post
        self._user_id = user_id
        self._home: Home | None = None
        self._retired: tuple[int, ...] = ()
        self._frame: Frame | None = None
        self._aside: Aside | None = None
        self._answers = 0
        self._writes = 0
        self._keeping_picture = False
        self._overlapped = False

    @property
    def reachable(self) -> bool:
        return self._answers > 0 or self._live_home is not None

    @property
    def in_dm(self) -> bool:
        return self._home is not None and self._home.interaction is None

    def carry_to(self, table_id: str, on_lost: Callable[[], None]) -> None:
        self._table_id, self._on_lost, self._aside = table_id, on_lost, None

    async def answer(self, reply: Reply, table: Table, aside: Aside | None, ignoring: int | None) -> None:
        """Answer a click with the panel, without waiting for any edit that is under way."""
        clicked, channel_id = reply.private_message_id, reply.interaction.channel_id or 0
        self._aside = aside
        self._answers += 1
        try:
            with self._writing():
                screen = await self._screen(table)
                pushed_up = clicked and set(self._post.scroll.below(channel_id, clicked)) - {ignoring}
                # A write under way that lists the old picture may land after one that has replaced it.
                unfit = pushed_up or self._keeping_picture or clicked in self._retired
                if clicked and (reply.in_dm or not unfit):
                    self._frame = await reply.update(screen, self._build_on(clicked, screen))
                else:
                    self._frame = await reply.send(screen, may_replace=True)
                home = Home(self._frame.message_id, channel_id)
                if not reply.in_dm:
                    reply.interaction.message = None  # most of what would be held for the token's life
                    expires = self._post.room.clock.wall() + TOKEN_TRUSTED_FOR
                    home = replace(home, interaction=reply.interaction, expires=expires)
                self._move_to(home)
        finally:
            self._answers -= 1
            if (
                self._frame is None
                or self._outdated
                or await self._post.room.get(self._table_id) is not table
            ):
                self.mark()

    async def send_dm(self, table: Table, nonce: str | None = None) -> bool:
        """Move the panel to a new direct message. If DMs are closed, turn that preference off."""
        channels, choices = self._post.channels, self._post.store.choices
        try:
            with self._writing():
                channel_id = await channels.open_dm(self._user_id)
                self._frame = await channels.post(channel_id, await self._screen(table), nonce)
                self._move_to(Home(self._frame.message_id, channel_id))
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
            if fault_of(error) is not Fault.THROTTLED:
                preferences = await choices.preferences(self._user_id)
                await choices.set_preferences(self._user_id, replace(preferences, dms=False))
            return False
        self.mark()
        return True

    async def paint(self) -> None:
        table = await self._post.room.get(self._table_id)
        screen = await self._screen(table)
        home = self._live_home
        # An answer on its way looks at the table again when it has landed.
        if home is None or self._answers or (self._frame and self._frame.screen == screen):
            return
        try:
            with self._writing():
                self._frame = await self._edit(home, screen)
        except discord.HTTPException as error:
            if fault_of(error) in (Fault.PASSING, Fault.THROTTLED):
                raise
            if self._home is home:
                self._home = None
                self._on_lost()
        if self._frame is None and self._home is not None:
            self.mark()

    @property
    def _live_home(self) -> Home | None:
        return self._home if self._home and self._home.expires > self._post.room.clock.wall() else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """After a write that failed or overlapped another, nobody knows what the message shows."""
        self._overlapped |= self._writes > 0
        self._writes += 1
        try:
            yield
        except BaseException:
            self._frame = None
            raise
        finally:
            self._writes -= 1
            if self._overlapped:
                self._frame = None
            self._overlapped &= self._writes > 0
            self._keeping_picture &= self._writes > 0

    def _build_on(self, message_id: int, screen: Screen) -> Frame | None:
        """What the message is known to show, if the write about to be made can keep its picture."""
        frame = self._frame
        if self._overlapped or not frame or not frame.attachment_id:
            return None
        self._keeping_picture = frame.message_id == message_id and frame.screen.picture == screen.picture
        return frame if self._keeping_picture else None

    async def _screen(self, table: Table) -> Screen:
        words = await self._post.words(table.guild_id, self._user_id)
        seat = table.seat_of(self._user_id)
        if seat is None and not table.closed:
            player = table.player(self._user_id)
            return seatless_panel(words, waiting=player is not None and player.presence == "waiting")
        preferences = await self._post.store.choices.preferences(self._user_id)
        return panel(words, self._post.room.scene(table, seat), preferences, self._aside)

    async def _edit(self, home: Home, screen: Screen) -> Frame:
        before = self._build_on(home.message_id, screen)
        if (interaction := home.interaction) is None:
            return await self._post.channels.edit(home.channel_id, home.message_id, screen, before)

        async def request(view: ui.LayoutView, files: list[Any]) -> discord.Message:
            return await interaction.edit_original_response(
                view=view, attachments=files, allowed_mentions=NO_MENTIONS
            )

        return await put(request, screen, before)

    def _move_to(self, home: Home) -> None:
        if home.message_id in self._retired:  # a slow answer, overtaken by one that made a new panel
            self._frame = None
            return
        old, self._home = self._live_home, home
        if old and old.message_id != home.message_id:
            self._retired = (*self._retired, old.message_id)[-RETIRED_REMEMBERED:]
            self._tasks.start(self._retire(old))

    async def _retire(self, home: Home) -> None:
        # An old panel that stays is harmless: its buttons are stale.
        with suppress(*REQUEST_ERRORS):
            if home.interaction:
                await home.interaction.delete_original_response()
            else:
                await self._post.channels.delete(home.channel_id, home.message_id)
