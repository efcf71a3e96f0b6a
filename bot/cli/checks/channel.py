"""`doctor --channel`: each kind of request that play makes to a channel, through the bot's own delivery."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.cli.checks import Finding
from bot.cli.checks.sample import Sample
from bot.delivery.transport.channels import Channels, Mentions
from bot.delivery.transport.drawing import Drawing
from bot.delivery.transport.faults import REQUEST_ERRORS, describe
from bot.delivery.transport.internals import watch_refusals
from bot.delivery.transport.shown import Shown
from bot.screens.parts import Screen
from engine.games import GAMES

T = TypeVar("T")

PATIENCE = 30
"""Seconds for a step. discord.py would sit out a route's rate limit of any length."""
SERVERS_NAMED = 10
UPLOADING = "Attach Files"
COPY_ID = "Turn on Developer Mode in Discord's settings, right-click the channel and choose Copy Channel ID."
REMEDIES = {
    10003: f"Discord knows no such channel. {COPY_ID}",
    10008: "The message was deleted at once. Exempt the bot from whatever moderates this channel.",
    50001: (
        "Give the bot View Channel there, and Connect in a voice channel."
        " In a private thread, mention the bot to add it."
    ),
    50083: "The thread is archived. Write in it to open it.",
    160005: "The thread is locked. Unlock it, or choose another.",
    160006: "The server has as many active threads as it may. Close some.",
    200000: "AutoMod blocked the message. Exempt the bot's role from that rule.",
    400001: "Discord has limited uploads on this server, and no permission changes that. Play goes on in text.",
}


