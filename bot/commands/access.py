"""Whether the bot can do what a command needs in the channel. Commands work even where it cannot post."""

import discord

from bot.commands.call import Call
from bot.model.refusal import Refusal

FOR_A_TABLE = ("attach_files",)


async def require_access(call: Call, needs: tuple[str, ...] = FOR_A_TABLE) -> None:
    """Refuse, naming the remedy, unless the bot can post here and also has the permissions in `needs`.

    They are named as in `discord.Permissions`, and each has a text `permission-<name>`.
    """
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    posting = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    granted = call.interaction.app_permissions
    missing = [name for name in (*posting, *needs) if not getattr(granted, name)]
    if missing and not granted.administrator:
        raise Refusal("permissions", missing=", ".join(call.words(f"permission-{name}") for name in missing))
