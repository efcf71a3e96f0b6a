"""What differs between games on a screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import Words
from bot.pictures.fan import Fan
from bot.pictures.picture import Picture
from bot.screens.games.reading import Reading, V_co
from bot.screens.parts import Style
from engine import cards
from engine.cards import Card, Cards
from engine.game import Move, Seat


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
    short: str | None = None
    """For its button, if the label would not leave room for the others."""


@dataclass(frozen=True, slots=True)
class Showdown:
    """The game's part of a result's picture."""

    headline: str
    caption: str
    cards: Sequence[tuple[Card, ...]]
    notes: Sequence[str]
    """Like the cards, one to a seat."""
    winners: Cards = 0
    starred: Seat | None = None
    order: Sequence[Seat] = ()
    """Of the rows, if not by the seats' places."""


class Presenter(Reading[V_co], ABC):
    """A game's view as text, pictures and buttons."""

    most_buttons = 24

    @staticmethod
    @abstractmethod
    def score(words: Words, points: int) -> str:
        """A score or a total with its unit."""

    @staticmethod
    def figure(points: int) -> str:
        """The same without its unit."""
        return str(points)

    @abstractmethod
    def picture(self, hand: Fan | None, four_colour: bool) -> Picture:
        """The round in play."""

    @abstractmethod
    def table(self) -> list[str]:
        """What the picture shows in its middle."""

    @abstractmethod
    def seat_note(self, seat: Seat) -> str:
        """What stands beside a name, such as the number of cards."""

    @abstractmethod
    def recent(self) -> list[str]:
        """The last lap, or for a player what has happened since their last turn."""

    @abstractmethod
    def news(self) -> list[str]:
        """As much of that as concerns the viewer and is not plain from the picture."""

    @abstractmethod
    def hand_note(self) -> str | None:
        """What the viewer would ask about their own cards, or their lack of any."""

    @abstractmethod
    def heading(self) -> str:
        """Who is to do what, while the round is on."""

    @abstractmethod
    def advice(self) -> list[str]:
        """Help for the viewer with the move at hand."""

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @property
    @abstractmethod
    def just_dealt(self) -> bool:
        """Whether the viewer may not have looked since the last round ended."""

    @abstractmethod
    def outcome(self) -> list[str]:
        """How the finished round ended: a headline, and then any details."""

    @abstractmethod
    def showdown(self) -> Showdown: ...

    @abstractmethod
    def left_with(self, seat: Seat) -> str:
        """What the seat ended the round with."""

    def closing_moves(self) -> list[str]:
        """What happened between the viewer's last move and the round's end, where the result does not show it."""
        return self.news()

    def how_it_went(self) -> list[str]:
        """What the result's picture shows beyond each seat's own line."""
        return []

    @abstractmethod
    def decided_by(self, scores: Sequence[int]) -> tuple[str, Seat] | None:
        """From a round's scores alone: the key of the text that sums it up, and whom that is about."""

    @abstractmethod
    def cost(self, score: int) -> str:
        """What a round's score did to the viewer."""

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
