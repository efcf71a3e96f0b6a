"""A manager's settings for the boards."""

from io import BytesIO

import discord

from bot.commands.access import require_posting
from bot.commands.call import Call
from bot.commands.club.staff import managed
from bot.commands.registry import click
from bot.model.refusal import Refusal
from bot.model.standing_board import SHOWINGS
from bot.screens.club import actions
from bot.screens.club.boards_settings import boards_settings
from bot.store.club.results_file import results_file
from engine.game import AnyGame


@click(actions.BOARDS_SETTINGS)
async def show_boards_settings(call: Call, game: AnyGame) -> None:
    guild_id = managed(call)
    placed = await call.store.standing_boards.standing(guild_id, game.name)
    await call.reply.update(boards_settings(call.words, game.name, placed, call.channel_id))


@click(actions.PLACE_BOARD)
async def place_board(call: Call, game: AnyGame) -> None:
    guild_id = managed(call)
    await require_posting(call)
    await call.settle_language()
    await call.store.standing_boards.place(guild_id, game.name, call.channel_id)
    await show_boards_settings(call, game)


@click(actions.STANDING_BOARD)
async def choose_what_it_shows(call: Call, game: AnyGame, picked: str) -> None:
    showing = next((known for known in SHOWINGS if "/".join(known) == picked), None)
    if showing is None:
        raise Refusal("unknown-button")
    await call.store.standing_boards.show(managed(call), game.name, *showing)
    await show_boards_settings(call, game)


@click(actions.TAKE_DOWN_BOARD)
async def take_down_board(call: Call, game: AnyGame) -> None:
    await call.store.standing_boards.take_down(managed(call), game.name)
    await show_boards_settings(call, game)


@click(actions.RESULTS_FILE)
async def download_results(call: Call, game: AnyGame) -> None:
    # Where the comma is the decimal sign, spreadsheets expect semicolons.
    separator = "," if call.words.language == "en" else ";"
    found = await results_file(call.store.database, managed(call), game.name, separator)
    if not found.matches:
        raise Refusal("no-results")
    text = call.words("results-ready" if found.complete else "results-cut", count=found.matches)
    if await call.store.recounts.is_owed(call.guild_id, game.name):
        text += "\n" + call.words("board-recounting")
    await call.reply.attach(text, discord.File(BytesIO(found.file), f"{game.name}-results.csv"))
