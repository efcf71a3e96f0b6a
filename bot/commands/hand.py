"""Taking a seat, and all that is done from the hand panel."""

from collections.abc import Callable

from bot.commands.call import Call
from bot.commands.registry import click, subcommand
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.panel import Aside
from bot.tables import play, seating
from bot.tables.play import StaleMove
from engine.game import AnyGame, Move


@click("join")
async def join(call: Call, table: Table) -> None:
    joined = await _sit(call, table, lambda table: seating.join(table, call.person))
    if joined.version == table.version:  # a double click, or a lobby that is out of date
        call.courier.refresh(joined)
    await call.courier.show_panel(call.reply, joined)


@subcommand("hand")
async def hand_command(call: Call, game: AnyGame) -> None:
    table = await call.my_table(game)
    with call.courier.answering(table.id):
        await hand(call, table)


@click("hand")
async def hand(call: Call, table: Table) -> None:
    player = table.player(call.user_id)
    was_away = player is not None and player.presence == "away"
    await _show(call, await _back_if_away(call, table), "note-back" if was_away else None)


@click("move")
async def move(call: Call, table: Table, number: int, move: Move) -> None:
    table = await _back_if_away(call, table)
    try:
        table = await call.room.change_if_open(
            table.id, lambda now: play.person_moves(now, call.user_id, number, move)
        )
    except StaleMove:
        return await _stale(call, table)
    return await _show(call, table)


@click("pick")
async def pick(call: Call, table: Table, number: int, _select: int, picked: Move) -> None:
    await move(call, table, number, picked)


@click("confirm")
async def confirm(call: Call, table: Table, number: int, move: Move) -> None:
    table = await _back_if_away(call, table)
    if not play.is_turn_of(table, call.user_id, number):
        return await _stale(call, table)
    return await call.courier.show_panel(call.reply, table, Aside(number, confirming=move))


@click("hint")
async def hint(call: Call, table: Table, number: int) -> None:
    if not table.offers_hints:
        raise Refusal("no-hints")
    table = await _back_if_away(call, table)
    if table.play is None or not play.is_turn_of(table, call.user_id, number):
        return await _stale(call, table)
    game, view = table.setup.game, table.play.round.view(table.play.round.seat)
    best = await call.room.thinkers.move(game, view, "hard", seed=number)
    aside = Aside(number, hint=(best, game.reason(view, best)))
    return await call.courier.show_panel(call.reply, await call.room.get(table.id), aside)


async def _show(call: Call, table: Table, note: str | None = None) -> None:
    player = table.player(call.user_id)
    if player is None or player.presence == "replaced":
        raise Refusal("closed" if table.closed else "seat-taken" if player else "not-seated")
    await call.courier.show_panel(call.reply, table, Aside(table.moves, note))


async def _stale(call: Call, table: Table) -> None:
    await _show(call, await call.room.get(table.id), "note-stale")


async def _back_if_away(call: Call, table: Table) -> Table:
    if table.closed or seating.come_back(table, call.user_id) is table:
        return table
    return await _sit(call, table, lambda table: seating.come_back(table, call.user_id))


async def _sit(call: Call, table: Table, change: Callable[[Table], Table]) -> Table:
    """A change that may end a pause, for which the table needs its channel back."""
    if table.paused and not change(table).paused:
        if call.channel_id == table.channel_id:
            call.require_permissions()
        await call.room.make_way(table.channel_id, call.user_id)
        if await call.store.tables.holding(table.channel_id) not in (None, table.id):
            raise Refusal("channel-taken")
    return await call.room.change(table.id, change)
