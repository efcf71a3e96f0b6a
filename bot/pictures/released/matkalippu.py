"""The Matkalippu table: the contract, the stock and the last trick above, the three active seats below."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from bot.pictures.deck import Cut, face, halo, place, recoloured, shadow
from bot.pictures.felt import felt, numerals
from bot.pictures.palette import CHALK, GOLD, Point
from bot.pictures.png import encode
from bot.pictures.released.counters import counter, lay_stack, mark
from bot.pictures.released.ticket import TICKET, Ticket, ticket
from engine.cards import Card, together
from engine.game import Seat
from engine.matkalippu.view import MatkalippuView, Trick

SIZE = (720, 528)
PLAYED = Cut(132, 180, 58)
SMALL = Cut(76, 100, 36)
WON = Cut(32, 44, 0)
COLUMNS = (140, 360, 580)
CONTRACT_MIDDLE = (114, 80)
STOCK_CORNER = (280, 30)
LAST_TRICK_CORNER = (440, 30)
SEAT_ROW, CARD_ROW, WON_ROW = 226, 352, 480


class Chair(NamedTuple):
    """An active seat and what lies before it."""

    seat: Seat
    declarer: bool
    to_act: bool
    card: Card
    bid: Ticket | None
    passed: bool
    taken: int | None
    """None until the cards are played."""


@dataclass(frozen=True, slots=True)
class MatkalippuPicture:
    chairs: tuple[Chair, ...]
    contract: Ticket | None
    doubling: int
    turned: Card
    last_trick: Trick | None
    four_colour: bool

    def png(self) -> bytes:
        picture = felt(SIZE)
        self._contract(picture)
        lay_stack(picture, SMALL, STOCK_CORNER)
        if self.turned:
            face(self.turned, SMALL, self.four_colour).lay(picture, STOCK_CORNER)
        self._last_trick(picture)
        for chair, x in zip(self.chairs, COLUMNS, strict=True):
            self._chair(picture, chair, x)
        return encode(picture)

    def _contract(self, picture: Image.Image) -> None:
        if self.contract:
            ticket(self.contract, self.four_colour).centre(picture, CONTRACT_MIDDLE)
        else:
            place(TICKET).centre(picture, CONTRACT_MIDDLE)
        if self.doubling > 1:
            x, y = CONTRACT_MIDDLE[0], CONTRACT_MIDDLE[1] + 74
            mark("cross", 22).centre(picture, (x - 16, y + 2))
            numerals(str(self.doubling), 32, GOLD).centre(picture, (x + 16, y))

    def _last_trick(self, picture: Image.Image) -> None:
        left, top = LAST_TRICK_CORNER
        middles = [SMALL.middle((left + order * (SMALL.width + 10), top)) for order in range(len(COLUMNS))]
        if not self.last_trick:
            for middle in middles:
                place(SMALL).centre(picture, middle)
            return
        for (seat, card), middle in zip(self.last_trick.plays, middles, strict=True):
            self._card(picture, card, SMALL, middle)
            won = seat == self.last_trick.winner
            if won:
                halo(SMALL).centre(picture, middle)
            counter(seat + 1, 40, gold=won).centre(picture, (middle[0], top + SMALL.height + 24))

    def _chair(self, picture: Image.Image, chair: Chair, x: int) -> None:
        counter(chair.seat + 1, 56, gold=chair.to_act).centre(picture, (x, SEAT_ROW))
        if chair.declarer:
            mark("star", 40).centre(picture, (x + 54, SEAT_ROW))
        middle = x, CARD_ROW
        if chair.card:
            self._card(picture, chair.card, PLAYED, middle)
        elif chair.bid:
            ticket(chair.bid, self.four_colour).centre(picture, middle)
        elif not chair.to_act:
            place(PLAYED).centre(picture, middle)
        if chair.to_act:
            halo(TICKET if chair.bid else PLAYED).centre(picture, middle)
        if chair.passed:
            mark("cross", 56, CHALK).centre(picture, middle)
        if chair.taken is not None:
            corner = x - 44, WON_ROW - WON.height // 2
            if chair.taken:
                lay_stack(picture, WON, corner, min(chair.taken, 3))
            else:
                place(WON).lay(picture, corner)
            numerals(str(chair.taken), 36).centre(picture, (x + 24, WON_ROW))

    def _card(self, picture: Image.Image, card: Card, cut: Cut, middle: Point) -> None:
        shadow(cut).centre(picture, middle)
        face(card, cut, self.four_colour).centre(picture, middle)


def _ticket(tricks: int, kind: str) -> Ticket:
    return Ticket(tricks, "C" if kind == "clubs" else kind)


def _chair(view: MatkalippuView, seat: Seat) -> Chair:
    bidding = view.phase == "auction"
    # A deal that everyone passed keeps its crosses.
    passed = seat in view.passed and (bidding or view.bid is None)
    bids = [move.split() for caller, move in view.calls if caller == seat and move.startswith("bid ")]
    return Chair(
        seat=seat,
        declarer=seat == view.declarer,
        # Between the auction and the play, a pass would otherwise cost an upload.
        to_act=seat == view.seat and view.phase in ("auction", "play"),
        card=dict(view.trick).get(seat, 0),
        bid=_ticket(int(bids[-1][1]), bids[-1][2]) if bids and bidding and not passed else None,
        passed=passed,
        taken=view.taken(seat) if view.phase == "play" or view.tricks else None,
    )


def table_picture(view: MatkalippuView, four_colour: bool = False) -> MatkalippuPicture:
    """The same for every viewer."""
    chairs = tuple(_chair(view, seat) for seat in view.active)
    settled = view.bid if view.phase != "auction" else None
    contract = _ticket(settled.tricks, view.trump or settled.kind) if settled else None
    last_trick = view.tricks[-1] if view.tricks else None
    plays = view.trick + (last_trick.plays if last_trick else ())
    tickets = (contract, *(chair.bid for chair in chairs))
    differs = recoloured(view.turned | together(card for _, card in plays)) or any(
        shown.trump in ("C", "D", "own") for shown in tickets if shown
    )
    return MatkalippuPicture(
        chairs, contract, view.doubling, view.turned, last_trick, four_colour and differs
    )
