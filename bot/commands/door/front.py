"""Showing the front door in private, and opening a table from it."""

from bot.commands.access import require_posting, slowmode
from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.commands.start import start
from bot.screens.door import actions
from bot.screens.door.front import front_door
from engine.game import AnyGame


@subcommand("help")
@click(actions.DOOR)
async def show_door(call: Call, game: AnyGame) -> None:
    screen = front_door(call.words, game, offers_set_up=call.is_manager)
    await call.reply.update(screen.as_text() if (await call.preferences()).text_only else screen)


@click(actions.OPEN_TABLE)
async def open_table(call: Call, game: AnyGame) -> None:
    await require_posting(call)  # the door may stand in a channel that members can only read
    with slowmode(call):
        await start(call, game)
