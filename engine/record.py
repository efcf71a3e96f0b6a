"""The record: one round as one JSON object, with its rules, its deal and its moves."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.cards import Card, each, name, together
from engine.game import AnyGame, Deal, ImpossibleDeal, Move, Rules, View
from engine.games import GAMES
from engine.notation import plain, read_card, read_move
from engine.round import Round

__all__ = ["BadRecord", "Record", "read", "write"]

VERSION = 1
EXPECTED = {
    "game": f"one of {', '.join(GAMES)}",
    "rules": "an object of options",
    "dealer": "a seat number such as 0, with no quotes or decimals",
    "hands": "a list of cards for each seat",
    "stock": "a list of cards",
    "moves": "a list of moves",
}


class BadRecord(ValueError):
    """The record cannot be played. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Record:
    game: AnyGame
    rules: Rules
    deal: Deal
    moves: tuple[Move, ...]

    def replay(self) -> list[Round[View]]:
        """The round before each move, and after the last. Raises `BadRecord`."""
        try:
            rounds = [self.game.start(self.rules, self.deal)]
        except ImpossibleDeal as error:
            raise BadRecord(f"impossible deal: {error}") from None
        for number, move in enumerate(self.moves, 1):
            round = rounds[-1]
            if move not in round.legal:
                why = f"is not legal: seat {round.seat} can {', '.join(round.legal)}"
                late = "comes after the end of the round"
                raise BadRecord(f"move {number}, {quoted(move)}, {why if round.legal else late}")
            rounds.append(round.apply(move))
        return rounds


def write(game: AnyGame, rules: Rules, deal: Deal, moves: Iterable[Move]) -> dict[str, Any]:
    """The record, ready for `json.dumps`."""
    return {
        "version": VERSION,
        "game": game.name,
        "rules": rules.model_dump(exclude=set(rules.dealing_options)),
        "dealer": deal.dealer,
        "hands": [[name(card) for card in each(hand)] for hand in deal.hands],
        "stock": [name(card) for card in deal.stock],
        "moves": list(moves),
    }


class _Fields(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")

    game: str
    rules: dict[str, Any] | None = None
    dealer: int
    hands: list[list[str]]
    stock: list[str] | None = None
    moves: list[str] | None = None


def read(data: object) -> Record:
    """The record in parsed JSON. Raises `BadRecord`; the deal and the moves are checked by `replay`."""
    if isinstance(data, list):
        raise BadRecord("a record must be a JSON object, not a list: write one record a line")
    if not isinstance(data, dict):
        raise BadRecord(f"a record must be a JSON object, not {quoted(data)}")
    try:
        fields = _Fields.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        found = "is missing" if fault["type"] == "missing" else f"cannot hold {quoted(fault['input'])}"
        raise BadRecord(f'"{key}" {found}: it must be {EXPECTED[key]}') from None
    game = GAMES.get(plain(fields.game))
    if game is None:
        raise BadRecord(f"unknown game {quoted(fields.game)}: it must be {EXPECTED['game']}")
    hands = tuple(
        together(_cards(hand, f"the hand of seat {seat}")) for seat, hand in enumerate(fields.hands)
    )
    deal = Deal(fields.dealer, hands, _cards(fields.stock or (), "the stock"))
    return Record(game, _rules(game, fields.rules or {}), deal, tuple(map(read_move, fields.moves or ())))


def _cards(names: Iterable[str], where: str) -> tuple[Card, ...]:
    cards: list[Card] = []
    for text in names:
        card = read_card(text)
        if card is None:
            raise BadRecord(f"{quoted(text)} in {where} is not a card: write rank then suit, as in 10H")
        if card in cards:
            raise BadRecord(f"{name(card)} is in {where} twice")
        cards.append(card)
    return tuple(cards)


def _rules(game: AnyGame, options: Mapping[str, object]) -> Rules:
    model: type[Rules] = game.rules
    for option in options:
        if option not in model.choices:
            raise BadRecord(f"unknown option {quoted(option)}: {game.name} has {', '.join(model.choices)}")
    try:
        return model(
            **{key: plain(to) if isinstance(to, str) else to for key, to in options.items()}
        ).of_play()
    except ValidationError as error:
        option = str(error.errors()[0]["loc"][0])
        values = [json.dumps(value) for value in model.choices[option]]
        allowed = f"{values[0]} to {values[-1]}" if values[0].isdigit() else " or ".join(values)
        raise BadRecord(f'option "{option}" must be {allowed}, not {quoted(options[option])}') from None


def quoted(value: object) -> str:
    """Short and on one line, with nothing in it that a terminal would obey."""
    text = json.dumps(value, ensure_ascii=False)
    short = text if len(text) <= 40 else text[:37] + "..."
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)
