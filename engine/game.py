"""The interface that every game meets. Matches, storage, clocks and search are written against it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

from engine.cards import Card, Cards

__all__ = [
    "AnyGame",
    "Deal",
    "Game",
    "IllegalMove",
    "ImpossibleDeal",
    "Length",
    "Move",
    "Preset",
    "Reason",
    "Round",
    "Rules",
    "Seat",
    "View",
]

Seat: TypeAlias = int
Move: TypeAlias = str
"""As records write it: `play 7C`, `bid 7 clubs`, `pass`."""
OptionValue: TypeAlias = str | int | bool


class IllegalMove(ValueError):
    """The move is not among the legal ones."""


class ImpossibleDeal(ValueError):
    """These hands and this stock cannot come from a deal of the game."""


class Rules(BaseModel):
    """A game's house rules: one field to an option."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]]
    """Every value of every option."""

    def in_force(self, players: int | None = None) -> dict[str, OptionValue]:
        """The options that make a difference beside the others, at a table of this size if it is known."""
        return self.model_dump()

    @property
    @abstractmethod
    def scale(self) -> str:
        """What a point means. Scores can be added up only within one scale."""


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: Seat
    hands: tuple[Cards, ...]
    stock: tuple[Card, ...] = ()
    """Top card first."""


@dataclass(frozen=True, slots=True)
class Length:
    """How long a match lasts. With neither field set, the game's usual number of rounds."""

    rounds: int | None = None
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Preset:
    rules: Rules
    length: Length = Length()


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good, as a code that has a text in every language, and the card that it speaks of."""

    code: str
    card: Card = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What one seat, or a spectator, has seen of a round. Each game adds its own fields."""

    viewer: Seat | None
    dealer: Seat
    seat: Seat | None
    """The seat to act; None once the round is over."""
    hand: Cards
    legal: tuple[Move, ...]
    """Empty unless the viewer is to act."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    hands: tuple[Cards, ...] | None
    """Everyone's cards, once the round is over or in an open view."""
    scores: tuple[int, ...] | None
    places: tuple[int, ...] | None
    """Each seat's place in the finished round, from 1. Equals share a place."""

    @property
    def players(self) -> int:
        return len(self.counts)


V = TypeVar("V", bound=View)
V_co = TypeVar("V_co", bound=View, covariant=True)
R = TypeVar("R", bound=Rules)


class Round(Protocol[V_co]):
    """One round as an immutable value. It knows every card, so it never leaves the engine and the tables."""

    @property
    def seat(self) -> Seat | None:
        """The seat to act; None once the round is over."""

    @property
    def legal(self) -> tuple[Move, ...]:
        """The moves open to that seat; none once the round is over."""

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    @property
    def face_up(self) -> Cards:
        """The cards outside the hands that everyone has seen."""

    @property
    def face_down(self) -> Cards:
        """All other cards outside the hands."""

    @property
    def scores(self) -> tuple[int, ...] | None: ...

    @property
    def places(self) -> tuple[int, ...] | None: ...

    @property
    def void(self) -> bool:
        """Whether the round ended without being played, so that the same dealer deals again."""

    def apply(self, move: Move) -> Self:
        """The round after the move. Raises `IllegalMove`."""

    def view(self, viewer: Seat | None) -> V_co: ...

    def open_view(self) -> V_co:
        """A spectator's view with all hands and gifts shown, for reviewing a finished round."""


PlayOut: TypeAlias = Callable[[Sequence[Any]], Sequence[tuple[Round[Any], int]]]
"""Plays out the rounds that several moves make of one redeal, all with the same players."""


class Game(ABC, Generic[R, V]):
    name: ClassVar[str]
    players: ClassVar[range]
    deck: ClassVar[Cards]
    lowest_wins: ClassVar[bool]
    """Whether scores are penalties."""
    has_target: ClassVar[bool]
    """Whether a match can be played to a target score."""
    presets: ClassVar[Mapping[str, Preset]]
    """The first is the default."""
    rules: type[R]
    search_work: ClassVar[int] = 60_000
    """How many moves of play-outs take about half a second."""

    @abstractmethod
    def usual_rounds(self, players: int) -> int: ...

    @abstractmethod
    def deal(self, players: int, dealer: Seat, rng: Random) -> Deal: ...

    @abstractmethod
    def start(self, rules: R, deal: Deal) -> Round[V]:
        """The round before its first move. Raises `ImpossibleDeal`."""

    @abstractmethod
    def redeal(self, view: V, rng: Random) -> Round[V]:
        """A round that gives this same view, with the unseen cards dealt anew in keeping with it."""

    @abstractmethod
    def automatic(self, view: V) -> Move | None:
        """The move to make for the person to act, where making it tells nobody anything."""

    @abstractmethod
    def lone_card(self, view: V) -> Move | None:
        """The viewer's only legal move, if that is to play a card."""

    @abstractmethod
    def easy(self, view: V, rng: Random) -> Move:
        """A beginner's move."""

    @abstractmethod
    def normal(self, view: V, rng: Random) -> Move:
        """A good move, found at once."""

    @abstractmethod
    def quick_move(self, round: Any, rng: Random) -> Move:
        """The move for a play-out of a redealt round. It reads only what the seat to act could know."""

    @abstractmethod
    def reason(self, view: V, move: Move) -> Reason:
        """What speaks for the move."""

    def redeals(self, view: V, rng: Random) -> Iterator[Round[V]]:
        """One `redeal` after another. A game can override this to study the view only once."""
        while True:
            yield self.redeal(view, rng)

    def play_out(self, round: Any, rng: Random) -> tuple[Round[V], int]:
        """The round played to its end with `quick_move`, and how many moves that took."""
        moves = 0
        while round.seat is not None:
            round = round.apply(self.quick_move(round, rng))
            moves += 1
        return round, moves

    def play_outs(self, view: V, rng: Random) -> PlayOut:
        """How to play this view's redeals out. A game can override this to imitate the players."""
        return lambda rounds: [self.play_out(round, rng) for round in rounds]

    def gain(self, finished: Any, seat: Seat) -> float:
        """The seat's score, signed so that more is better."""
        score: int = finished.scores[seat]
        return -score if self.lowest_wins else score

    def worth(self, finished: Any, seat: Seat) -> float:
        """What the search tries to get more of."""
        return self.gain(finished, seat)

    def favourite(self, view: V, rng: Random) -> Move:
        """The move that the search keeps to unless it finds a better one."""
        return self.normal(view, rng)

    def candidates(self, view: V) -> tuple[Move, ...]:
        """The legal moves that are worth searching."""
        return view.legal


AnyGame: TypeAlias = Game[Any, Any]


def places_of(totals: tuple[int, ...], lowest_wins: bool) -> tuple[int, ...]:
    """Each total's place, from 1. Equal totals share a place."""
    sign = 1 if lowest_wins else -1
    return tuple(1 + sum(sign * other < sign * total for other in totals) for total in totals)
