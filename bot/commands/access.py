"""Whether the bot and the member may do what a command needs in the channel. Commands work even where they cannot."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import discord

from bot.commands.call import Call
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.signpost import no_thread
from bot.tables.holding import NoThread

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
"""The permissions that the bot's invitation link asks for."""
FOR_A_TABLE = ("attach_files",)


async def require_access(call: Call, needs: tuple[str, ...] = FOR_A_TABLE) -> None:
    """Refuse, naming the remedy, unless the bot can post here and also has the permissions in `needs`.

    The permissions are named as in `discord.Permissions`, and each has a text `permission-<name>`.
    """
    interaction, channel = call.interaction, call.interaction.channel
    # discord.py makes up an `interaction.guild` even for a server that the bot user has not joined.
    if interaction.client.get_guild(call.guild_id) is None:
        raise Refusal("no-bot-user", link=_invitation(interaction.application_id, call.guild_id))
    if missing := _missing(interaction.app_permissions, channel, needs):
        raise Refusal("permissions", missing=", ".join(call.words(f"permission-{name}") for name in missing))
    # No permission tells whether the bot has been added to a private thread.
    private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    if private_thread and await call.channels.is_hidden(call.channel_id):
        assert interaction.client.user is not None
        raise Refusal("private-thread", bot=interaction.client.user.mention)


async def require_posting(call: Call) -> None:
    """Commands work where a member may not post, and the bot must not be a way round that."""
    allowed, in_thread = call.interaction.permissions, isinstance(call.interaction.channel, discord.Thread)
    if not (
        allowed.administrator or (allowed.send_messages_in_threads if in_thread else allowed.send_messages)
    ):
        raise Refusal("you-cannot-post")
    try:
        await require_access(call, needs=())
    except Refusal as refusal:
        if refusal.code != "permissions":  # that text speaks of a table, so it is swapped for another
            raise
        raise Refusal("cannot-post", **refusal.details) from None


def slowmode(call: Call) -> AbstractContextManager[None]:
    """Counts what the bot posts in this block as the member's own message."""
    allowed, delay = call.interaction.permissions, getattr(call.interaction.channel, "slowmode_delay", 0)
    if not delay or allowed.administrator or allowed.bypass_slowmode:
        return nullcontext()
    return call.shares.in_slowmode(call.channel_id, call.user_id, delay)


async def require_access_from_dm(call: Call, table: Table) -> None:
    """Refuse unless the caller could have clicked in the table's channel, and the bot can post there.

    An interaction in a DM tells neither, so in any doubt the caller is sent to the channel.
    """
    guild = call.interaction.client.get_guild(table.guild_id)
    channel = guild.get_channel_or_thread(table.channel_id) if guild else None
    shut = isinstance(channel, discord.Thread) and (channel.is_private() or channel.locked)
    if (
        guild
        and channel
        and not shut
        and not _missing(channel.permissions_for(guild.me), channel, FOR_A_TABLE)
    ):
        member = await call.channels.member(guild, call.user_id)
        if member and channel.permissions_for(member).view_channel and not member.is_timed_out():
            return
    raise Refusal("not-from-dm", channel=f"<#{table.channel_id}>")


@asynccontextmanager
async def offering_play(call: Call, table: Table) -> AsyncIterator[None]:
    """If the table is refused for want of a thread, say why and offer a private match."""
    try:
        yield
    except NoThread as refusal:
        await call.reply.send(
            no_thread(call.words, refusal, None if call.reply.in_dm else table.setup.game.name)
        )
        raise


def require_may_mention(call: Call, role: discord.Role, option: str) -> None:
    """Discord would check only the bot's own permission, which must not be lent to anyone who asks."""

    def may(granted: discord.Permissions) -> bool:
        return role.mentionable or granted.mention_everyone or granted.administrator

    if role.id == call.guild_id:
        raise Refusal("mention-everyone", option=option)
    if not may(call.interaction.permissions):
        raise Refusal("mention-role", option=option)
    if not may(call.interaction.app_permissions):
        raise Refusal("mention-role-bot", option=option)


def _missing(granted: discord.Permissions, channel: object, needs: tuple[str, ...]) -> list[str]:
    wanted = () if granted.administrator else (*_for_posting(channel), *needs)
    return [name for name in wanted if not getattr(granted, name)]


def _for_posting(channel: object) -> tuple[str, ...]:
    if isinstance(channel, discord.Thread):
        return "view_channel", "send_messages_in_threads"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return "view_channel", "connect", "send_messages"
    return "view_channel", "send_messages"


def _invitation(application_id: int, guild_id: int) -> str:
    return discord.utils.oauth_url(
        application_id,
        permissions=PERMISSIONS,
        guild=discord.Object(guild_id),
        scopes=("bot", "applications.commands"),
    )
