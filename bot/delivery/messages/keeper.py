"""The one keeper of public messages. It asks each kind what a message should be, and makes it so.

Deletions, spare copies, refusals, retries and the bot's removal from a server are handled here for all kinds.
"""

import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeVar

import discord
from cachetools import LRUCache

from bot.delivery.messages.kept_message import KeptMessage, is_spare
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.scroll import Scroll
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.faults import REQUEST_ERRORS, Fault, describe, lasting_fault
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.shown import Shown
from bot.model.events import MessageDeleted, ServersArrived
from bot.runtime.reconciler import PARKED, URGENT, Reconciler
from bot.screens.parts import Screen
from bot.store import Store
from bot.store.placements import MessageKey

log = logging.getLogger(__name__)

AT_ONCE = 10
LEAST_SHARE = 0.4
"""The share of `AT_ONCE` that goes out even under full load, since a turn's mention follows its table's edit."""
REMEMBERED = 5000
REPOSTS_A_CHANGE = 3
"""Another bot may delete whatever this one posts, and the two must not keep each other busy for ever."""


class ServerEvent(Protocol):
    @property
    def guild_id(self) -> int: ...


E = TypeVar("E", bound=ServerEvent)


class MessageVisited(NamedTuple):
    """The keeper has just seen to this message, or tried to. What belongs under it in the channel can follow."""

    key: MessageKey


@dataclass(slots=True)
class _Entry:
    """What is known of a message besides its placement, and the notes left for the keeper's next visit."""

    message: KeptMessage | None = None
    doubted: bool = False
    deletions: int = 0
    refused: Screen | None = None
    answers_under_way: int = 0
    answers: list[Shown] = field(default_factory=list)
    asked_for: bool = False
    spare: tuple[int, int] | None = None


