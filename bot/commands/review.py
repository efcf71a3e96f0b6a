"""Stepping through a finished round."""

from bot.commands.call import Call
from bot.commands.registry import click
from bot.model.refusal import Refusal
from bot.model.table import Table
from bot.screens.parts import Screen
from bot.screens.review import ReviewStep, review
from bot.tables.coach import positions


@click("review")
async def open_review(call: Call, table: Table, round_number: int) -> None:
    await call.reply.send(await _step(call, table, round_number, 0), may_replace=True)


@click("step")
async def step(call: Call, table: Table, round_number: int, _button: int, to: int) -> None:
    await call.reply.update(await _step(call, table, round_number, to))


async def _step(call: Call, table: Table, round_number: int, step: int) -> Screen:
    play = await call.store.tables.finished_round(table, round_number)
    if play is None or not 0 <= step <= len(play.made):
        raise Refusal("no-review")
    seats, round = table.seats_in(round_number), positions(table, play)[step]
    moved = {made.seat for made in play.made if made.maker == "person"}
    seat = next((one.seat for one in seats if one.user_id == call.user_id and one.seat in moved), None)
    mistakes = None if seat is None else await call.coach.mistakes(table, play, seat)
    at = ReviewStep(
        table_id=table.id,
        game=table.setup.game,
        seats=seats,
        round_number=round_number,
        step=step,
        steps=len(play.made),
        open_view=round.open_view(),
        next_move=(round.view(round.seat), play.made[step].move) if step < len(play.made) else None,
        mistakes=mistakes,
        judged=seat is None or mistakes is not None,
    )
    return review(call.words, at, await call.preferences())
