from dataclasses import replace

import pytest

from bot.model.player import Player
from bot.model.scorecard import Scorecard
from bot.model.setup import Setup
from engine.games import GAMES

AINO, EERO, ILONA = (Player(name=name, user_id=seat + 1, seat=seat) for seat, name in enumerate("AEI"))
OTSO = Player(name="Otso", seat=2)


def card(*players, sheet=((0, 2, 5),) * 3, game="ristiseiska", practice=False):
    setup = replace(Setup.usual(GAMES[game]), practice=practice)
    return Scorecard(
        table_id="t", guild_id=1, season=1, setup=setup, status="finished", opened_at=0, closed_at=1,
        players=players, sheet=sheet, scorers=(),
    )  # fmt: skip


def places(card):
    return {finish.user_id: finish.place for finish in card.finishes()}


def test_the_fewest_points_win_one_game_and_the_most_chips_the_other():
    assert places(card(AINO, EERO, ILONA)) == {1: 1, 2: 2, 3: 3}
    assert places(card(AINO, EERO, ILONA, game="matkalippu")) == {1: 3, 2: 2, 3: 1}


def test_nobody_wins_a_match_that_a_computer_won():
    assert not any(finish.won for finish in card(AINO, EERO, OTSO, sheet=((1, 2, 0),)).finishes())


def test_a_shared_win_is_a_win_for_both_and_raises_par():
    finishes = card(AINO, EERO, ILONA, sheet=((0, 1, 4), (1, 0, 4))).finishes()
    assert [(one.won, one.par) for one in finishes] == [(True, 2 / 3), (True, 2 / 3), (False, 2 / 3)]


@pytest.mark.parametrize(("presence", "order"), [("left", (4, 1, 2)), ("away", (1, 2, 3))])
def test_leaving_is_worse_than_coming_last_but_being_away_is_not(presence, order):
    assert places(
        card(
            replace(AINO, presence=presence, departure="forfeit" if presence == "left" else None), EERO, ILONA
        )
    ) == dict(enumerate(order, start=1))


@pytest.mark.parametrize(
    ("match", "rated"),
    [
        (card(AINO, EERO, OTSO), True),
        (card(AINO, EERO, OTSO, practice=True), False),
        (card(AINO, EERO, OTSO, sheet=((0, 2, 5),) * 2), False),
        (card(AINO, replace(OTSO, seat=1), OTSO), False),
        (card(AINO, replace(EERO, first_round=2), OTSO), False),
    ],
)
def test_a_rated_match_has_two_people_from_the_start_and_three_rounds_and_is_not_practice(match, rated):
    assert match.rated is rated


def test_a_latecomer_who_finished_no_round_was_not_in_the_match():
    late, otso = replace(ILONA, first_round=4), replace(OTSO, presence="replaced")
    match = card(AINO, EERO, late, otso, Player(name="W", user_id=9, presence="waiting"))
    assert places(match) == {1: 1, 2: 2}
    assert match.result.starters == [AINO, EERO, otso]
