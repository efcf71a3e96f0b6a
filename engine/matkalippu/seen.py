"""From a round to what one seat has seen of it."""

from engine.cards import suit
from engine.matkalippu.position import Position
from engine.matkalippu.tricks import Trick, runs
from engine.matkalippu.view import MatkalippuView
from engine.view import Seat


def view_of(round: Position, viewer: Seat | None, shown: bool) -> MatkalippuView:
    setting, auction = round.setting, round.setting.auction
    left_of = setting.left_of
    leaders = (auction.active[0], *round.winners)
    laid = [
        tuple(zip((leader, left_of[leader], left_of[left_of[leader]]), round.played[3 * at :], strict=False))
        for at, leader in enumerate(leaders)
    ]
    run, longest_run = runs(round.winners, auction.declarer)
    return MatkalippuView(
        viewer=viewer,
        dealer=setting.dealer,
        seat=round.seat,
        hand=0 if viewer is None else round.hands[viewer],
        legal=round.legal if viewer == round.seat else (),
        counts=tuple(hand.bit_count() for hand in round.hands),
        hands=round.hands if shown else None,
        scores=round.scores,
        places=round.places,
        rules=setting.rules,
        phase="over" if round.seat is None else auction.phase,
        active=auction.active,
        calls=auction.calls,
        passed=auction.passed,
        bid=auction.bid,
        declarer=auction.declarer,
        trump=suit(setting.turned) if setting.turned else auction.trump,
        turned=setting.turned,
        put_away=setting.aside if viewer == auction.declarer and auction.stock_taken else 0,
        aside=setting.aside if shown else 0,
        doubling=auction.doubling,
        trick=laid[-1],
        tricks=tuple(map(Trick, laid, round.winners)),
        lacks=round.lacks or (0,) * len(round.hands),
        run=run,
        longest_run=longest_run,
        payment=round.payment,
    )
