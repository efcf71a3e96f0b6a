import pytest

from bot.locales import Words
from bot.model.player import Player
from bot.screens.games import present
from bot.screens.hint import hint_text
from engine.game import Reason
from engine.hint import Hint, Outlook
from engine.judge import Prospect
from engine.matkalippu.game import MATKALIPPU
from tests.support.engine.matkalippu.table import at, own


def figures(outlook, language="en"):
    words, seats = Words(language), [Player(name="Otso", seat=seat) for seat in range(3)]
    presenter = present(words, MATKALIPPU, seats, at(own("C")).view(0))
    _, line = hint_text(words, MATKALIPPU, presenter, Hint("play AD", Reason("cash"), outlook)).splitlines()
    return line.removeprefix("-# ")


@pytest.mark.parametrize(
    ("outlook", "told"),
    [
        (Outlook("make", 0.614, "play 6H", 0.4), "Chance to make the contract: 61%, or 40% with **6♥**."),
        (Outlook("win", 0.3, "play 6H", 0.31, True), ": 30%, or 31% with **6♥**. A close call."),
        (Outlook("make", 0.5, "play 6H", 0.6), "60% with **6♥**. The first scores better on average."),
        (
            Outlook("make", 1, "play 6H", 0.999),
            ">99%, or >99% with **6♥**. The first scores better on average.",
        ),
        (Outlook("win", 0.3, "play 6H", 0.302, True), ": 30%, and the same with **6♥**."),
        (Outlook("beat", 0), "Chance to beat the contract: <1%."),
        (Outlook("tricks", 6.0, "play 6H", None, True), "as declarer: 6.0. **6♥** is about as good."),
        (Outlook("tricks", None, "play 6H", 4.26), "Tricks to expect as declarer: 4.3 with **6♥**."),
        (None, "I'm too busy to work out the chances just now."),
    ],
)
def test_the_figures_say_how_close_the_choice_is(outlook, told):
    assert figures(outlook).endswith(told)


@pytest.mark.parametrize("language", ["fi", "fr"])
def test_tricks_are_written_with_the_languages_comma(language):
    assert figures(Outlook("tricks", 6.26), language).endswith(" 6,3.")


def test_a_hint_to_bid_also_gives_the_figure_for_passing():
    words, seats = Words("en"), [Player(name="Otso", seat=seat) for seat in range(3)]
    presenter = present(words, MATKALIPPU, seats, at("").view(0))
    prospects = {"bid 6 own": Prospect(0.7, 1.24), "pass": Prospect(0.2, -0.31)}
    hint = Hint("bid 6 own", Reason("bid-own"), Outlook("tricks", 6.2, "pass"), prospects)
    assert hint_text(words, MATKALIPPU, presenter, hint).endswith(
        "Chips to expect: +1.2, or −0.3 if you pass."
    )


def test_a_hint_to_pass_gives_the_chips_of_the_likeliest_bid_and_names_it_without_its_stake():
    words, seats = Words("en"), [Player(name="Otso", seat=seat) for seat in range(3)]
    presenter = present(words, MATKALIPPU, seats, at("").view(0))
    prospects = {"pass": Prospect(0.2, -0.31), "bid 6 own": Prospect(0.1, -1.7)}
    hint = Hint("pass", Reason("too-weak"), Outlook("tricks", None, "bid 6 own", 3.1), prospects)
    assert hint_text(words, MATKALIPPU, presenter, hint).replace("\u00a0", " ").splitlines()[1:] == [
        "-# Tricks to expect as declarer: 3.1 with **6 own**.",
        "-# Chips to expect: −0.3, or −1.7 with **6 own**.",
    ]
