"""What each of a review's reasons claims of a move, `it`, beside the `other`. Both cases have the same named card."""

from engine.cards import each, suit
from engine.matkalippu.bids import BIDS
from engine.matkalippu.computer.strength import tricks_by_trump
from tests.support.engine.matkalippu.claims import above, height, of_suit


def to_come(it):
    """The opponents who have yet to play to this trick."""
    return [seat for seat in it.opponents if seat not in dict(it.view.trick)]


def threats(it):
    return [card for seat in to_come(it) for card in it.may_hold(seat)]


def unseen_above(it, card):
    return above(each(it.view.unseen), card)


def within_the_count(it):
    return it.move not in BIDS or it.count(it.bid.kind) + 0.5 >= it.bid.tricks


def stake(it):
    return it.round.apply(it.move).view(None).bid.stake


def trumps(it):
    return of_suit(it.hand, it.move[-1])


def has_shown_out(it, seat):
    return any(
        suit(trick.plays[0][1]) == suit(it.card) != suit(dict(trick.plays)[seat]) for trick in it.view.tricks
    )


def may_be_trumped(it):
    return any(has_shown_out(it, seat) and of_suit(it.may_hold(seat), it.view.trump) for seat in it.opponents)


def is_sure(it):
    can_lose = any(it.beats(card, it.card) for card in threats(it))
    return not can_lose and all(trick.winner not in it.opponents for trick in it.endings())


def is_partners(it):
    return it.view.declarer not in (it.me, *(seat for seat, card in it.view.trick if card == it.named))


def goes_over(it):
    return it.named in it.trick and it.beats(it.card, it.named)


def is_guarded(it):
    lower = [card for card in of_suit(it.kept, suit(it.named)) if height(card) < height(it.named)]
    return it.named in it.kept and len(lower) >= len(unseen_above(it, it.named))


def develops(it):
    higher = above(set(threats(it)), it.named)
    return above([it.card], it.named) and it.named in it.kept and len(higher) <= len(above(it.hand, it.named))


CONTRASTS = {
    "overbid": lambda it, _: within_the_count(it),
    "worth-a-bid": lambda it, _: it.move in BIDS and within_the_count(it),
    "higher-stake": lambda it, other: within_the_count(it) and stake(it) > stake(other),
    "longer-trump": lambda it, other: len(trumps(it)) > len(trumps(other)),
    "stronger-trump": lambda it, other: (
        tricks_by_trump(it.view.hand)[it.move[-1]] > tricks_by_trump(it.view.hand)[other.move[-1]]
    ),
    "sure-double": lambda it, _: it.move == "double" and it.trumps_beat_the_contract(),
    "loose-double": lambda it, _: it.move != "double" or it.trumps_beat_the_contract(),
    "draws-trumps": lambda it, _: (
        it.me == it.view.declarer and suit(it.card) == it.view.trump and of_suit(threats(it), it.view.trump)
    ),
    "escapes-ruff": lambda it, _: not may_be_trumped(it),
    "sure-trick": lambda it, _: is_sure(it),
    "tops-suit": lambda it, _: it.named in threats(it) and not above(threats(it), it.card),
    "forces": lambda it, _: suit(it.card) != it.view.trump and has_shown_out(it, it.view.declarer),
    "develops": lambda it, _: develops(it),
    "beats": lambda it, _: goes_over(it) and not is_partners(it),
    "takes-over": lambda it, _: goes_over(it) and is_partners(it),
    "spares-partner": lambda it, _: not goes_over(it) and is_partners(it),
    "keeps-trump": lambda it, _: it.named in it.kept and suit(it.named) == it.view.trump != suit(it.card),
    "keeps-top": lambda it, _: it.named in it.kept and not unseen_above(it, it.named),
    "keeps-second": lambda it, other: other.card in it.kept and unseen_above(it, other.card) == [it.named],
    "keeps-guard": lambda it, _: is_guarded(it) and not above([it.card], it.named),
    "harder-to-top": lambda it, _: it.named in threats(it) and above([it.card], it.named),
    "makes-void": lambda it, _: not of_suit(it.kept, suit(it.card)) and of_suit(it.kept, it.view.trump),
    "keeps-higher": lambda it, _: it.named in it.kept and height(it.named) > height(it.card),
}
