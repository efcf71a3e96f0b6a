"""Stepping through a finished round, and trying it again."""

from collections.abc import Callable
from dataclasses import replace

from bot.commands.call import Call
from bot.commands.registry import click
from bot.locales import Words
from bot.model.preferences import Preferences
from bot.model.refusal import Refusal
from bot.model.table import Play, Table
from bot.screens import actions
from bot.screens.parts import Screen
from bot.screens.review import ReviewStep, review
from bot.tables.coach import own_seat, positions
from bot.tables.retry import next_choice, open_retry, retry_table


@click(actions.REVIEW)
async def open_review(call: Call, table: Table, round_number: int) -> None:
    await show_review(call, table, await _round(call, table, round_number, 0), 0, anew=True)


@click(actions.STEP)
async def step(call: Call, table: Table, round_number: int, _button: int, to: int) -> None:
    await show_review(call, table, await _round(call, table, round_number, to), to)


@click(actions.NEXT_DECISION)
async def next_decision(call: Call, table: Table, round_number: int, after: int) -> None:
    """The next marked decision, or else the next choice, or else the round's end."""
    play = await _round(call, table, round_number, after)
    seat = own_seat(table, play, call.user_id)
    verdicts = None if seat is None else call.coach.known_verdicts(table, play, seat)
    to = next((verdict.index for verdict in verdicts or () if verdict.marked and verdict.index > after), None)
    to = to or next_choice(table, play, call.user_id, after + 1) or len(play.made)
    await show_review(call, table, play, to, anew=True)


@click(actions.RETRY)
async def retry(call: Call, table: Table, round_number: int, step: int) -> None:
    call.reply.leave_clicked()
    play, person = await _round(call, table, round_number, step), await call.seated_as(table.guild_id)
    opened = await open_retry(call.room, call.store.tables, retry_table(table, play, person, step))
    with call.updates.answering(opened.id):
        await call.updates.show_panel(call.reply, opened)


async def show_review(
    call: Call,
    table: Table,
    play: Play,
    step: int,
    anew: bool = False,
    screen_of: Callable[[Words, ReviewStep, Preferences], Screen] = review,
) -> None:
    """Answer with the cards at once, and add the verdicts when they are ready. `anew` asks for a new message."""
    rounds, seat = positions(table, play), own_seat(table, play, call.user_id)
    round, verdicts = rounds[step], () if seat is None else call.coach.known_verdicts(table, play, seat)
    at = ReviewStep(
        table_id=table.id,
        game=table.setup.game,
        scale=table.setup.rules.scale,
        seats=table.seats_in(play.round_number),
        round_number=play.round_number,
        one_deal=table.kind.one_deal,
        step=step,
        steps=len(play.made),
        open_view=round.open_view(),
        next_move=(round.view(round.seat), play.made[step].move) if step < len(play.made) else None,
        seat=seat,
        succeeded=None if seat is None else table.setup.game.succeeded(rounds[-1], seat),
        verdicts=verdicts or (),
        unjudged="working" if verdicts is None else None,
        can_retry=next_choice(table, play, call.user_id, step) is not None,
    )
    preferences = await call.preferences()
    first = screen_of(call.words, at, preferences)

    async def add_verdicts(call: Call) -> None:
        assert seat is not None
        found = await call.coach.verdicts(table, play, seat)
        judged = replace(at, verdicts=found or (), unjudged="busy" if found is None else None)
        await call.reply.revise(first, screen_of(call.words, judged, preferences))

    await (call.reply.send(first, may_replace=True) if anew else call.reply.update(first))
    if at.unjudged:
        call.afterwards = add_verdicts


async def _round(call: Call, table: Table, round_number: int, step: int) -> Play:
    play = await call.store.tables.finished_round(table, round_number)
    if play is None or not 0 <= step <= len(play.made):
        raise Refusal("no-review")
    return play