class ChannelTrial:
    def __init__(self, client: discord.Client, channel_id: int, tell: Callable[[Finding], None]) -> None:
        """The client must have logged in."""
        assert client.user is not None
        self._client, self._channel_id, self._tell = client, channel_id, tell
        self._bot_id = client.user.id
        self._channels = Channels(client, Drawing())
        self._samples = {name: Sample(game, channel_id, self._bot_id) for name, game in GAMES.items()}
        self._sample = next(iter(self._samples.values()))
        self._sending = "Send Messages"
        self._posted: list[tuple[int, int]] = []
        self._thread_ids: list[int] = []
        self._refusals = watch_refusals(client)

    async def run(self) -> None:
        try:
            await self._try_all()
        finally:
            await self._clean_up()
        untried = "answers to commands and clicks, which carry lobbies and hands, and direct messages."
        self._tell(Finding(None, "Not tried", f"{untried} They need a person: play a round to prove them."))

    async def _try_all(self) -> None:
        channel = await self._find()
        if isinstance(channel, discord.Thread):
            self._sending = "Send Messages in Threads"
        first = None
        if channel:
            first = await self._step("Post", "a lobby", self._post(self._sample.lobby), self._sending)
        if not first:
            return self._tell(Finding(None, "The other steps", "not tried until that is mended"))
        pictures = await self._try_pictures(first)
        stopped = self._channels.edit(self._channel_id, first.message_id, self._sample.stopped, None)
        await self._step("Edit", "into a result without a picture", stopped, self._sending)
        for name, sample in self._samples.items():
            for kind, screen in (("table", sample.later), ("hand", sample.hand)):
                post = self._post(screen if pictures else screen.as_text())
                what = f"a {name.title()} {kind} {'with its picture' if pictures else 'in text'}"
                await self._step("Post", what, post, self._sending)
        await self._step("Mention", "a turn alert, to the bot itself", self._mention(), self._sending)
        if isinstance(channel, discord.TextChannel):
            return await self._try_threads(first)
        return self._tell(Finding(None, "Thread", "not tried, since this kind of channel can have none"))

    async def _find(self) -> discord.abc.Messageable | None:
        try:
            async with asyncio.timeout(PATIENCE):
                channel = await self._client.fetch_channel(self._channel_id)
        except REQUEST_ERRORS as error:
            servers = await self._servers() if isinstance(error, discord.Forbidden) else ""
            self._tell(Finding(False, "Channel", remedy(error, "View Channel") + servers))
            return None
        if isinstance(
            channel, discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
        ):
            self._tell(Finding(True, "Channel", f"found #{channel.name}"))
            return channel
        choose = "Choose a server's text channel, a thread or one post of a forum."
        self._tell(Finding(False, "Channel", f"no table can be in this kind. {choose} {COPY_ID}"))
        return None

    async def _servers(self) -> str:
        """Advice that names the bot's servers, since Discord refuses a hidden channel and a foreign server alike."""
        invite = 'add it with the invite link above: "Add App" leaves the bot user out.'
        try:
            names = [server.name async for server in self._client.fetch_guilds(limit=SERVERS_NAMED + 1)]
        except REQUEST_ERRORS:
            return f" If the bot is not on that server, {invite}"
        if not names:
            return f" First of all, the bot is on no server, so {invite}"
        more = " and more" if len(names) > SERVERS_NAMED else ""
        return f" The bot is on {', '.join(names[:SERVERS_NAMED])}{more}. For another server, {invite}"

    async def _try_pictures(self, lobby: Shown) -> bool:
        """Try each kind of edit to a picture. Returns False if the bot may not upload here."""

        def edit(screen: Screen, before: Shown) -> Awaitable[Shown]:
            return self._channels.edit(self._channel_id, lobby.message_id, screen, before)

        sample = self._sample
        dealt = await self._step(
            "Upload", "a picture edited into the lobby", edit(sample.dealt, lobby), UPLOADING
        )
        if not dealt:
            forbidden = isinstance(self._refusals[0], discord.Forbidden)
            rest = "the other steps are in text" if forbidden else "new messages with one are tried below"
            self._tell(Finding(None, "Pictures", f"no more edits of a picture are tried; {rest}"))
            return not forbidden
        kept = await self._step(
            "Edit", "the text, keeping the picture", edit(sample.same_picture, dealt), UPLOADING
        )
        if kept and not dealt.attachment_id:
            self._tell(
                Finding(None, "Edit", "Discord gave the picture no id, so every edit uploads it again")
            )
        await self._step(
            "Upload", "a new picture in place of the old", edit(sample.later, kept or dealt), UPLOADING
        )
        return True

    async def _try_threads(self, start: Shown) -> None:
        opening = self._channels.open_thread(self._channel_id, start.message_id, "Sample table")
        if not (thread_id := await self._open("opening one under a message, as a table does", opening)):
            return
        post = self._post(self._sample.later.as_text(), thread_id)
        await self._step("Thread", "posting a table in it", post, "Send Messages in Threads")
        opening = self._channels.open_bare_thread(self._channel_id, "Sample table", for_days=False)
        await self._open("opening one under no message, as a tournament does", opening)

    async def _open(self, what: str, opening: Awaitable[int]) -> int | None:
        if thread_id := await self._step("Thread", what, opening, "Create Public Threads"):
            self._thread_ids.append(thread_id)
        return thread_id

    async def _post(self, screen: Screen, channel_id: int | None = None) -> Shown:
        channel_id = channel_id or self._channel_id
        frame = await self._channels.send(channel_id, screen, secrets.token_hex(8))
        self._posted.append((channel_id, frame.message_id))
        return frame

    async def _mention(self) -> None:
        nonce = secrets.token_hex(8)
        message_id = await self._channels.mention(
            self._channel_id, Mentions((self._bot_id,)), self._sample.mention, nonce
        )
        self._posted.append((self._channel_id, message_id))

    async def _clean_up(self) -> None:
        if not self._posted:
            return
        # The newest is deleted first, since the thread hangs on the oldest and takes no deletion once it is archived.
        faults = [(await self._attempt(self._channels.delete(*one)))[1] for one in reversed(self._posted)]
        if left := [fault for fault in faults if fault and getattr(fault, "code", None) != 10008]:
            why = remedy(left[0], "View Channel")
            self._tell(Finding(False, "Clean-up", f"delete {len(left)} of the samples by hand: {why}"))
        else:
            self._tell(Finding(True, "Clean-up", f"the {len(faults)} sample messages are deleted"))
        for thread_id in self._thread_ids:
            await self._remove_thread(thread_id)

    async def _remove_thread(self, thread_id: int) -> None:
        async def remove(for_good: bool) -> None:
            thread = await self._client.fetch_channel(thread_id)
            assert isinstance(thread, discord.Thread)
            await (thread.delete() if for_good else thread.edit(archived=True))

        if (await self._attempt(remove(for_good=True)))[1]:
            _, still_open = await self._attempt(remove(for_good=False))
            state = "open" if still_open else "closed"
            why = "Deleting it takes Manage Threads, which play does not need."
            self._tell(Finding(None, "Clean-up", f'a thread "Sample table" is left {state}. {why}'))

    async def _step(self, subject: str, what: str, work: Awaitable[T], permissions: str) -> T | None:
        result, fault = await self._attempt(work)
        self._tell(Finding(not fault, subject, f"{what}: {remedy(fault, permissions)}" if fault else what))
        return None if fault else result

    async def _attempt(self, work: Awaitable[T]) -> tuple[T | None, Exception | None]:
        """The result, and the first refusal on the way, even one that delivery has worked around."""
        self._refusals.clear()
        result = None
        try:
            async with asyncio.timeout(PATIENCE):
                result = await work
        except REQUEST_ERRORS as error:
            self._refusals.append(error)
        return result, next(iter(self._refusals), None)


def remedy(error: Exception, permissions: str) -> str:
    """What the host can do about a refusal. `permissions` names those that the request needed."""
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return f"no answer ({describe(error)}). It may still have taken effect. Check the network, and try again."
    if error.code == 50013:
        advice = f"Give the bot {permissions} in this channel."
    else:
        advice = REMEDIES.get(error.code, "No setting is known to cause this. Please report this line.")
    return f"refused ({describe(error)}). {advice}"
