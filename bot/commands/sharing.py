"""Posting to the channel what someone was looking at in private.

To make a screen shareable, pass it through `screens.share.with_share`, and call `share` from that button's handler.
"""

from collections.abc import Callable

import discord

from bot.commands.access import require_posting, slowmode
from bot.commands.call import Call
from bot.delivery.transport.faults import Fault, fault_of
from bot.locales import Words
from bot.model.refusal import Refusal
from bot.screens.parts import Screen
from bot.screens.share import shared


async def share(call: Call, draw: Callable[[Words], Screen]) -> None:
    """Post the screen in the server's language, without its buttons and selects, and answer the click."""
    words = await call.server_words()
    await require_posting(call)
    screen = _as_allowed(call, shared(words, draw(words), await call.known_as(call.interaction.user)))
    with call.shares.once(call.channel_id, call.user_id, screen), slowmode(call):
        if await call.reply.announce(screen):
            return
        await _post(call, screen)
    await call.reply.acknowledge()


def _as_allowed(call: Call, screen: Screen) -> Screen:
    """The screen, without its picture unless both the member and the bot may attach files here."""
    both = call.interaction.permissions, call.interaction.app_permissions
    may_attach = all(granted.administrator or granted.attach_files for granted in both)
    return screen if may_attach else screen.as_text()


async def _post(call: Call, screen: Screen) -> None:
    """Post what came too late to be a public answer."""
    try:
        await call.channels.send(call.channel_id, screen, str(call.interaction.id))
    except (discord.HTTPException, discord.RateLimited) as error:
        raise Refusal("not-posted" if fault_of(error) is Fault.FORBIDDEN else "post-failed") from error
