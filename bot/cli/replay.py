"""`ristiseiska replay`: records played through the engine."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from bot.cli.records import File, answer_each
from engine.cards import Card, each, name
from engine.record import Record


def replay(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a record.")] = False,
) -> None:
    """Play records through the engine, and tell what happened."""
    if as_json:
        answer_each(file, _steps, lambda why: json.dumps({"error": why}))
    else:
        answer_each(file, lambda record: "\n".join(_account(record)) + "\n", "error: {}\n".format)


def _steps(record: Record) -> str:
    *before, end = record.replay()
    steps = [{"seat": round.seat, "legal": round.legal} for round in before]
    return json.dumps({"steps": steps, "scores": end.scores})


def _account(record: Record) -> Iterator[str]:
    *before, end = record.replay()
    deal = record.deal
    in_force = record.rules.in_force(len(deal.hands))
    options = {
        option: value for option, value in in_force.items() if option not in record.rules.dealing_options
    }
    yield f"{record.game.name.title()}, {len(deal.hands)} players, seat {deal.dealer} deals"
    yield "Rules: " + ", ".join(f"{option}={value}".lower() for option, value in options.items())
    for seat, hand in enumerate(deal.hands):
        yield f"Seat {seat}: {_names(each(hand)) or 'sits out'}"
    if deal.stock:
        yield f"Stock: {_names(deal.stock)}"
    for number, (round, move) in enumerate(zip(before, record.moves, strict=True), 1):
        yield f"{number:4}. seat {round.seat}: {move}"
    if end.scores is None:
        yield f"Unfinished: seat {end.seat} can {', '.join(end.legal)}"
    else:
        scores = ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(end.scores))
        yield f"Scores ({'lowest' if record.game.lowest_wins else 'highest'} wins): {scores}"


def _names(cards: Iterable[Card]) -> str:
    return " ".join(map(name, cards))
