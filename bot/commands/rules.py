"""The rules pages: those of the table at hand, or else the server's."""

from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.model.refusal import Refusal
from bot.model.setup import Setup
from bot.model.table import Table
from bot.screens.actions import NO_TABLE, action
from bot.screens.parts import Screen
from bot.screens.rules import rules
from bot.tables.lesson import example
from engine.game import AnyGame
from engine.games import GAMES


@subcommand("rules")
async def rules_command(call: Call, game: AnyGame) -> None:
    table = await call.table_here(game)
    await (
        table_rules(call, table) if table and table.setup.game is game else server_page(call, game.name, 0)
    )


@click("rules")
async def table_rules(call: Call, table: Table) -> None:
    await call.reply.send(await _table_page(call, table, 0))


@click("rules-page")
async def table_page(call: Call, table: Table, page: int) -> None:
    await call.reply.update(await _table_page(call, table, page))


@click("server-rules-page")
async def server_page(call: Call, game: str, page: int) -> None:
    if game not in GAMES:
        raise Refusal("unknown-button")
    setup = await call.store.choices.setup(call.guild_id, GAMES[game])
    await call.reply.update(await _page(call, setup, None, page, action(NO_TABLE, "server-rules-page", game)))


async def _table_page(call: Call, table: Table, page: int) -> Screen:
    players = len(table.seats) if table.play else None
    return await _page(call, table.setup, players, page, action(table.id, "rules-page"))


async def _page(call: Call, setup: Setup, players: int | None, page: int, turning: str) -> Screen:
    preferences = await call.preferences()
    return rules(
        call.words,
        setup,
        players,
        page,
        turning,
        example=None if preferences.text_only else example(setup.game, page + 1),
        four_colour=preferences.four_colour,
        offers_lesson=not call.reply.in_dm,
    )
