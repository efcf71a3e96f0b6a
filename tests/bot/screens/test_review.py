from dataclasses import replace

import pytest

from bot.locales import Words
from bot.model.preferences import Preferences
from bot.screens.review import ReviewStep, review
from engine.cards import DECK, parse, together
from engine.judge import Prospect
from engine.review import Verdict
from tests.support.club import cards_in
from tests.support.engine.matkalippu.table import at, own
from tests.support.gallery.samples import MATKALIPPU, PEOPLE, RISTISEISKA, position

HANDS = ("AD KD QD JD 10D 9D AH KH AS", "AC 6H 7H 8H KS 6D 7D 8D 6C", "KC QC JC 10C QH JH 10H 10S 9S")
DISCARDING = at(own("D"), "AD 6D 9S  KD 7D 10S  QD 8D 10H  JD 6C JH  10D", hands=HANDS)


def shown(game, round, played, better, mine=0.28, text_only=False, **changes):
    step = ReviewStep(
        table_id="t", game=game, scale=game.rules().scale, seats=PEOPLE[: len(round.hands)], round_number=1,
        step=9, steps=30, open_view=round.open_view(), next_move=(round.view(round.seat), played), seat=round.seat,
        verdicts=[Verdict(9, played, better, Prospect(mine, -1.24), Prospect(0.41, 0.5))],
    )  # fmt: skip
    return review(Words("en"), replace(step, **changes), Preferences(text_only=text_only))


def written(screen):
    return "\n".join(part for part in screen.parts if isinstance(part, str)).replace("\ufe0e", "")


def test_the_picture_has_the_hands_from_my_seat_the_stock_and_both_cards():
    picture = shown(MATKALIPPU, DISCARDING, "play KS", "play 6H").picture
    hands = [together(hand.cards) for hand in (picture.own, *picture.others)]
    assert hands == [*DISCARDING.hands[1:], DISCARDING.hands[0], DISCARDING.open_view().aside]
    assert (picture.played, picture.better) == (parse("KS"), parse("6H"))
    assert picture.chances.points == ((9, 41, 28),) and picture.chances.marked == (9,)
    assert replace(picture, played=picture.better, better=picture.played).png() != picture.png()


@pytest.mark.parametrize("players", [2, 8])
def test_every_card_is_drawn_and_told_but_only_the_two_moves_are_written(players):
    round = position(RISTISEISKA, players, lambda round: round.phase == "turn" and len(round.legal) > 1)
    screen, text = (shown(RISTISEISKA, round, *round.legal[:2], text_only=only) for only in (False, True))
    drawn = together(card for hand in (screen.picture.own, *screen.picture.others) for card in hand.cards)
    assert drawn == DECK ^ round.table and screen.picture.png()
    assert not drawn & ~parse(" ".join(cards_in(written(text)))) and len(cards_in(written(screen))) <= 3


def test_a_king_thrown_away_reads_as_keeping_the_king():
    told = written(shown(MATKALIPPU, DISCARDING, "play KS", "play 6H"))
    assert "**6♥** was better. With 6♥ you keep K♠, which only A♠ can top in its suit.\n" in told
    assert "41% with 6♥, 28% with K♠." in told and "Chips" not in told


def test_without_a_reason_there_are_only_the_figures_and_level_chances_bring_the_chips():
    told = written(shown(MATKALIPPU, DISCARDING, "play 6H", "play 8H", mine=0.4))
    assert told.endswith(
        "was better.\n-# Chips to expect: +0.5 with 8♥, −1.2 with 6♥.\n-# Chances: 41% against 40%."
    )


@pytest.mark.parametrize(("succeeded", "end"), [(True, (30, 100, 100)), (False, (30, 0, 0))])
def test_the_curve_runs_on_to_the_result(succeeded, end):
    picture = shown(MATKALIPPU, DISCARDING, "play KS", "play 6H", succeeded=succeeded).picture
    assert picture.chances.points == ((9, 41, 28), end) and picture.png()


def test_the_first_screen_tells_no_course_of_one_choice_or_none():
    one = written(shown(MATKALIPPU, DISCARDING, "play KS", "play 6H", step=0))
    none = written(shown(MATKALIPPU, DISCARDING, "play KS", "play 6H", step=0, verdicts=()))
    assert "**41%** at the only choice that you made." in one and "was forced" in none
    assert "forced" not in written(
        shown(MATKALIPPU, DISCARDING, "play KS", "play 6H", step=0, verdicts=(), seat=None)
    )
