"""What differs between games on a screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.locales import Words
from bot.model.player import Player
from bot.pictures.picture import Picture
from bot.screens.parts import Style
from bot.screens.writing import label_name, name_of
from engine import cards
from engine.cards import Card, Cards
from engine.game import Move, Seat, View

V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class Choice:
    """A legal move as it is offered."""

    move: Move
    label: str
    style: Style = "primary"
    group: str | None = None
    """Names the select that holds it when there are too many moves for buttons."""
    description: str | None = None
    warning: str | None = None
    """Shown first, so that the move takes a second click."""


class Face(ABC, Generic[V]):
    """One view, told in one language."""

    most_buttons = 24

    def __init__(self, words: Words, seats: Sequence[Player], view: V) -> None:
        self.words = words
        self.view = view
        self.names = [name_of(words, player) for player in seats]
        self._seats = seats

    def label_name(self, seat: Seat) -> str:
        return label_name(self.words, self._seats[seat])

    @staticmethod
    @abstractmethod
    def score(words: Words, points: int) -> str:
        """A score or a total with its unit."""

    @abstractmethod
    def picture(self, four_colour: bool = False) -> Picture: ...

    @abstractmethod
    def table(self) -> list[str]:
        """All that the picture shows, in a few lines."""

    @abstractmethod
    def seat_note(self, seat: Seat) -> str:
        """What stands beside a name, such as the number of cards."""

    @abstractmethod
    def heading(self) -> str:
        """Who is to do what, while the round is on."""

    @abstractmethod
    def advice(self) -> str | None:
        """A line to help the viewer with the move at hand."""

    @abstractmethod
    def recent(self) -> list[str]:
        """The last lap, or for a player what has happened since their last turn."""

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def outcome(self) -> list[str]:
        """How the finished round ended: a headline, and then any details."""

    @abstractmethod
    def left_with(self, seat: Seat) -> str:
        """What the seat ended the round with."""

    def in_order(self, hand: Cards) -> list[Card]:
        return cards.each(hand)

    def playable(self) -> Cards:
        """The viewer's cards that a legal move plays."""
        moves = (move.partition(" ") for move in self.view.legal)
        return cards.together(cards.parse(card) for verb, _, card in moves if verb == "play")

    @property
    def giving_up(self) -> bool:
        """Whether the viewer is to part with something, which must look nothing like a turn."""
        return False

    def move_label(self, move: Move) -> str:
        return next(choice.label for choice in self.choices() if choice.move == move)
