import pytest

from engine.cards import DECK, WHOLE_SUIT, card, each, name, parse, rank, suit, together
from engine.notation import read_card, read_move


def test_the_deck_has_52_cards_each_with_its_own_name():
    assert len({name(one) for one in each(DECK)}) == 52
    assert all(parse(name(one)) == one == card(rank(one), suit(one)) for one in each(DECK))


def test_a_card_knows_its_rank_and_suit():
    assert [(rank(one), suit(one)) for one in each(parse("KS 10H AC"))] == [(1, "C"), (10, "H"), (13, "S")]


def test_the_suits_divide_the_deck():
    assert together(WHOLE_SUIT.values()) == sum(WHOLE_SUIT.values()) == DECK


def test_a_word_that_is_no_card_is_named():
    with pytest.raises(ValueError, match="'1H' is not a card"):
        parse("7C 1H")


@pytest.mark.parametrize("typed", ["7C", "7c", "7♣", "7♧", "7♣\ufe0f", " 7 c ", "７Ｃ", "7\u00a0♣"])
def test_a_card_is_read_as_people_type_it(typed):
    assert read_card(typed) == parse("7C")


@pytest.mark.parametrize("typed", ["", "7", "C7", "1 0H", "11H", "7C 8C", "TH"])
def test_what_is_not_plainly_a_card_is_not_guessed_at(typed):
    assert read_card(typed) is None


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Play  10♥", "play 10H"),
        ("trump ♠", "trump S"),
        (" BID 7 Clubs", "bid 7 clubs"),
        ("give q d", "give QD"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, move):
    assert read_move(typed) == move
