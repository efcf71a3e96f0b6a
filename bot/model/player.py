"""A person or a computer at a table."""

from dataclasses import dataclass
from itertools import cycle
from typing import Literal, Self, TypeAlias

from bot.model.names import shortened
from engine.computer import TEMPERAMENTS, Level, Temperament
from engine.game import Seat

Presence: TypeAlias = Literal["here", "away", "left", "waiting", "replaced"]
"""A computer plays for someone `away` (out of time twice) or who has `left`. A latecomer is `waiting`
until the next deal, when whoever had that seat is `replaced`."""

Departure: TypeAlias = Literal["forfeit", "last", "freed", "absent"]
"""A `forfeit` gives last place. The `last` person playing settles the result by leaving. A `freed` seat keeps
its place. Someone invited who was `absent` has no result, even if they come after all."""

COMPUTER_NAMES = ("Otso", "Ilves", "Kettu", "Norppa", "Kurki", "Hirvi", "Susi", "Pöllö")
TEMPERAMENT_OF = dict(zip(COMPUTER_NAMES, cycle(TEMPERAMENTS), strict=False))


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
    """On how many moves in a row the person's time has run out."""
    first_round: int = 1
    last_round: int | None = None
    """The round in which the person left. That round still counts for them."""
    tally_from: int = 1
    """The first round that counts for them again, after they have come back."""
    departure: Departure | None = None
    invited: bool = False
    """Whether the person was seated without asking, as by a rematch, and has not been heard from since."""
    proposal: str | None = None
    """What they ask the others to agree to in this round: `stop`, or a pace."""
    turned_down_by: Seat | None = None
    """Who answered their request to stop by playing on. It is forgotten at their own next move."""

    @classmethod
    def person(cls, user_id: int, name: str) -> Self:
        return cls(user_id=user_id, name=shortened(name))

    @property
    def temperament(self) -> Temperament | None:
        """A named computer's, unless it is `easy`. A table of one given deal does not use it."""
        return TEMPERAMENT_OF.get(self.name) if self.user_id is None and self.level != "easy" else None

    @property
    def is_known(self) -> bool:
        """Whether this is a person who has not been erased."""
        return (self.user_id or 0) > 0

    @property
    def playing(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.user_id is not None and self.presence == "here"

    @property
    def vacant(self) -> bool:
        """Whether a latecomer may have this seat. An erased person's stays shut, or joining could name them again."""
        return self.user_id is None or self.may_return

    @property
    def may_return(self) -> bool:
        """Whether the person has left, and still exists to come back."""
        return self.presence == "left" and self.is_known

    @property
    def latecomer(self) -> bool:
        return self.first_round > 1

    @property
    def contender(self) -> bool:
        """Whether the seat's place in the match goes on this person's record."""
        return (
            self.user_id is not None and self.presence != "waiting" and not (self.latecomer or self.invited)
        )

    @property
    def no_show(self) -> bool:
        """Whether the person was invited, and a computer took over before they were heard from."""
        return self.invited and not self.playing

    def scores_round(self, number: int) -> bool:
        """Whether that round, ending now, goes on this person's tally."""
        return not self.invited and self.tally_from <= number and self.last_round in (None, number)
