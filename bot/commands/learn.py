"""Starting the lesson."""

from dataclasses import replace

from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.model.setup import Setup
from bot.screens import actions
from bot.tables.private import open_private, private_table
from engine.game import AnyGame
from engine.lesson import LEARNER


@subcommand("learn")
@click(actions.LEARN)
async def learn(call: Call, game: AnyGame) -> None:
    person, setup, deal = await call.seated_as(call.guild_id), Setup.usual(game), game.lesson.deal
    table = private_table(
        "lesson", call.guild_id, call.channel_id, person, setup=setup, deal=deal, seat=LEARNER, level="normal"
    )
    table = replace(table, language=await call.private_language(call.guild_id))
    await call.show_panel(await open_private(call.room, call.store.tables, table))
