from itertools import product

import pytest
from openskill.models import PlackettLuce

from bot.model.leaderboard import scales_of
from bot.model.scorecard import Finish
from bot.model.standing import Standing, Tally, rate
from engine.games import GAMES


def test_a_streak_counts_wins_up_and_other_matches_down():
    standing, streaks = Standing(), []
    for won in (True, True, False, False, False, True):
        standing = standing.after(Finish(1, 2 - won, won, 0.25))
        streaks.append(standing.streak)
    assert streaks == [1, 2, -1, -2, -3, 1]
    assert standing == Standing(matches=6, wins=3, par=1.5, streak=1, best_streak=2)


def test_ratings_are_plackett_luce_on_the_whole_finishing_order():
    model, standings = PlackettLuce(), [Standing()] * 3
    teams = [[model.rating()] for _ in standings]
    for places in ([1, 2, 4], [3, 1, 1], [2, 3, 1]):
        standings, teams = rate(standings, places), model.rate(teams, ranks=places)
    assert [one.rating for one in standings] == [round(1000 + 20 * (r.mu - 3 * r.sigma)) for (r,) in teams]
    assert len({one.rating for one in standings}) == 3


def test_a_tally_is_ranked_by_its_mean_and_provisional_under_ten_rounds():
    assert Tally(9, 0).provisional and not Tally(10, 0).provisional
    assert Tally(100, 200).merit(lowest_wins=True) > Tally(10, 30).merit(lowest_wins=True)
    assert Tally(100, 200).merit(lowest_wins=False) < Tally(10, 30).merit(lowest_wins=False)


@pytest.mark.parametrize("game", GAMES.values())
def test_no_combination_of_house_rules_has_a_scale_that_the_boards_lack(game):
    choices = {option: values[:3] for option, values in game.rules.choices.items()}
    every = (game.rules(**dict(zip(choices, values, strict=True))) for values in product(*choices.values()))
    assert {rules.scale for rules in every} == set(scales_of(game))
