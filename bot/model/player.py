"""A person or a computer at a table."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from bot.model.limits import NAME_LENGTH
from engine.computer import Level
from engine.game import Seat

Presence: TypeAlias = Literal["here", "away", "left", "waiting", "replaced"]
"""A computer plays for someone `away` (out of time twice) or who has `left`. A latecomer is `waiting`
until the next deal, when whoever had that seat is `replaced`."""

COMPUTER_NAMES = ("Otso", "Ilves", "Kettu", "Norppa", "Kurki", "Hirvi", "Susi", "Pöllö")
_JOINER = "\u200d"  # holds some emoji together


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    name: str
    """Empty for someone who has been erased."""
    user_id: int | None = None
    """None for a computer."""
    level: Level = "normal"
    """How well a computer plays this seat."""
    seat: Seat = 0
    presence: Presence = "here"
    missed: int = 0
    """Moves in a row on which time ran out."""
    first_round: int = 1
    last_round: int | None = None
    """The round in which the person left. That round still counts for them."""

    @classmethod
    def person(cls, user_id: int, name: str) -> Self:
        # Line breaks and direction marks would rearrange the text around the name.
        kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
        name = " ".join("".join(kept).split()) or "?"
        if len(name) > NAME_LENGTH:
            name = name[: NAME_LENGTH - 1] + "…"
        return cls(user_id=user_id, name=name)

    @property
    def playing(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.user_id is not None and self.presence == "here"

    @property
    def vacant(self) -> bool:
        """Whether a latecomer may have this seat."""
        return self.user_id is None or self.presence == "left"

    @property
    def latecomer(self) -> bool:
        return self.first_round > 1
