from itertools import islice
from random import Random

import pytest

from engine.cards import DECK, each, name, parse, together
from engine.game import Deal
from engine.ristiseiska.computer.known_cards import KnownCards
from engine.ristiseiska.computer.policy import policies_of
from engine.ristiseiska.computer.redeal import FIRST_TRIES, Shuffle
from engine.ristiseiska.game import RISTISEISKA
from engine.ristiseiska.layout import last_of
from engine.ristiseiska.rules import RistiseiskaRules
from tests.support.engine.ristiseiska.positions import (
    after,
    any_round,
    random_round,
)


def replayed(view, hands):
    """Play the round again from its deal, with unseen gifts and draws that lead to these hands."""
    rng, gifts = Random(0), []
    for _ in range(2000):
        gifts.clear()
        if not KnownCards(view).contradiction(hands, rng, gifts):
            break
    *hands, stock = hands
    stock, moves = each(stock), []
    for kind, seat, cards, other in reversed(view.events):
        if kind in ("give", "draw") and not cards:
            cards = gifts.pop(0)
        hands[seat] ^= cards
        if kind == "give":
            hands[other] ^= cards
        if kind == "draw":
            stock.insert(0, cards)
        if kind in ("play", "give"):
            moves.insert(0, f"{kind} {name(last_of(cards))}")
        elif kind in ("pass", "stop", "caught", "cleared"):
            moves.insert(0, kind if kind in ("pass", "stop") else "challenge")
    return after(RISTISEISKA.start(view.rules, Deal(view.dealer, tuple(hands), tuple(stock))), *moves)


@pytest.mark.parametrize("seed", range(70))
def test_every_redeal_could_have_come_about_by_legal_moves(seed):
    rng = Random(seed)
    for round in rng.sample(any_round(seed)[:-1], 2):
        view = round.view(rng.choice([round.seat, round.seat, 0, None]))
        hands = Shuffle(view, rng).settle(FIRST_TRIES)
        assert replayed(view, hands).view(view.viewer) == view
        later = next(islice(RISTISEISKA.redeals(view, rng), 5, None))
        assert replayed(view, [*later.hands, later.face_down]).view(view.viewer) == view


@pytest.mark.parametrize("seed", range(28))
def test_a_redeal_of_open_hands_plays_on_just_as_the_round_did(seed):
    positions = any_round(seed)
    for round in positions[:12] + positions[12::9]:
        if not round.stock:
            twin = RISTISEISKA.redeal(round.open_view(), Random(0))
            assert [twin.apply(move) for move in twin.legal] == [round.apply(move) for move in round.legal]


def dealt(*suits, **rules):
    return RISTISEISKA.start(RistiseiskaRules(**rules), Deal(3, tuple(map(parse, suits))))


def opening(**rules):
    """Seat 1 has no seven or six, and has passed twice."""
    round = dealt(
        "7C 7D 7H AC 2C 3C 4C 5C 8C 9C 10C JC QC",
        "KC AD 2D 3D 4D 5D 8D 9D 10D JD QD KD AH",
        "6C 6D 2H 3H 4H 5H 8H 9H 10H JH QH KH AS",
        "7S 6H 6S 2S 3S 4S 5S 8S 9S 10S JS QS KS",
        **rules,
    )
    return after(round, "play 7C", "pass", "play 6C", "play 7S", "play 7D", "pass")


def samples(view, count=300):
    return [round.hands for round in islice(RISTISEISKA.redeals(view, Random(1)), count)]


def test_a_player_who_passed_holds_nothing_that_fitted_and_keeps_what_the_viewer_gave():
    hands = samples(after(opening(), "give AC").view(0))
    assert not any(held[1] & parse("6D 6S") for held in hands)
    assert all(held[1] & parse("AC") for held in hands)
    assert len(set(hands)) > 250


def test_one_unseen_gift_explains_one_fitting_card_but_not_two():
    hands = samples(after(opening(), "give AC").view(2), 2000)
    assert {(held[1] & parse("8C 7H 6S")).bit_count() for held in hands} == {0, 1}


def test_under_honour_an_unchallenged_pass_is_only_probably_true():
    hands = samples(opening(must_play="honour").view(0), 1000)
    assert 0 < sum(bool(held[1] & parse("6D 6S")) for held in hands) < 200


@pytest.mark.slow
def test_the_tells_put_more_cards_in_the_right_hands_than_chance_does():
    right = by_chance = 0
    for seed in range(30):
        rng = Random(seed)
        round = RISTISEISKA.start(RistiseiskaRules(), RISTISEISKA.deal(4, 0, rng))
        for _ in range(28):
            round = round.apply(RISTISEISKA.normal(round.view(round.seat), rng))
        view = round.view(0)
        far = DECK & ~view.table & ~view.hand & ~view.fits & ~together(event.cards for event in view.events)
        for seat in (1, 2, 3):
            truth = round.hands[seat] & far
            right += sum((held[seat] & truth).bit_count() for held in samples(view, 20)) / 20
            by_chance += truth.bit_count() * view.counts[seat] / sum(view.counts[1:])
    assert right > 1.04 * by_chance


@pytest.mark.parametrize("seed", range(3))
def test_the_rules_of_thumb_by_which_a_round_is_replayed_are_those_of_normal(seed):
    for round in random_round(RistiseiskaRules(), 4, seed):
        if len(round.legal) > 1:
            by_thumb = policies_of(round.setup)[1].move(round.held[round.turn], round.table, round.phase)
            assert by_thumb == RISTISEISKA.normal(round.view(round.seat), Random(0))
