"""Whether the bot can do what a command needs in the channel. Commands work even where it cannot post."""

import discord

from bot.commands.call import Call
from bot.model.refusal import Refusal

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
"""What an invitation asks for."""
FOR_A_TABLE = ("attach_files",)


async def require_access(call: Call, needs: tuple[str, ...] = FOR_A_TABLE) -> None:
    """Refuse, naming the remedy, unless the bot can post here and also has the permissions in `needs`.

    They are named as in `discord.Permissions`, and each has a text `permission-<name>`.
    """
    interaction, channel = call.interaction, call.interaction.channel
    # `interaction.guild` would be no test of this: discord.py makes one up.
    if interaction.client.get_guild(call.guild_id) is None:
        raise Refusal("no-bot-user", link=_invitation(interaction.application_id, call.guild_id))
    granted = interaction.app_permissions
    missing = [name for name in (*_for_posting(channel), *needs) if not getattr(granted, name)]
    if missing and not granted.administrator:
        raise Refusal("permissions", missing=", ".join(call.words(f"permission-{name}") for name in missing))
    # No permission tells whether the bot has been added to a private thread.
    private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    if private_thread and await call.channels.is_hidden(call.channel_id):
        assert interaction.client.user is not None
        raise Refusal("private-thread", bot=interaction.client.user.mention)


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
