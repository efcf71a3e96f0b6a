from dataclasses import replace

from bot.model.challenge import HARD, ChallengeSeen, DealSeen, WinsAndLosses
from bot.model.daily import verdict
from bot.model.preferences import Preferences
from bot.screens.challenge import messages, panel, record, review
from bot.screens.challenge.results import results
from bot.screens.panel import panel as hand_panel
from bot.screens.parts import Screen
from bot.screens.review import ReviewStep
from bot.screens.review import review as plain_review
from bot.tables.scenes import scene_of
from tests.support.gallery import entry, entry_of_play
from tests.support.gallery.samples import MATKALIPPU, NAMES, NOW, PEOPLE, RISTISEISKA, is_over, position
from tests.support.tables import named

SCORES = ((16, -8), (-128, 64), (4, 4), (256, 8), (2, -1))
DEALS = tuple(DealSeen(at + 1, *pair, verdict(MATKALIPPU, *pair)) for at, pair in enumerate(SCORES))
WON = ChallengeSeen(
    id="c",
    game=MATKALIPPU,
    other=PEOPLE[1],
    deals=DEALS,
    ending="played",
    accepted=True,
    has_deals_left=False,
)
UNFINISHED = (DealSeen(4, None, None, "worse"), DealSeen(5, None, None, "worse"))
WAITING = replace(
    WON, ending=None, deals=(*DEALS[:3], DealSeen(4, 8, None, None), DealSeen(5, -2, None, None))
)


def own_panel(words, round, status, number):
    table = replace(named(round, NAMES), purpose="challenge", status=status)
    return panel.in_challenge(words, hand_panel(words, scene_of(table, 0), Preferences()), number)


@entry_of_play
def first_turn(words):
    round = position(RISTISEISKA, 4, lambda round: round.seat == 0 and len(round.legal) == 3)
    return panel.with_terms(words, own_panel(words, round, "playing", 1), WAITING, NOW)


@entry_of_play
def after_a_deal(words):
    screen = own_panel(words, position(MATKALIPPU, 3, is_over), "finished", 2)
    return panel.with_comparison(words, screen, replace(WAITING, has_deals_left=True), 2, NOW)


@entry_of_play
def after_the_last_deal(words):
    screen = own_panel(words, position(RISTISEISKA, 4, is_over), "finished", 5)
    return panel.with_comparison(words, screen, WAITING, 5, NOW)


@entry
def cut_short(words):
    return panel.cut_short(words, replace(WON, ending="declined"))


@entry
def won(words):
    return results(words, WON, NOW, text_only=False)


@entry
def given_up(words):
    return results(words, replace(WON, deals=(*DEALS[:3], *UNFINISHED)), NOW, text_only=False)


@entry
def waiting_as_text(words):
    return results(words, WAITING, NOW, text_only=True)


@entry
def their_line(words):
    round = position(MATKALIPPU, 3, lambda round: round.legal[0].startswith("play"))
    at = ReviewStep(
        table_id="t",
        game=MATKALIPPU,
        scale="chips",
        seats=PEOPLE[:3],
        round_number=1,
        step=7,
        steps=37,
        open_view=round.open_view(),
        next_move=(round.view(round.seat), round.legal[0]),
    )
    return review.with_lines(
        words,
        plain_review(words, replace(at, one_deal=True), Preferences()),
        WON,
        review.LineOfPlay(2, theirs=True),
    )


@entry
def invitation(words):
    return messages.invitation(words, PEOPLE[0], WON)


@entry
def outcome(words):
    return messages.outcome(words, PEOPLE[0], WON, [2])


@entry
def in_stats(words):
    tallies = dict.fromkeys((*PEOPLE[1:6], HARD), WinsAndLosses(120, 14, 103))
    return record.with_challenges(words, Screen.of(f"### {NAMES[0]}"), tallies, PEOPLE[5].user_id)
