"""A private match against computers, dealt at once. A person has one open for each game on each server."""

from dataclasses import replace

from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.commands.sharing import share
from bot.locales import Words
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.club.moderation import marked_void
from bot.screens.door import actions
from bot.screens.door.private_match import levels, shared_match
from bot.screens.parts import Screen
from bot.tables.private import private_match, resume_or_open
from bot.tables.scenes import scene_of
from engine.computer import LEVELS, Level
from engine.game import AnyGame


@subcommand("play", lambda game: {"level": {level: f"level-{level}" for level in LEVELS}})
async def play_command(call: Call, game: AnyGame, level: str | None = None) -> None:
    if level is not None:
        if level not in LEVELS:
            raise Refusal("value", option="level", allowed=", ".join(LEVELS))
        await call.store.choices.prefer(call.user_id, level=level)
    await play(call, game)


@click(actions.PLAY)
async def play(call: Call, game: AnyGame) -> None:
    await _deal(call, game, call.guild_id, call.channel_id)


@click(actions.PLAY_AGAIN)
async def play_again(call: Call, table: Table) -> None:
    """The button names the old table, since a direct message does not say which server it is about."""
    if not table.kind.private:
        raise Refusal("unknown-button")
    await _deal(call, table.setup.game, table.guild_id, table.channel_id)


@click(actions.SHARE_MATCH)
async def share_match(call: Call, table: Table) -> None:
    if not (table.kind.private and table.closed):
        raise Refusal("unknown-button")
    scene = replace(scene_of(table), result=await call.store.standings.result_of(table))
    void = await call.store.moderation.is_void(table.id)

    def draw(words: Words) -> Screen:
        screen = shared_match(words, scene)
        return marked_void(words, screen) if void else screen

    await share(call, draw)


@click(actions.LEVELS)
async def show_levels(call: Call, game: AnyGame) -> None:
    await call.reply.send(levels(call.words, game.name, (await call.preferences()).level, call.reply.in_dm))


@click(actions.LEVEL)
async def choose_level(call: Call, game: AnyGame, level: Level) -> None:
    await call.store.choices.prefer(call.user_id, level=level)
    await call.reply.update(levels(call.words, game.name, level, call.reply.in_dm))


async def _deal(call: Call, game: AnyGame, guild_id: int, channel_id: int) -> None:
    person, setup = await call.seated_as(guild_id), await call.store.choices.setup(guild_id, game)
    new = private_match(guild_id, channel_id, person, setup, (await call.preferences()).level, call.rng)
    new = replace(new, language=await call.private_language(guild_id))
    table = await resume_or_open(call.room, call.store.tables, new, lambda open: open.setup.game is game)
    await call.show_panel(table, None if table.id == new.id else "note-resumed")
