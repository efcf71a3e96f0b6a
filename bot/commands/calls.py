"""Calling people to a lobby, and asking to be called or not to be."""

import discord

from bot.commands.access import require_may_mention, require_posting, slowmode
from bot.commands.call import Call
from bot.commands.registry import click
from bot.delivery.messages.call import LobbyCall
from bot.model.calls import HOST_QUIET_AFTER, REST, Called
from bot.model.limits import HOUR, MINUTE
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.calls import actions
from bot.screens.calls.wishes import TOPICS, wishes
from bot.tables import lobby, powers
from engine.game import AnyGame
from engine.games import GAMES


@click(actions.CALL_ME)
async def call_me(call: Call, game: AnyGame) -> None:
    await _wish(call, game.name, wanted=True)
    # The answer is a new message, so that it does not replace a private front door.
    await call.reply.send(wishes(call.words, await _wishes(call), game.name))


@click(actions.WISH)
async def set_wish(call: Call, topic: str, wanted: bool) -> None:
    if topic not in TOPICS:
        raise Refusal("unknown-button")
    await _wish(call, topic, wanted)
    await call.reply.update(wishes(call.words, await _wishes(call), topic))


@click(actions.CALL_PLAYERS)
async def call_players(call: Call, table: Table) -> None:
    lobby.require_lobby(table)
    if table.seat_of(call.user_id) is None:
        raise Refusal("not-seated")
    if len(table.people) == table.setup.game.players[-1]:
        raise Refusal("no-seat-to-offer")
    await require_may_call(call)
    game, seated = table.setup.game.name, [player.user_id for player in table.people]
    with slowmode(call):
        count = await call.calls.call_willing(
            LobbyCall.name, table.id, table.guild_id, call.channel_id, game, seated, call.user_id
        )
        if not count:
            raise Refusal("nobody-to-call", count=REST["willing"] // HOUR)
    await _await_the_called(call, table)
    await call.reply.say(call.words("called", count=count))


async def require_may_invite(call: Call, whom: discord.Member | discord.User | discord.Role) -> None:
    await require_may_call(call)
    if isinstance(whom, discord.Role):
        require_may_mention(call, whom, "invite")
    elif whom.bot or whom.id == call.user_id:
        raise Refusal("invite-someone-else")


async def send_invitation(
    call: Call, table: Table, whom: discord.Member | discord.User | discord.Role
) -> None:
    """Raises `Refusal`, which does not tell whether the person is barred or has only stopped invitations."""
    is_role = isinstance(whom, discord.Role)
    called = Called("role" if is_role else "invite", (whom.id,), call.user_id)
    if not is_role and not await call.channels.is_seen_by(call.channel_id, whom.id):
        raise Refusal("invite-cannot-see")
    with slowmode(call):
        if not await call.calls.call(LobbyCall.name, table.id, table.guild_id, call.channel_id, called):
            minutes = REST[called.reason] // MINUTE
            raise Refusal("role-resting" if is_role else "not-invited", count=minutes)
    await _await_the_called(call, table)


async def tell_quiet_host(call: Call, table: Table) -> None:
    """Someone has just sat down in this lobby."""
    is_quiet = call.room.clock.now() - table.host_heard >= HOST_QUIET_AFTER
    if is_quiet and await call.channels.is_seen_by(table.channel_id, table.host_id):
        called = Called("host", (table.host_id,))
        await call.calls.call(LobbyCall.name, table.id, table.guild_id, table.channel_id, called)


async def require_may_call(call: Call) -> None:
    await call.store.moderation.require_unbarred(call.guild_id, call.user_id)
    await require_posting(call)
    channel = call.interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():  # a mention would let people in
        raise Refusal("no-calls-here")


async def _await_the_called(call: Call, table: Table) -> None:
    await call.room.change_if_open(table.id, lambda now: powers.after_a_call(now, call.member))


async def _wish(call: Call, topic: str, wanted: bool) -> None:
    if wanted and topic in GAMES:
        await call.store.moderation.require_unbarred(call.guild_id, call.user_id)
    await call.store.calls.wish(call.guild_id, call.user_id, topic, wanted)


async def _wishes(call: Call) -> set[str]:
    return await call.store.calls.wishes(call.guild_id, call.user_id)
