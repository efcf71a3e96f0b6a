"""Stepping through both sides' play of the deals that the reader has finished."""

from dataclasses import replace
from functools import reduce

from bot.commands.call import Call
from bot.commands.challenge.playing import my_challenge
from bot.commands.registry import click
from bot.commands.review import show_review
from bot.locales import Words
from bot.model.challenge import Challenge, TryId
from bot.model.kind import CHALLENGE
from bot.model.preferences import Preferences
from bot.model.refusal import Refusal
from bot.model.table import Made, Play, Table
from bot.screens.challenge import actions
from bot.screens.challenge.review import LineOfPlay, lines_of, with_lines
from bot.screens.parts import Screen
from bot.screens.review import ReviewStep, review
from engine.game import Move


@click(actions.REVIEW)
async def open_review(call: Call, challenge_id: str) -> None:
    await _review(call, challenge_id, None, 0)


@click(actions.LINE)
async def choose_line(call: Call, challenge_id: str, line: str) -> None:
    await _review(call, challenge_id, line, 0)


@click(actions.MY_STEP)
async def step_in_mine(call: Call, table: Table, _round: int, _button: int, to: int) -> None:
    await _step(call, table, to, theirs=False)


@click(actions.THEIR_STEP)
async def step_in_theirs(call: Call, table: Table, _round: int, _button: int, to: int) -> None:
    await _step(call, table, to, theirs=True)


async def _step(call: Call, table: Table, to: int, theirs: bool) -> None:
    if table.kind is not CHALLENGE:
        raise Refusal("unknown-button")
    at = TryId.read(table.id)
    await _review(call, at.challenge_id, str(LineOfPlay(at.number, theirs)), to)


async def _review(call: Call, challenge_id: str, asked: str | None, step: int) -> None:
    challenge, side = await my_challenge(call, challenge_id)
    seen = challenge.seen_by(side)
    line = next((line for line in lines_of(seen) if asked in (None, str(line))), None)
    if line is None:
        raise Refusal("no-review")
    table = await call.room.get(challenge.table_id(side, line.number))
    if line.theirs:
        table = await _as_the_other_played(call, challenge, table)
    if table.play is None or not 0 <= step <= len(table.play.made):
        raise Refusal("no-review")

    def screen(words: Words, at: ReviewStep, preferences: Preferences) -> Screen:
        at = replace(at, action=actions.THEIR_STEP if line.theirs else actions.MY_STEP)
        return with_lines(words, review(words, at, preferences), seen, line)

    await show_review(call, table, table.play, step, anew=asked is None, screen_of=screen)


async def _as_the_other_played(call: Call, challenge: Challenge, mine: Table) -> Table:
    """The reader's own table, with the other side in their seat and its moves in place of theirs."""
    at = TryId.read(mine.id)
    at = at._replace(side=1 - at.side)
    if not challenge.against_hard:
        return replace(await call.room.get(str(at)), id=mine.id)
    assert mine.play is not None
    start = replace(mine.play, round=mine.setup.game.start(mine.setup.rules, mine.play.deal), made=())
    play = reduce(_after, await call.store.daily.challenge_deals.par_moves(at), start)
    (me,) = mine.people
    return replace(mine.with_player(replace(challenge.players[at.side], seat=me.seat)), play=play)


def _after(play: Play, move: Move) -> Play:
    assert play.round.seat is not None
    made = Made(play.round.seat, move, "computer")
    return replace(play, round=play.round.apply(move), made=(*play.made, made))
