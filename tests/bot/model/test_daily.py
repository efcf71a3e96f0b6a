from datetime import UTC, date, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.daily.picking import ENOUGH, at_stake, pick
from bot.daily.playthrough import Playthrough
from bot.model.daily import Day, Streak, verdict
from bot.model.limits import HOUR
from bot.model.setup import Setup
from engine.games import GAMES


def test_a_day_follows_the_clocks_change():
    helsinki = ZoneInfo("Europe/Helsinki")
    began = datetime(2026, 10, 25, tzinfo=helsinki).timestamp()
    assert Day.at(began, helsinki, None) == (date(2026, 10, 25), began + 25 * HOUR)


def test_a_date_is_never_dealt_twice():
    noon = datetime(2026, 5, 1, 12, tzinfo=UTC).timestamp()
    assert Day.at(noon, UTC, latest=Day(date(2026, 5, 1), noon)).date == date(2026, 5, 2)


def test_a_streak_is_of_days_in_a_row():
    days = [date(2026, 1, day) for day in (1, 2, 3, 30, 31)] + [date(2026, 2, 1), date(2026, 2, 2)]
    assert Streak.on(date(2026, 1, 2), days) == (2, 4)
    assert Streak.on(date(2026, 2, 2), days) == (4, 4)
    assert Streak.on(date(2026, 1, 4), days) == (0, 4)


def test_fewer_points_and_more_chips_beat_the_par():
    assert [verdict(GAMES["ristiseiska"], score, 2) for score in (1, 2, 3)] == ["better", "level", "worse"]
    assert [verdict(GAMES["matkalippu"], score, 2) for score in (1, 2, 3)] == ["worse", "level", "better"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.slow
def test_a_picked_deal_punishes_other_beginners_more_than_a_random_one_does(game):
    rules, rng = Setup.usual(game).rules, Random(0)
    picked = [pick(game, rules, seed) for seed in range(6)]
    dealt = [(game.deal(len(deal.hands), 0, rng), seat) for deal, seat in picked]
    punished = [sum(at_stake(game, rules, *one, rng)[1] for one in some) / 6 for some in (picked, dealt)]
    assert punished[0] >= ENOUGH[1] and punished[0] > punished[1]


@pytest.mark.parametrize("preset", GAMES["ristiseiska"].presets)
def test_every_preset_gets_a_deal(preset):
    game = GAMES["ristiseiska"]
    rules = game.presets[preset].rules
    deal, seat = pick(game, rules, 0)
    assert at_stake(game, rules, deal, seat, Random(0))[0] > 1


def test_a_day_off_ends_no_streak_and_counts_if_it_was_played():
    first, second, third, fourth = (date(2026, 1, day) for day in (1, 2, 3, 4))
    assert Streak.on(fourth, [first, fourth], off={second, third}) == (2, 2)
    assert Streak.on(fourth, [first, second, fourth], off={second, third}) == (3, 3)
    assert Streak.on(fourth, [first, fourth], off={third}) == (1, 1)


@pytest.mark.slow
def test_whoever_only_passes_still_has_cards_to_play():
    game = GAMES["matkalippu"]
    rules = Setup.usual(game).rules
    for seed in range(12):
        line = Playthrough(game, rules, *pick(game, rules, seed))
        while "pass" in line.view.legal:
            line.choose("pass")
        assert line.score is None and line.view.legal[0].startswith("play ")
