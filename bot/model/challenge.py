"""A challenge: two sides play the same deals apart, and whoever takes more of them wins."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from bot.model.daily import ScoreVerdict, verdict
from bot.model.limits import DAY
from bot.model.player import COMPUTER_NAMES, Player
from bot.model.setup import Setup
from engine.game import AnyGame

DEALS = 5
NUMBERS = range(1, DEALS + 1)
LASTS = 3 * DAY
MOST_OPEN = 3
"""How many open challenges one member may have begun on a server. Being challenged does not count."""
HARD = Player(name=COMPUTER_NAMES[-1], level="hard")

Side: TypeAlias = int
CHALLENGER, OPPONENT = SIDES = (0, 1)
ChallengeEnding: TypeAlias = Literal["played", "declined", "unanswered", "called-off", "unplayed"]
"""An accepted challenge ends as `played`, or as `unplayed` if nobody finished a deal. Only `played` has a result."""


class TryId(NamedTuple):
    """Whose play of which deal a table is. Written out, it is the table's id."""

    challenge_id: str
    side: Side
    number: int

    @classmethod
    def read(cls, table_id: str) -> "TryId":
        challenge_id, side, number = table_id.split("-")
        return cls(challenge_id, int(side), int(number))

    def __str__(self) -> str:
        return "-".join(map(str, self))


class Try(NamedTuple):
    score: int | None = None
    closed_at: float | None = None


class WinsAndLosses(NamedTuple):
    """How many deals, or challenges, someone has won, drawn and lost."""

    won: int
    drawn: int
    lost: int


class DealSeen(NamedTuple):
    number: int
    mine: int | None
    theirs: int | None
    """None until both have finished the deal, since even a score says much about the cards."""
    verdict: ScoreVerdict | None
    """None while the deal is undecided."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeSeen:
    """All that one side may know of a challenge."""

    id: str
    game: AnyGame
    other: Player
    deals: tuple[DealSeen, ...]
    ending: ChallengeEnding | None
    accepted: bool
    has_deals_left: bool

    @property
    def other_is_erased(self) -> bool:
        return self.other != HARD and not self.other.is_known

    @property
    def tally(self) -> WinsAndLosses:
        verdicts = [deal.verdict for deal in self.deals]
        return WinsAndLosses(verdicts.count("better"), verdicts.count("level"), verdicts.count("worse"))


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    id: str
    guild_id: int
    channel_id: int
    setup: Setup
    players: tuple[Player, Player]
    since: float
    """When it began, on the tables' clock."""
    ending: ChallengeEnding | None
    tries: Mapping[tuple[Side, int], Try]
    """The deals that each side has begun, by their numbers. Those of `HARD` appear once it has finished them."""

    @property
    def against_hard(self) -> bool:
        return self.players[OPPONENT] == HARD

    @property
    def accepted(self) -> bool:
        return self.against_hard or (OPPONENT, 1) in self.tries

    @property
    def unplayed(self) -> bool:
        """Whether neither side has finished a deal. `HARD` is taken to finish every one."""
        return not self.against_hard and all(one.score is None for one in self.tries.values())

    @property
    def awaits_hard(self) -> bool:
        scores = [(self.score(CHALLENGER, number), self.score(OPPONENT, number)) for number in NUMBERS]
        return self.against_hard and any(mine is not None and par is None for mine, par in scores)

    @property
    def last_to_finish(self) -> Side | None:
        """The side whose own move ended the challenge, if one did."""
        if any(self.score(side, DEALS) is None for side in SIDES):
            return None
        return max(SIDES, key=lambda side: self.tries[side, DEALS].closed_at or 0)

    def side_of(self, user_id: int) -> Side | None:
        return next((side for side in SIDES if self.players[side].user_id == user_id), None)

    def table_id(self, side: Side, number: int) -> str:
        return str(TryId(self.id, side, number))

    def tables_of(self, side: Side) -> list[str]:
        """The tables that the side has opened, in their order. A computer needs none."""
        numbers = () if self.players[side] == HARD else NUMBERS
        return [self.table_id(side, number) for number in numbers if (side, number) in self.tries]

    def score(self, side: Side, number: int) -> int | None:
        return self.tries.get((side, number), Try()).score

    def next_deal(self, side: Side) -> int | None:
        """None once the side has no more to play at a table. Someone who has been erased has none."""
        if self.ending or not self.players[side].is_known:
            return None
        return next((one for one in NUMBERS if self.tries.get((side, one), Try()).closed_at is None), None)

    def seen_by(self, side: Side) -> ChallengeSeen:
        return ChallengeSeen(
            id=self.id,
            game=self.setup.game,
            other=self.players[1 - side],
            deals=tuple(self._deal_seen_by(side, number) for number in NUMBERS),
            ending=self.ending,
            accepted=self.accepted,
            has_deals_left=self.next_deal(side) is not None,
        )

    def _deal_seen_by(self, side: Side, number: int) -> DealSeen:
        """In the end, a deal that only one has finished goes to that one, so giving up never pays."""
        mine, theirs = self.score(side, number), self.score(1 - side, number)
        if mine is not None and theirs is not None:
            return DealSeen(number, mine, theirs, verdict(self.setup.game, mine, theirs))
        if self.ending != "played":
            return DealSeen(number, mine, None, None)
        if mine is not None:
            return DealSeen(number, mine, None, "better")
        return DealSeen(number, None, None, "worse" if theirs is not None or self.against_hard else "level")