class Keeper:
    def __init__(
        self, store: Store, channels: Channels, scroll: Scroll, headroom: Callable[[float], float]
    ) -> None:
        """`headroom(least)` is the share of their usual pace at which messages that can wait may go out."""
        self._stored = store.placements
        self._events = store.events
        self._channels = channels
        self._scroll = scroll
        self._headroom = headroom
        self._kinds: dict[str, MessageKind] = {}
        self._entries: LRUCache[MessageKey, _Entry] = LRUCache(REMEMBERED)
        self._absent_from: set[int] = set()
        """The servers whose messages are parked because the bot is not on them."""
        self._visits: Reconciler[MessageKey] = Reconciler(
            lambda key: f"The {key.kind} message {key.subject}",
            self._visit,
            at_once=lambda: AT_ONCE * headroom(LEAST_SHARE),
            lane=lambda key: key.kind,
        )
        self._events.on(MessageDeleted, self._deleted)
        self._events.on(ServersArrived, self._servers_arrived)

    def register(self, *kinds: MessageKind) -> None:
        self._kinds |= {kind.name: kind for kind in kinds}

    async def start(self) -> None:
        for kind in self._kinds.values():
            for key in await kind.behind(self._stored):
                self._visits.wake(key)

    async def close(self) -> None:
        await self._visits.close(patience=1)
        await self._stored.close()

    def mark(
        self, key: MessageKey, lane: Hashable = URGENT, *, after: float = 0, doubt: bool = False
    ) -> None:
        """Something has changed that the message may show. With `doubt`, it is sent even if its screen has not.

        A table's lane is its server's id, so that servers take turns under load.
        """
        if entry := self._entries.get(key):
            entry.deletions, entry.refused = 0, None
            entry.doubted |= doubt
        self._visits.wake(key, after, lane)

    def mark_server_on(
        self,
        kind: MessageKind,
        *changes: type[E],
        when: Callable[[E], object] = lambda event: True,
        unhurried: bool = False,
    ) -> None:
        """Have each of these events mark all of its server's messages of one kind."""
        for change in changes:
            self._events.on(change, lambda event: self._mark_server(event.guild_id, kind, unhurried), when)

    def mark_below(self, kind: MessageKind, above: type[MessageKind], after: float = 0) -> None:
        """Have each message of this kind marked once the one `above`, of the same subject, has been seen to."""
        self._events.on(
            MessageVisited,
            lambda event: self.mark(MessageKey(kind.name, event.key.subject), after=after),
            when=lambda event: event.key.kind == above.name,
        )

    def message_id(self, key: MessageKey) -> int | None:
        message = self._message(key)
        return message.placement.message_id if message else None

    async def answer_with(self, reply: Reply, key: MessageKey, screen: Screen) -> bool:
        """Make the answer the public message, in place of any earlier one.

        False if it was too late for a public answer. The message is then posted, and the caller answers privately.
        """
        entry = self._entry(key)
        entry.answers_under_way += 1
        try:
            shown = await reply.announce(screen)
        finally:
            entry.answers_under_way -= 1
        if shown:
            entry.answers.append(shown)
        else:
            entry.asked_for = entry.doubted = True
        self.mark(key, reply.interaction.guild_id)
        return shown is not None

    async def clicked(self, key: MessageKey, clicked: discord.Message) -> None:
        """A crash can leave a spare copy of a message in the channel, and a click is how the bot learns of it."""
        message = self._message(key)
        placement = message.placement if message else await self._stored.load(key)
        # A mention is a plain message, and other kinds of message may have this one's buttons too.
        if not (
            placement and clicked.flags.components_v2 and is_spare(placement, clicked.channel.id, clicked.id)
        ):
            return
        if not (await self._stored.shown_by(clicked.id) or self._entry(key).answers_under_way):
            self._entry(key).spare = clicked.channel.id, clicked.id
            self._visits.wake(key)

    async def _mark_server(self, guild_id: int, kind: MessageKind, unhurried: bool) -> None:
        """The messages wait in a lane of their own, beside the server's tables in play."""
        now = discord.utils.utcnow().timestamp()
        for key in await self._stored.on_server(guild_id, kind.name):
            message = self._message(key) if unhurried else None
            after = message.changed_at + kind.seconds_between_edits - now if message else 0
            self.mark(key, (guild_id, kind.name), after=after)

    def _servers_arrived(self, event: ServersArrived) -> None:
        if event.guild_id is None or event.guild_id in self._absent_from:
            self._absent_from.clear()
            self._visits.wake_parked()

    async def _deleted(self, event: MessageDeleted) -> None:
        for key in await self._stored.shown_by(event.message_id):
            entry = self._entry(key)
            if entry.message is None or entry.message.placement.message_id == event.message_id:
                entry.deletions, entry.doubted = entry.deletions + 1, True
                if entry.deletions <= REPOSTS_A_CHANGE:
                    self._visits.wake(key)

    def _entry(self, key: MessageKey) -> _Entry:
        return self._entries.setdefault(key, _Entry())

    def _message(self, key: MessageKey) -> KeptMessage | None:
        entry = self._entries.get(key)
        return entry.message if entry else None

    async def _visit(self, key: MessageKey) -> float | None:
        entry = self._entry(key)
        if entry.message is None:
            if (placement := await self._stored.load(key)) is None:
                self._entries.pop(key, None)
                return None
            entry.message = KeptMessage(placement, self._stored, self._channels, self._scroll)
        message, kind = entry.message, self._kinds[key.kind]
        if not self._channels.is_on_server(message.placement.guild_id):
            self._absent_from.add(message.placement.guild_id)
            return PARKED
        try:
            wanted = await kind.wanted(message.placement)
            while await self._move_on(entry, message, wanted):
                wanted = await kind.wanted(message.placement)
        except REQUEST_ERRORS as error:  # a kind may make a request of its own, as for a direct message
            lasting_fault(error)
            raise
        finally:
            self._events.emit(MessageVisited(key))
        if wanted.last:
            await self._stored.forget(key)
            self._entries.pop(key, None)
        elif wanted.version not in (None, message.placement.version):
            message.placement = replace(message.placement, version=wanted.version)
            self._stored.save_soon(message.placement, under_load=self._headroom(0) < 1)
        return wanted.again_in

    async def _move_on(self, entry: _Entry, message: KeptMessage, wanted: Wanted) -> bool:
        """Do what is wanted. True if that left a message behind, so that the kind has its successor to give."""
        placement, once = message.placement, wanted.policy == "once"
        channel_id, edition = wanted.channel_id or placement.channel_id, wanted.edition or placement.edition
        begins_anew = (channel_id, edition) != (placement.channel_id, placement.edition)
        try:
            if wanted.withdraw:
                await message.withdraw()
            if wanted.screen and wanted.screen == entry.refused:
                return False
            if wanted.screen and not once:
                await self._show(entry, message, wanted, is_leaving=begins_anew)
            elif wanted.screen:
                await message.post_once(wanted.screen, wanted.mentions, channel_id, edition)
                return False
        except REQUEST_ERRORS as error:
            fault, entry.refused = lasting_fault(error), wanted.screen
            # A message that moves to another channel does so even if the old one is closed to the bot.
            if once or channel_id == placement.channel_id:
                level = logging.ERROR if fault is Fault.REJECTED else logging.WARNING
                log.log(level, "The %s message %s cannot be shown: %s", *placement.key, describe(error))
                await self._kinds[placement.kind].refused(placement.subject, channel_id, fault)
                return False
        if begins_anew:
            await message.leave_behind(channel_id, edition)
        return begins_anew and not once

    async def _show(self, entry: _Entry, message: KeptMessage, wanted: Wanted, is_leaving: bool) -> None:
        assert wanted.screen is not None
        if entry.doubted:
            entry.doubted = False
            message.doubt()
        if is_leaving:
            return await message.show(wanted.screen, wanted.policy, wanted.may_post)
        while entry.answers:
            await message.adopt(entry.answers.pop(0))
        if spare := entry.spare:
            entry.spare = None
            await message.settle_spare(*spare)
        asked_for = entry.asked_for
        await message.show(
            wanted.screen, "anew" if asked_for else wanted.policy, wanted.may_post or asked_for
        )
        entry.asked_for &= not asked_for
        return None
