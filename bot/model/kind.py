"""What sort of table it is: its kind, which says what it allows and never changes, and its status, which does."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from bot.model.refusal import Refusal

Status: TypeAlias = Literal["lobby", "playing", "paused", "blocked", "finished", "stopped", "expired"]
"""A `blocked` table is paused because the bot cannot post in its channel."""
STATUSES: tuple[Status, ...] = get_args(Status)
PAUSED: tuple[Status, ...] = ("paused", "blocked")
CLOSED: tuple[Status, ...] = ("finished", "stopped", "expired")

Ability: TypeAlias = Literal[
    "join", "leave", "options", "host", "stop", "rematch", "share", "hint", "retry", "discard"
]
"""What only some kinds allow. `host` covers the host's powers, such as setting the pace. A table at
which nothing is at stake has `discard`: its player may close it at any time."""


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    allows: tuple[Ability, ...]
    refusal: str = "unknown-button"
    """The code with which everything else is refused."""
    private: bool = False
    """The table is one person's, and has no message in the channel."""
    one_deal: bool = False
    """The table plays one given deal, which is on no ordinary board. The same moves always get the same replies."""
    fixed_seats: bool = False
    """Nobody can join late, and whoever leaves forfeits for good."""
    waits: bool = True
    """The table pauses when nobody is playing, and runs no clock for someone who is alone."""

    def require(self, ability: Ability) -> None:
        if ability not in self.allows:
            raise Refusal(self.refusal)


SHARED = Kind("shared", ("join", "leave", "options", "host", "stop", "rematch", "share", "hint", "retry"))
TOURNAMENT = Kind(
    "tournament",
    ("join", "leave", "options", "share", "hint", "retry"),
    refusal="tournament-table",
    fixed_seats=True,
    waits=False,
)
PRIVATE_MATCH = Kind("match", ("options", "stop", "share", "hint", "retry"), private=True)
DAILY = Kind("daily", (), private=True, one_deal=True)
CHALLENGE = Kind("challenge", (), private=True, one_deal=True)
LESSON = Kind("lesson", ("hint", "retry", "discard"), private=True, one_deal=True)
RETRY = Kind("retry", ("hint", "retry", "discard"), private=True, one_deal=True)

Purpose: TypeAlias = Literal["match", "daily", "challenge", "lesson", "retry"]
"""The name under which a private table's kind is stored."""
PRIVATE_KINDS = {kind.name: kind for kind in (PRIVATE_MATCH, DAILY, CHALLENGE, LESSON, RETRY)}
