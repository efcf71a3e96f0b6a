"""Making a challenge, answering one, and going from deal to deal."""

import discord

from bot.commands.access import slowmode
from bot.commands.call import Call, named
from bot.commands.calls import require_may_call
from bot.commands.registry import click, subcommand
from bot.model.challenge import HARD, LASTS, OPPONENT, Challenge, Side, TryId
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.screens.challenge import actions
from bot.screens.challenge.results import results
from engine.game import AnyGame


@subcommand("challenge")
async def challenge_command(call: Call, game: AnyGame, player: discord.User | None = None) -> None:
    if player and (player.bot or player.id == call.user_id):
        raise Refusal("challenge-someone-else")
    other = Player.person(player.id, player.display_name) if player else HARD
    await _challenge(call, game, call.guild_id, call.channel_id, other, player)


@click(actions.REMATCH)
async def rematch(call: Call, challenge_id: str) -> None:
    earlier, side = await my_challenge(call, challenge_id)
    other = earlier.players[1 - side]
    if other != HARD and not other.is_known:
        raise Refusal("challenge-unwelcome")
    if other != HARD and call.reply.in_dm:
        raise Refusal("challenge-from-dm", channel=f"<#{earlier.channel_id}>")
    channel_id = earlier.channel_id if call.reply.in_dm else call.channel_id
    await _challenge(call, earlier.setup.game, earlier.guild_id, channel_id, other)


@click(actions.PLAY)
async def play(call: Call, challenge_id: str) -> None:
    challenge, side = await my_challenge(call, challenge_id)
    table = await call.challenges.table(challenge_id, side, await call.private_language(challenge.guild_id))
    if table is None:
        return await show_results(call, challenge_id)
    if (number := TryId.read(table.id).number) > 1:
        for before in await call.room.load_undamaged([challenge.table_id(side, number - 1)]):
            call.updates.carry_panels(before, table)
    return await call.show_panel(table)


@click(actions.DECLINE)
async def decline(call: Call, challenge_id: str) -> None:
    _, side = await my_challenge(call, challenge_id)
    if side != OPPONENT:
        raise Refusal("challenge-yours")
    await call.challenges.decline(challenge_id)
    await show_results(call, challenge_id)


@click(actions.RESULTS)
async def show_results(call: Call, challenge_id: str) -> None:
    _, side = await my_challenge(call, challenge_id)
    challenge = await call.challenges.up_to_date(challenge_id)
    deadline, text_only = call.room.clock.on_the_wall(challenge, LASTS), (await call.preferences()).text_only
    await call.reply.send(results(call.words, challenge.seen_by(side), deadline, text_only))


async def my_challenge(call: Call, challenge_id: str) -> tuple[Challenge, Side]:
    """Refuses anyone but the challenge's two people."""
    challenge = await call.store.daily.challenges.get(challenge_id)
    if challenge is None or not (call.reply.in_dm or challenge.guild_id == call.guild_id):
        raise Refusal("unknown-button")
    await call.choose_words(challenge.guild_id, challenge.setup.game)
    if (side := challenge.side_of(call.user_id)) is None:
        raise Refusal("challenge-not-yours", game=challenge.setup.game.name)
    if side == OPPONENT and not (challenge.accepted or challenge.ending):
        await call.store.moderation.require_unbarred(challenge.guild_id, call.user_id)
    return challenge, side


async def _challenge(
    call: Call, game: AnyGame, guild_id: int, channel_id: int, other: Player, user: discord.User | None = None
) -> None:
    """Go on with the challenge that the two have open, or else begin one. `user` is the other, if just named."""
    if found := await call.store.daily.challenges.open_between(
        guild_id, game.name, call.user_id, other.user_id
    ):
        return await play(call, found.id)
    players = await call.seated_as(guild_id), other
    if other.user_id is None:
        return await play(call, await call.challenges.begin(guild_id, channel_id, game, players))
    await require_may_call(call)
    if not await call.channels.is_seen_by(channel_id, other.user_id):
        raise Refusal("invite-cannot-see")
    await call.settle_language()
    with slowmode(call):
        challenge_id = await call.challenges.begin(guild_id, channel_id, game, players)
    if user:  # the challenger's screens show the other's name, so it is stored now
        await call.naming.player(guild_id, named(user))
    return await play(call, challenge_id)
