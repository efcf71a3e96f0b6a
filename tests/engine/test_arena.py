import pytest

from engine.arena import Arena, estimate, standings
from engine.games import GAMES


def test_the_interval_is_students():
    mean, margin = estimate([1, 2, 3, 4, 5])
    assert (mean, margin) == (3, pytest.approx(1.963, rel=0.01))
    assert estimate([2.5]) == (2.5, None)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_wins_of_all_seats_add_up_to_one(game):
    arena = Arena(game, game.rules(), ("normal", "easy", "easy", "random"))
    rates = {row.player: row.win_rate.mean for row in standings([arena.play(number) for number in range(5)])}
    assert rates["normal"] + 2 * rates["easy"] + rates["random"] == pytest.approx(1)


def test_normal_beats_easy_outside_the_interval():
    game = GAMES["ristiseiska"]
    arena = Arena(game, game.rules(), ("normal", "easy", "easy"))
    rate = standings([arena.play(number) for number in range(30)])[0].win_rate
    assert rate.mean - rate.margin > 1 / 3
