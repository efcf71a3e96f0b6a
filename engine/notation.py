"""Cards and moves as people type them: `7c`, `7♣` and ` 7 C ` all mean `7C`."""

import re
import unicodedata

from engine.cards import BY_NAME, SUITS, Card
from engine.game import Move

__all__ = ["read_card", "read_move"]

# The variation selectors come with suit signs copied as emoji, and the zero-width marks with pasted text.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")


def plain(text: str) -> str:
    """In lower case, with suits as letters and single spaces between words."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().split())


def read_card(text: str) -> Card | None:
    return BY_NAME.get(text) or BY_NAME.get(re.sub(r" (?=[CDHS]$)", "", plain(text).upper()))


def read_move(text: str) -> Move:
    """The move as the engine writes it. Whether there is such a move is for the round to say."""
    words = plain(text)
    verb, _, rest = words.partition(" ")
    if read_card(rest) or rest.upper() in SUITS:
        return f"{verb} {rest.upper().replace(' ', '')}"
    return words
