"""Looking at a table, leaving it and running it."""

from bot.commands.access import require_access
from bot.commands.call import Call
from bot.commands.club.records import sheet_of
from bot.commands.registry import click, subcommand
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.options import stop_confirmation, table_options
from bot.screens.panel import after_leaving
from bot.screens.parts import Screen
from bot.tables import play, powers, seating
from bot.tables.scenes import scene_of
from engine.game import AnyGame


@subcommand("table")
async def show_table(call: Call, game: AnyGame) -> None:
    table = await _here(call, game)
    await require_access(call)
    await call.updates.show_table(call.reply, table)


@subcommand("scores")
async def scores(call: Call, game: AnyGame) -> None:
    table = await call.table_here(game)
    if table is None and (latest := await call.store.tables.latest_in(call.channel_id)):
        table = await call.room.get(latest)
    await sheet(call, table or await call.my_table(game), 0)


@click("sheet")
async def sheet(call: Call, table: Table, page: int) -> None:
    await call.reply.update(sheet_of(call, table, page))


@subcommand("leave")
async def leave_command(call: Call, game: AnyGame) -> None:
    # Never a table in another channel: a slip there would cost the person a match.
    await leave(call, await _here(call, game))


@click("leave")
async def leave(call: Call, table: Table) -> None:
    table = await call.room.change(table.id, lambda table: seating.leave(table, call.user_id))
    await call.reply.update(after_leaving(call.words, scene_of(table)))


@click("options")
async def options(call: Call, table: Table) -> None:
    if table.closed:
        raise Refusal("closed")
    seated, is_host = table.seat_of(call.user_id) is not None, call.user_id == table.host_id
    await call.reply.update(
        table_options(call.words, scene_of(table), seated, is_host, is_host or call.member.moderator)
    )


@click("pace")
async def set_pace(call: Call, table: Table, pace: str) -> None:
    changed = await call.as_host(table, lambda table: play.set_pace(table, pace))
    if changed.setup.pace != table.setup.pace:
        call.updates.remind_anew(changed)
    await options(call, changed)


@click("free")
async def free_seat(call: Call, table: Table, seat: int) -> None:
    await options(call, await call.as_host(table, lambda table: seating.free(table, seat)))


@subcommand("stop")
async def stop_command(call: Call, game: AnyGame) -> None:
    await ask_to_stop(call, await _here(call, game))


@click("stop")
async def ask_to_stop(call: Call, table: Table) -> None:
    if table.closed:
        raise Refusal("closed")
    powers.require_host_or_moderator(table, call.member)
    await call.reply.update(stop_confirmation(call.words, scene_of(table)))


@click("stop-now")
async def stop(call: Call, table: Table) -> None:
    await call.room.change(table.id, powers.checked(powers.require_host_or_moderator, call.member, play.stop))
    await call.reply.update(Screen.of(call.words("stopped")))


@click("keep")
async def keep_playing(call: Call, table: Table) -> None:
    await call.reply.update(Screen.of(call.words("refused-closed" if table.closed else "kept")))


async def _here(call: Call, game: AnyGame) -> Table:
    if table := await call.table_here(game):
        return table
    raise Refusal("elsewhere", channel=f"<#{(await call.my_table(game)).channel_id}>")
