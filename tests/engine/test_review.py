from functools import partial
from random import Random

import pytest

from engine.games import GAMES
from engine.hint import quick_hint, searched_hint
from engine.judge import Judge, Prospect
from engine.review import Mistake, costliest, verdicts
from engine.ristiseiska.game import RISTISEISKA
from tests.support.engine.endgames import BLOCKING, endgame
from tests.support.engine.playing import positions


def test_a_blunder_is_found_with_the_better_move_and_its_cost():
    assert costliest(RISTISEISKA, [(41, BLOCKING, "play QH")], 0, 0.01) == [
        Mistake(41, "play QH", "play JS", 3)
    ]


def test_good_forced_and_indifferent_moves_are_not_mistakes():
    decisions = [
        (1, BLOCKING, "play JS"),
        (2, endgame("QH", "KH"), "play QH"),
        (3, endgame("KH KS", "KD"), "play KS"),
    ]
    assert costliest(RISTISEISKA, decisions, 0, 0.01) == []
    assert costliest(RISTISEISKA, [], 0) == []


def test_only_the_three_costliest_are_kept():
    spades = ["QS KS", "9S 10S JS QS KS", "JS QS KS", "10S JS QS KS"]
    decisions = [(index, endgame(f"QH {cards}", "KH"), "play QH") for index, cards in enumerate(spades)]
    found = costliest(RISTISEISKA, decisions, 0, 0.01)
    assert [(mistake.index, mistake.cost) for mistake in found] == [(1, 5), (3, 4), (2, 3)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_a_random_player_is_shown_legal_moves_that_were_better(game):
    found = 0
    for seed in range(3):
        rng = Random(seed)
        round, decisions = game.start(game.rules(), game.deal(3, 0, rng)), []
        while round.legal:
            move = rng.choice(round.legal)
            if round.seat == 1:
                decisions.append((len(decisions), round.view(1), move))
            round = round.apply(move)
        for mistake in costliest(game, decisions, seed, effort=0.06):
            _, view, move = decisions[mistake.index]
            assert mistake.move == move != mistake.better
            assert mistake.better in view.legal
            found += 1
    assert found


def test_every_choice_has_the_chance_with_the_move_played_and_with_the_best():
    decisions = [(1, BLOCKING, "play JS"), (2, endgame("QH", "KH"), "play QH"), (3, BLOCKING, "play QH")]
    good, bad = verdicts(RISTISEISKA, decisions, 0, 0.01)
    assert (good.index, good.marked, good.with_move, good.with_best) == (1, False, (1, 0), (1, 0))
    assert (bad.index, bad.marked, bad.best) == (3, True, "play JS")
    assert (bad.with_move, bad.with_best) == (Prospect(chance=0, score=3), Prospect(chance=1, score=0))


@pytest.mark.parametrize(
    "hint", [quick_hint, partial(searched_hint, effort=0.002)], ids=["quick", "searched"]
)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_whoever_follows_every_hint_gets_no_mark(game, hint, monkeypatch):
    """Any loss at all counts here, so only knowing the hint can keep a mark away."""
    monkeypatch.setattr("engine.review.STANDARD_ERRORS", 1e-9)
    rules, rng = next(iter(game.presets.values())).rules, Random(1)
    for dealer in range(2):
        round, decisions = game.start(rules, game.deal_under(rules, 3, dealer, rng)), []
        while round.legal:
            view = round.view(round.seat)
            move = game.normal(view, rng)
            if round.seat == 1 and len(view.legal) > 1:
                move = hint(game, view, 7).move
                decisions.append((len(decisions), view, move))
            round = round.apply(move)
        judged = verdicts(game, decisions, 7, 0.002)
        assert len(judged) == len(decisions) > 0 and not any(verdict.marked for verdict in judged)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_a_mark_on_the_hints_runner_up_has_the_hints_own_figures(game):
    marks = 0
    for _, _, round in positions(game, 6, players=3, every=5):
        if len(round.legal) < 2:
            continue
        view = round.view(round.seat)
        hint = searched_hint(game, view, 7, 0.005)
        if hint.outlook.rival is None or hint.outlook.close:
            continue
        (verdict,) = verdicts(game, [(0, view, hint.outlook.rival)], 7, 0.005)
        if verdict.marked:
            marks += 1
            assert verdict.with_best == hint.prospects[hint.move]
            assert verdict.with_move == hint.prospects[hint.outlook.rival]
        if marks == 2:
            break
    assert marks


@pytest.mark.parametrize(
    ("played", "marked"), [(Prospect(0.5, 2.1), False), (Prospect(0.5, 2.5), True), (Prospect(0.45, 2), True)]
)
def test_a_loss_that_the_figures_would_not_show_is_not_marked(played, marked, monkeypatch):
    monkeypatch.setattr(Judge, "prospect", lambda _, move: played if move == "play QH" else Prospect(0.51, 2))
    (verdict,) = verdicts(RISTISEISKA, [(41, BLOCKING, "play QH")], 0, 0.01)
    assert verdict.marked == marked
