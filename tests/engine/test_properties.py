"""What holds for every game, under all its options and at tables of every size."""

import json
import pickle
from contextlib import suppress
from random import Random

import pytest

from engine import record
from engine.cards import BY_NAME
from engine.computer import LEVELS, choose
from engine.game import Deal, IllegalMove, ImpossibleDeal
from tests.support.engine.playing import (
    TABLE_NAMES,
    TABLES,
    every_rules,
    play,
    positions,
    random_rounds,
    viewers,
)

pytestmark = pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_NAMES)

MOVES = [
    *(f"{verb} {card}" for verb in ("play", "give") for card in BY_NAME),
    *("pass", "stop", "challenge", "double", "redouble", "trump H", "bid 6 own", "bid 6 stock", "bid 9 own"),
    *("", "play", "play 1X", "bid 10 own", "PASS"),
]


def test_under_all_options_a_round_ends_and_keeps_every_card_in_one_place(game, players):
    rng = Random(players)
    for rules in every_rules(game):
        *during, end = play(game, rules, players, rng).rounds
        for round in (*during, end):
            piles = (*round.hands, round.face_up, round.face_down)
            assert sum(piles) == game.deck
            assert sum(pile.bit_count() for pile in piles) == game.deck.bit_count()
        assert all(round.legal and round.scores is None and round.places is None for round in during)
        assert end.legal == ()
        assert len(end.scores) == len(end.places) == players


def test_a_better_score_never_has_a_worse_place(game, players):
    for played in random_rounds(game, 20, players=players):
        end = played.rounds[-1]
        by_place = [score for _, score in sorted(zip(end.places, end.scores, strict=True))]
        assert by_place == sorted(end.scores, reverse=not game.lowest_wins)
        assert min(end.places) == 1


def test_exactly_the_legal_moves_are_accepted_and_none_changes_the_round_it_was_made_in(game, players):
    for _, _, round in positions(game, 4, players=players, every=5):
        before = round.open_view()
        accepted = []
        for move in {*MOVES, *round.legal}:
            with suppress(IllegalMove):
                round.apply(move)
                accepted.append(move)
        assert sorted(accepted) == sorted(round.legal)
        assert round.open_view() == before


def test_a_record_replays_to_the_same_states(game, players):
    for _, rules, deal, moves, rounds in random_rounds(game, 5, players=players):
        text = json.dumps(record.write(game, rules, deal, moves))
        assert record.read(json.loads(text)).replay() == rounds


def test_a_deal_with_a_card_moved_or_doubled_is_refused(game, players):
    deal = game.deal(players, players - 1, Random(0))
    first, second, *rest = deal.hands
    one, other = first & -first, second & -second
    for hands in ((first ^ one, second | one, *rest), (first, second ^ other | one, *rest)):
        with pytest.raises(ImpossibleDeal):
            game.start(game.rules(), Deal(deal.dealer, hands, deal.stock))
    with pytest.raises(ImpossibleDeal, match="dealer"):
        game.start(game.rules(), Deal(players, deal.hands, deal.stock))


def test_a_view_agrees_with_its_round_and_can_go_to_a_worker_process(game, players):
    for _, _, round in positions(game, 3, players=players, every=7):
        assert round.open_view().hands == round.hands
        for viewer in viewers(round):
            view = round.view(viewer)
            assert (view.seat, view.scores, view.places) == (round.seat, round.scores, round.places)
            assert view.hand == (0 if viewer is None else round.hands[viewer])
            assert view.legal == (round.legal if viewer == round.seat else ())
            assert view.counts == tuple(hand.bit_count() for hand in round.hands)
            assert pickle.loads(pickle.dumps(view)) == view


@pytest.mark.slow
def test_computers_and_automatic_moves_are_legal(game, players):
    rng = Random(0)
    for seed, (_, _, round) in enumerate(positions(game, 6, players=players, every=5)):
        if round.seat is not None:
            view = round.view(round.seat)
            assert {choose(game, view, level, seed, effort=0.001) for level in LEVELS} <= set(round.legal)
            assert game.quick_move(round, rng) in round.legal
            assert game.lone_card(view) is None or round.legal == (game.lone_card(view),)
            if (automatic := game.automatic(view)) and round.legal != (automatic,):
                assert automatic in round.legal
                assert len({game.play_out(round.apply(move), rng)[0].scores for move in round.legal}) == 1
