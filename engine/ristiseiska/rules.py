"""Ristiseiska's house rules."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from pydantic import Field

from engine.rules import OptionValue, Rules

__all__ = ["RistiseiskaRules"]


class RistiseiskaRules(Rules):
    opening: Literal["six_and_eight", "six_only"] = "six_and_eight"
    runs: bool = False
    giver_search: Literal["all", "two"] = "all"
    when_stuck: Literal["ask", "pantti", "both"] = "ask"
    must_play: Literal["enforced", "honour"] = "enforced"
    ending: Literal["first_out", "last_loses"] = "first_out"
    scoring: Literal["cards", "ranks", "ranks_ace_high"] = "cards"
    pantti_points: int = Field(default=1, ge=1, le=50)

    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {
        "opening": ("six_and_eight", "six_only"),
        "runs": (False, True),
        "when_stuck": ("ask", "pantti", "both"),
        "giver_search": ("all", "two"),
        "must_play": ("enforced", "honour"),
        "ending": ("first_out", "last_loses"),
        "scoring": ("cards", "ranks", "ranks_ace_high"),
        "pantti_points": tuple(range(1, 51)),
    }

    @property
    def has_pantti(self) -> bool:
        return self.when_stuck != "ask"

    def has_givers(self, players: int | None) -> bool:
        return self.when_stuck != "pantti" and players != 2

    def in_force(self, players: int | None = None) -> dict[str, OptionValue]:
        idle = set()
        if not self.has_givers(players):
            idle |= {"giver_search", "must_play"}
        if not self.has_pantti:
            idle |= {"pantti_points"}
        if self.ending == "last_loses":
            idle |= {"scoring", "pantti_points"}
        return {option: getattr(self, option) for option in self.choices if option not in idle}

    @property
    def scale(self) -> str:
        return self.ending if self.ending == "last_loses" else self.scoring
