"""One view, with the language and the names that it is told in."""

from collections.abc import Sequence
from typing import Final, Generic, TypeVar

from bot.locales import Words
from bot.model.player import Player
from bot.model.scene import StandIn, StandIns
from bot.pictures.lettering import name_tags
from bot.screens.writing import label_name, name_of
from engine.game import Seat, View

V_co = TypeVar("V_co", bound=View, covariant=True)


class Reading(Generic[V_co]):
    def __init__(self, words: Words, seats: Sequence[Player], view: V_co, stand_ins: StandIns = ()) -> None:
        self.words = words
        self.view: Final = view
        self.names = [name_of(words, player) for player in seats]
        self.tags = name_tags(tuple(player.name or words("former-player") for player in seats))
        """The names as a picture writes them."""
        self.has_stand_ins = bool(stand_ins)
        self._seats = seats
        self._stand_ins = dict(stand_ins)

    def label_name(self, seat: Seat) -> str:
        return label_name(self.words, self._seats[seat])

    def tag_or_you(self, seat: Seat) -> str:
        return self.words("seat-you") if seat == self.view.viewer else self.tags[seat]

    def from_my_seat(self, seats: Sequence[Seat]) -> list[Seat]:
        """These in turn order, starting with the viewer if they are among them."""
        first = seats.index(self.view.viewer) if self.view.viewer in seats else 0
        return [*seats[first:], *seats[:first]]

    def stand_in(self, move_index: int) -> StandIn | None:
        """Why a computer made this move of the deal for a person, if one did."""
        return self._stand_ins.get(move_index)

    def stood_in(self, why: StandIn, seat: Seat, move: str, told: str) -> str:
        """Nobody is told that they did what a computer did for them."""
        if seat == self.view.viewer:
            return self.words(f"stand-in-{why}-you", move=move)
        return self.words(f"stand-in-{why}", told=told)
