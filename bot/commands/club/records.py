"""A person's statistics, and past matches."""

from collections.abc import Callable

import discord

from bot.commands.call import Call
from bot.commands.club.sheets import sheet_of
from bot.commands.registry import click, subcommand
from bot.commands.sharing import share
from bot.locales import Words
from bot.model.player import Player
from bot.model.refusal import Refusal
from bot.screens.challenge.record import with_challenges
from bot.screens.club import actions
from bot.screens.club.history import history
from bot.screens.club.stats import stats
from bot.screens.parts import Screen
from bot.screens.tournament.records import with_latest, with_titles
from engine.game import AnyGame


@subcommand("stats")
async def stats_command(call: Call, game: AnyGame, player: discord.User | None = None) -> None:
    whose = await call.known_as(player or call.interaction.user)
    if not (whose.user_id == call.user_id or call.member.moderator):
        await _require_on_the_boards(call, whose)
    draw = await _stats(call, game, whose, (await call.preferences()).text_only)
    await call.reply.send(draw(call.words))


@click(actions.SHARE_STATS)
async def share_stats(call: Call, game: AnyGame, who: int) -> None:
    whose = await _member(call, who)
    await _require_on_the_boards(call, whose)
    await share(call, await _stats(call, game, whose, text_only=False))


@subcommand("history")
async def history_command(call: Call, game: AnyGame, player: discord.User | None = None) -> None:
    whose = await call.known_as(player) if player else None
    await call.reply.send(await _history(call, game, whose))


@click(actions.MATCHES_OF)
async def matches_of(call: Call, game: AnyGame, who: int) -> None:
    await call.reply.send(await _history(call, game, await _member(call, who)))


@click(actions.HISTORY)
async def turn_to(call: Call, game: AnyGame, who: actions.Whose, first: int) -> None:
    whose = await _member(call, who) if who else None
    await call.reply.update(await _history(call, game, whose, first))


@click(actions.MATCH)
async def open_match(call: Call, table_id: str) -> None:
    table = await call.room.get(table_id)
    if table.guild_id != call.guild_id or not table.is_visible_to(call.user_id):
        raise Refusal("unknown-button")
    # The sheet gets a message of its own, so that the reader can go back to the list.
    await call.reply.send(await sheet_of(call, table))


async def _stats(call: Call, game: AnyGame, whose: Player, text_only: bool) -> Callable[[Words], Screen]:
    found = await call.store.standings.stats(call.guild_id, game.name, whose, call.user_id)
    titles = await call.store.tournaments.titles(call.guild_id, game.name, whose.user_id or 0)
    record = await call.store.daily.challenges.record(call.guild_id, game.name, whose.user_id or 0)

    def draw(words: Words) -> Screen:
        screen = with_challenges(words, stats(words, found, text_only), record, call.user_id)
        return with_titles(words, screen, titles)

    return draw


async def _require_on_the_boards(call: Call, player: Player) -> None:
    if player.user_id in await call.store.moderation.under(call.guild_id, "hidden"):
        raise Refusal("hidden", name=player)


async def _member(call: Call, user_id: int) -> Player:
    name = await call.store.history.name(call.guild_id, user_id)
    if name is None:
        raise Refusal("no-matches")
    return Player(name=name, user_id=user_id)


async def _history(call: Call, game: AnyGame, whose: Player | None, first: int | None = None) -> Screen:
    user_id = whose.user_id if whose else None
    page = await call.store.history.page(call.guild_id, game.name, user_id, first)
    screen = history(call.words, game.name, page, whose, await call.store.time_zones.of(call.guild_id))
    latest = await call.store.tournaments.past(call.guild_id, game.name, user_id, skip=0, most=1)
    return with_latest(call.words, screen, latest[0], user_id) if latest else screen
