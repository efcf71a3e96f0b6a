"""A person's preferences, and their right to their data."""

from functools import partial
from io import BytesIO

import discord

from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.model.alias import fresh_alias, with_alias
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.club.preferences import CHOICES, erase_confirmation, preferences
from bot.screens.parts import Screen
from bot.tables import seating
from engine.game import AnyGame

FILE_NAME = "ristiseiska-my-data.json"


@subcommand("preferences")
async def preferences_command(call: Call, game: AnyGame) -> None:
    await show_preferences(call)


@click("preferences")
async def show_preferences(call: Call) -> None:
    await call.reply.update(preferences(call.words, await call.preferences()))


@click("prefer")
async def prefer(call: Call, name: str, picked: str) -> None:
    if picked not in CHOICES.get(name, ()):
        raise Refusal("unknown-button")
    await call.store.choices.prefer(call.user_id, **{name: CHOICES[name][picked]})
    await call.choose_words(call.interaction.guild_id)
    try:
        await show_preferences(call)
    finally:
        for table_id in await call.store.people.open_tables(call.user_id):
            call.courier.refresh(await call.room.get(table_id))
            call.room.reconsider(table_id)


@click("download")
async def download(call: Call) -> None:
    dossier = await call.store.people.download(call.user_id)
    text = call.words("download-ready" if dossier.complete else "download-cut", count=dossier.rounds)
    await call.reply.attach(text, discord.File(BytesIO(dossier.file), FILE_NAME))


@click("erase")
async def ask_to_erase(call: Call) -> None:
    await call.reply.update(erase_confirmation(call.words))


@click("erase-now")
async def erase(call: Call) -> None:
    for table_id in await call.store.people.open_tables(call.user_id):
        await call.room.change_if_open(table_id, partial(_vanish, user_id=call.user_id))
    for table_id in await call.store.people.erase(call.user_id):
        call.room.forget(table_id)
    await call.reply.update(Screen.of(call.words("erased")))


def _vanish(table: Table, user_id: int) -> Table:
    """Under the table's lock, so that a move which the others are making cannot write the old id back."""
    player = table.player(user_id)
    if player and player.presence not in ("left", "replaced"):
        table = seating.leave(table, user_id)
    return with_alias(table, user_id, fresh_alias())
