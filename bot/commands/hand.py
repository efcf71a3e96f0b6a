"""Taking a seat, and all that is done from the hand panel."""

from collections.abc import Callable
from functools import partial

from bot.commands.access import offering_play, require_access
from bot.commands.call import Call
from bot.commands.calls import tell_quiet_host
from bot.commands.my_tables import table_meant
from bot.commands.registry import click, subcommand
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens import actions
from bot.screens.more import more
from bot.screens.panel import Aside
from bot.tables import play, seating
from bot.tables.scenes import scene_of
from engine.game import AnyGame, Move


@click(actions.JOIN)
async def join(call: Call, table: Table) -> None:
    if table.closed and table.play is None:  # a call outlives its lobby, which has no rematch to point to
        raise Refusal("lobby-closed", game=table.setup.game.name)
    person = await call.seated_as(table.guild_id)
    joined = await _sit(call, table, lambda table: seating.join(table, person))
    await call.show_panel(joined)
    before = table.player(call.user_id)
    if joined.status == "lobby" and (before is None or before.invited):
        await tell_quiet_host(call, joined)


@subcommand("hand")
async def hand_command(call: Call, game: AnyGame) -> None:
    if table := await table_meant(call, game, "hand"):
        with call.updates.answering(table.id):
            await hand(call, table)


@click(actions.HAND)
async def hand(call: Call, table: Table) -> None:
    player = table.player(call.user_id)
    was_away = player is not None and player.presence == "away"
    await _show(call, await _back_if_away(call, table), "note-back" if was_away else None)


@click(actions.MOVE)
async def move(call: Call, table: Table, number: int, move: Move) -> None:
    await change_from_panel(call, table, lambda now: play.person_moves(now, call.user_id, number, move))


@click(actions.NEXT_ROUND)
async def next_round(call: Call, table: Table, number: int) -> None:
    await change_from_panel(call, table, lambda now: play.next_round(now, call.user_id, number, call.rng))


@click(actions.PICK)
async def pick(call: Call, table: Table, number: int, _select: int, picked: Move) -> None:
    await move(call, table, number, picked)


@click(actions.CONFIRM)
async def confirm(call: Call, table: Table, number: int, move: Move) -> None:
    table = await _back_if_away(call, table)
    if not play.is_turn_of(table, call.user_id, number):
        return await _stale(call, table)
    return await call.updates.show_panel(call.reply, table, Aside(number, confirming=move))


@click(actions.HINT)
async def hint(call: Call, table: Table, number: int) -> None:
    if not table.offers_hints:
        raise Refusal("no-hints")
    table = await _back_if_away(call, table)
    if table.play is None or not play.is_turn_of(table, call.user_id, number):
        return await _stale(call, table)
    aside = Aside(number, hint=await call.coach.hint(table))
    return await call.updates.show_panel(call.reply, await call.room.get(table.id), aside)


@click(actions.MORE)
async def show_more(call: Call, table: Table) -> None:
    # The menu gets a message of its own, which its buttons may replace while the panel goes on being updated.
    await call.reply.send(more(call.words, scene_of(table), call.reply.in_dm))


async def change_from_panel(call: Call, table: Table, change: Callable[[Table], Table]) -> None:
    table = await _back_if_away(call, table)
    try:
        table = await call.room.change(table.id, change, partial(call.updates.prepare_panel, call.reply))
    except Refusal as refusal:
        if refusal.code not in ("stale", "closed"):
            raise
        return await _stale(call, table)
    return await _show(call, table)


async def _show(call: Call, table: Table, note: str | None = None) -> None:
    table = await call.scheduler.caught_up(table)
    player = table.player(call.user_id)
    if player is None or player.presence == "replaced":
        raise Refusal("closed" if table.closed else "seat-taken" if player else "not-seated")
    await call.updates.show_panel(call.reply, table, Aside(table.moves, note))


async def _stale(call: Call, table: Table) -> None:
    await _show(call, await call.room.get(table.id), "note-stale")


async def _back_if_away(call: Call, table: Table) -> Table:
    if table.closed or seating.come_back(table, call.user_id) == table:
        return table
    return await _sit(call, table, lambda table: seating.come_back(table, call.user_id))


async def _sit(call: Call, table: Table, change: Callable[[Table], Table]) -> Table:
    if not table.paused or change(table).paused:
        return await call.room.change(table.id, change)
    if call.channel_id == table.channel_id:  # an interaction has permissions only for its own channel
        await require_access(call)
    async with offering_play(call, table):
        return await call.holding.resume(table, change)
