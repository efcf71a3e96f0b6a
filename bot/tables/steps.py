"""What the bot will do at a table by itself, and when, if nobody acts first."""

from typing import Literal, NamedTuple

from bot.model import limits
from bot.model.setup import SECONDS_A_MOVE
from bot.model.table import Table
from bot.tables import lobby
from engine.game import Move


class Step(NamedTuple):
    kind: Literal["expire", "deal", "automatic", "computer", "clock"]
    due: float
    move: Move | None = None
    """The automatic move."""


def next_step(table: Table, pause: float, lone_card: bool) -> Step | None:
    """`lone_card` is whether the person to act wants such a card played for them."""
    if table.closed:
        return None
    if table.play is None:
        return Step("expire", table.since + lobby.lifetime(table))
    if table.paused:
        return Step("expire", table.since + limits.PAUSED_LIFETIME)
    player = table.to_act
    if player is None:
        return Step(
            "deal", table.since + pause * (1 if table.play.round.void else limits.PAUSES_BETWEEN_ROUNDS)
        )
    if not player.playing:
        return Step("computer", table.since + pause)
    game, view = table.setup.game, table.play.round.view(player.seat)
    if move := game.automatic(view) or (game.lone_card(view) if lone_card else None):
        return Step("automatic", table.since + pause, move)
    return Step("clock", deadline(table))


def deadline(table: Table) -> float:
    return table.since + SECONDS_A_MOVE[table.setup.pace]


def wait_begins_anew(before: Table, after: Table) -> bool:
    def waiting_for(table: Table) -> object:
        playing = table.to_act and table.to_act.playing
        return table.status, table.moves, table.play and table.play.number, table.setup.pace, playing

    return after.status == "lobby" or waiting_for(before) != waiting_for(after)
