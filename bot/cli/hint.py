"""`ristiseiska hint`: a computer player's move at the end of each record."""

from typing import Annotated

import typer

from bot.cli.records import File, answer_each
from engine.computer import Level, choose
from engine.record import BadRecord, Record


def hint(
    file: File,
    level: Annotated[Level, typer.Option(help="Which computer player to ask.")] = "normal",
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same move.")] = 0,
) -> None:
    """Print a move for the seat to act in each record."""

    def move(record: Record) -> str:
        round = record.replay()[-1]
        if round.seat is None:
            raise BadRecord("the round is over, so there is no move to make")
        return choose(record.game, round.view(round.seat), level, seed)

    answer_each(file, move, "error: {}".format)
