"""A Matkalippu bid or contract, drawn as the travel ticket that the game is named after."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.pictures.deck import Cut, back_painting, ink
from bot.pictures.palette import BLACK, GOLD, PAPER, Sprite, sprite
from bot.pictures.shapes import figures, paint, painted, rounded, sign

WIDTH, HEIGHT = 148, 92
TICKET = Cut(WIDTH, HEIGHT, 0)
_LITTLE = Cut(36, 50, 0)


class Ticket(NamedTuple):
    tricks: int
    trump: str
    """A suit's letter, or until that is known the kind of bid that will settle it."""


@lru_cache(maxsize=64)
def ticket(bid: Ticket, four_colour: bool) -> Sprite:
    paper = rounded(WIDTH, HEIGHT, TICKET.radius).copy()
    for x in (-8, WIDTH - 8):
        paper.paste(0, (x, HEIGHT // 2 - 8), rounded(16, 16, 8))
    painting = paint(painted(paper, PAPER), rounded(WIDTH - 22, HEIGHT - 14, 6, 3), GOLD)
    paint(painting, figures(str(bid.tricks), 52), BLACK, (44, HEIGHT // 2))
    _paint_trump(painting, bid.trump, four_colour, 100, HEIGHT // 2)
    return sprite(painting)


def _paint_trump(painting: Image.Image, trump: str, four_colour: bool, x: int, y: int) -> None:
    left, top = x - _LITTLE.width // 2, y - _LITTLE.height // 2
    match trump:
        case "own":
            for suit, right, down in (("C", -1, -1), ("D", 1, -1), ("H", -1, 1), ("S", 1, 1)):
                paint(painting, sign(suit, 26), ink(suit, four_colour), (x + 14 * right, y + 14 * down))
        case "stock":
            for shift in (7, 0, -7):
                painting.alpha_composite(back_painting(_LITTLE), (left + shift, top + shift))
        case "turned":
            painting.alpha_composite(back_painting(_LITTLE), (left + 9, top + 7))
            card = _LITTLE.width, _LITTLE.height, 4
            paint(painting, rounded(*card), PAPER, (x - 7, y - 6))
            paint(painting, rounded(*card, 2), BLACK, (x - 7, y - 6))
            paint(painting, figures("?", 30), BLACK, (x - 7, y - 6))
        case _:
            paint(painting, sign(trump, 54), ink(trump, four_colour), (x, y))
