"""Requests to channels. They all count against Discord's global limit, so they are paced."""

import asyncio
import logging
from collections import deque
from time import perf_counter
from typing import Any, Final

import discord
from discord import ui

from bot.delivery.components import plain_buttons
from bot.delivery.faults import Fault, describe, fault_of
from bot.delivery.shown import NO_MENTIONS, Shown, put
from bot.screens.parts import Screen

log = logging.getLogger(__name__)

REQUESTS_A_SECOND = 45
"""Discord allows 50, and discord.py learns of that limit only by breaking it."""
THREAD_ARCHIVED_AFTER_MINUTES: Final = 10080


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._slots: deque[float] = deque(maxlen=REQUESTS_A_SECOND)

    async def send(self, channel_id: int, screen: Screen, nonce: str | None) -> Shown:
        """Discord answers a repeated nonce with the message that it first made."""

        async def request(view: ui.LayoutView, files: list[Any]) -> discord.Message:
            channel = await self._channel(channel_id)
            once: dict[str, Any] = {"nonce": nonce}
            return await channel.send(view=view, files=files, allowed_mentions=NO_MENTIONS, **once)

        return await put(request, screen)

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, before: Shown | None, pictures: bool = True
    ) -> Shown:
        async def request(view: ui.LayoutView, files: list[Any]) -> discord.Message:
            message = (await self._channel(channel_id)).get_partial_message(message_id)
            return await message.edit(view=view, attachments=files, allowed_mentions=NO_MENTIONS)

        return await put(request, screen, before, pictures)

    async def mention(self, channel_id: int, user_id: int, screen: Screen, nonce: str) -> int:
        """As a plain message, since a mention inside components makes an empty push notification."""
        channel = await self._channel(channel_id)
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
        text = "\n".join(part for part in screen.parts if isinstance(part, str))
        return (
            await channel.send(text, allowed_mentions=only_them, nonce=nonce, view=plain_buttons(screen))
        ).id

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Only a fault that will pass is raised: a message that cannot be deleted is left."""
        try:
            await (await self._channel(channel_id)).get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
            log.debug("A message was not deleted: %s", describe(error))

    async def open_dm(self, user_id: int) -> int:
        await self._wait_for_slot()
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        await self._wait_for_slot()
        try:
            await self._client.http.start_thread_with_message(
                channel_id, message_id, name=name, auto_archive_duration=THREAD_ARCHIVED_AFTER_MINUTES
            )
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.ALREADY_DONE:
                raise
        return message_id  # a thread takes the id of the message that it starts from

    async def _channel(self, channel_id: int) -> discord.PartialMessageable:
        await self._wait_for_slot()
        return self._client.get_partial_messageable(channel_id)

    async def _wait_for_slot(self) -> None:
        now = perf_counter()
        slot = max(now, self._slots[0] + 1) if len(self._slots) == REQUESTS_A_SECOND else now
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)
