from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

from engine.cards import parse
from engine.matkalippu.game import MATKALIPPU
from engine.matkalippu.tricks import SUIT
from tests.support.engine.matkalippu.table import HANDS, TRADITIONAL, at, own
from tests.support.engine.playing import positions, viewers

OTHER_STOCK = (HANDS[0], HANDS[1], "6C 6D 7D 7H 8H 9H 6S 7S 8S")
"""The third hand and the stock have changed places."""


def redeals(view, count=150):
    return list(islice(MATKALIPPU.redeals(view, Random(0)), count))


def test_only_a_stock_declarer_sees_the_stock():
    calls = "pass, bid 6 stock, pass, trump H, pass, pass"
    one, other = at(calls, players=4), at(calls, hands=OTHER_STOCK, players=4)
    assert [one.view(viewer) == other.view(viewer) for viewer in (0, 1, 3, None)] == [True, False, True, True]


def test_a_turned_declarer_sees_only_the_top_card():
    calls = "pass, bid 6 turned, pass, pass, pass"
    hands = (HANDS[0], HANDS[1], "6C 6D 7D 7H 10H 9H 6S 7S 8S")
    assert at(calls, top="8H").view(1) == at(calls, top="8H", hands=hands).view(1)


def test_nobody_else_sees_the_hand_that_was_put_away():
    round = at("pass, bid 6 stock, pass")
    assert [round.view(viewer).put_away for viewer in viewers(round)] == [0, parse(HANDS[1]), 0, 0]


def test_the_cards_left_aside_are_shown_when_the_deal_ends():
    assert at(*TRADITIONAL).view(None).aside == parse(OTHER_STOCK[2])


def test_those_who_sit_out_see_what_spectators_see():
    for _, _, round in positions(MATKALIPPU, 10, players=5):
        public = round.view(None)
        for seat in set(range(5)) - set(public.active):
            assert replace(round.view(seat), viewer=None) == public


def test_the_move_for_play_outs_reads_no_hidden_card():
    rng = Random(0)
    for _, _, round in positions(MATKALIPPU, 60):
        if round.seat is not None:
            assert MATKALIPPU.quick_move(round, rng) == MATKALIPPU.normal(round.view(round.seat), rng)


def test_a_redeal_gives_nobody_a_suit_that_they_failed_to_follow():
    rounds = redeals(at(own("H"), "AC 8C 7C  KC JD").view(2))
    assert not any(round.hands[1] & SUIT["C"] for round in rounds)
    assert len({round.hands for round in rounds}) > 100


def test_a_redeal_gives_the_declarer_the_trumps_that_the_bid_promises():
    rounds = redeals(at(own("S")).view(2))
    declarer, partner = (
        fmean((one.hands[seat] & SUIT["S"]).bit_count() for one in rounds) for seat in (0, 1)
    )
    assert declarer > 3.5 > 2 > partner


def test_a_redeal_does_not_know_which_card_will_be_turned():
    rounds = redeals(at("pass, bid 6 turned, pass, pass").view(0))
    assert {round.apply("pass").view(0).trump for round in rounds} == set(SUIT)


def test_a_redeal_seldom_gives_a_seat_a_lower_card_than_the_one_that_it_threw():
    rounds = redeals(at(own("H"), "AC 8C 7C  KC JD").view(2))
    lower, higher = (
        sum((round.hands[1] & parse(cards)).bit_count() for round in rounds) for cards in ("6D 7D", "QD KD")
    )
    assert 0 < 3 * lower < higher


def test_a_redeal_reads_the_cards_of_a_seat_that_has_also_bid():
    rounds = redeals(at(own("C"), "10C 8C").view(2), 400)
    higher, lower = (sum(bool(round.hands[0] & parse(card)) for round in rounds) for card in ("JC", "9C"))
    assert 0 < 1.5 * higher < lower
