"""What a played deal pays."""

from dataclasses import dataclass

from engine.matkalippu.bids import Bid
from engine.matkalippu.rules import MatkalippuRules

TABLE_OVERTRICKS = {7: 2, 8: 4, 9: 8}


@dataclass(frozen=True, slots=True)
class Payment:
    """The sum in its parts, so that it can be shown."""

    bid: Bid
    tricks: int
    doubling: int
    """1, 2 if doubled, or 4 if redoubled."""
    in_a_row: bool
    """Whether the declarer took as many tricks in a row as were bid."""
    overtrick_chips: int

    @property
    def made(self) -> bool:
        return self.tricks >= self.bid.tricks

    @property
    def chips(self) -> int:
        """What each other player pays the declarer, or collects if the contract failed."""
        return self.bid.stake * self.doubling * (2 if self.in_a_row else 1) + self.overtrick_chips


def settle(rules: MatkalippuRules, bid: Bid, doubling: int, tricks: int, longest_run: int) -> Payment:
    overtricks = range(bid.tricks + 1, tricks + 1)
    chips = sum(TABLE_OVERTRICKS[nth] if rules.overtricks == "table" else bid.stake for nth in overtricks)
    return Payment(bid, tricks, doubling, in_a_row=longest_run >= bid.tricks, overtrick_chips=chips)
