from engine.game import Length
from engine.games import GAMES
from engine.match import Match

RISTISEISKA, MATKALIPPU = GAMES["ristiseiska"], GAMES["matkalippu"]


def after(match, *rounds):
    for scores in rounds:
        assert not match.over
        match = match.after(scores, void=not any(scores))
    return match


def test_a_match_lasts_its_games_usual_number_of_rounds():
    assert Match(RISTISEISKA, 5, Length()).rounds == 3
    assert Match(MATKALIPPU, 5, Length()).rounds == 5


def test_a_match_ends_after_its_rounds_and_the_deal_passes_to_the_left():
    match = after(Match(RISTISEISKA, 3, Length(rounds=2), dealer=2), (0, 3, 5), (4, 0, 1))
    assert (match.over, match.totals, match.dealer) == (True, (4, 3, 6), 1)


def test_a_match_to_a_target_ends_when_any_total_reaches_it():
    match = after(Match(RISTISEISKA, 2, Length(target=20)), (0, 9), (19, 0), (0, 10), (1, 0))
    assert match.over
    assert match.rounds is None


def test_the_lowest_penalty_wins_and_equal_totals_share_a_place():
    assert after(Match(RISTISEISKA, 4, Length()), (3, 0, 3, 7)).places == (2, 1, 2, 4)


def test_the_most_chips_win():
    assert after(Match(MATKALIPPU, 3, Length()), (-2, 4, -2)).places == (2, 1, 2)


def test_a_void_round_is_dealt_again_by_the_same_dealer_except_the_tenth_in_a_row():
    match = after(Match(MATKALIPPU, 3, Length()), *[(0, 0, 0)] * 9)
    assert (match.dealer, match.sheet) == (0, ())
    match = after(match, (0, 0, 0))
    assert (match.dealer, match.sheet) == (1, ((0, 0, 0),))


def test_a_played_round_starts_the_count_of_void_rounds_again():
    nine = [(0, 0, 0)] * 9
    assert len(after(Match(MATKALIPPU, 3, Length()), *nine, (2, -1, -1), *nine).sheet) == 1
