"""A random walk through each lesson always ends, and each sentence is checked against the whole round."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from bot.locales import Words
from engine.cards import name, rank, suit
from engine.computer import choose
from engine.games import GAMES
from engine.lesson import LEARNER
from engine.lessons import LESSONS


def walk(game, rng):
    """Where the learner has to move, and the end: the round, its view, and the log of (seat, move) so far."""
    round, log, careful = game.start(game.rules(), LESSONS[game.name].deal), [], rng.random()
    while round.seat is not None:
        view = round.view(round.seat)
        move = game.automatic(view)
        if move is None and round.seat == LEARNER:
            yield SimpleNamespace(round=round, view=view, log=list(log), legal=round.legal)
            move = None if rng.random() < careful else rng.choice(view.legal)
        log.append((round.seat, move or choose(game, view, "normal", rng.getrandbits(32))))
        round = round.apply(log[-1][1])
    assert not round.void
    yield SimpleNamespace(round=round, view=round.view(LEARNER), log=log, legal=())


def down(at, point, *ranks):
    laid = {move[5:] for _, move in at.log if move.startswith("play")}
    return all(
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][one - 1] + suit(point.card) in laid
        for one in ranks
    )


def fits(ranks, needs):
    def true(at, point):
        laid_or_playable = down(at, point, rank(point.card)) or f"play {name(point.card)}" in at.legal
        return rank(point.card) in ranks and laid_or_playable and down(at, point, *needs(rank(point.card)))

    return true


def waits(of_rank, for_rank):
    def true(at, point):
        held = at.round.hands[LEARNER] & point.card and f"play {name(point.card)}" not in at.legal
        return held and rank(point.card) == of_rank and not down(at, point, for_rank)

    return true


def was_stuck(at, point):
    gift = max(index for index, made in enumerate(at.log) if made == (point.seat, f"give {name(point.card)}"))
    return at.log[gift - 1] == (LEARNER, "pass") and at.round.hands[LEARNER] & point.card


def plays(at):
    return [(seat, move[5:]) for seat, move in at.log if move.startswith("play")]


def last_trick(at):
    done = len(plays(at)) // 3 * 3
    return plays(at)[done - 3 : done]


def height(card):
    return ["6", "7", "8", "9", "10", "J", "Q", "K", "A"].index(card[:-1])


def took(at, point, letter):
    best = max((one for one in last_trick(at) if one[1][-1] == letter), key=lambda one: height(one[1]))
    return best == (point.seat, name(point.card))


def bids(at):
    return [(seat, move) for seat, move in at.log if move.startswith("bid")]


def contract(at):
    seat, move = bids(at)[-1]
    _, tricks, kind = move.split()
    return SimpleNamespace(
        seat=seat, tricks=int(tricks), stake=2 ** (int(tricks) - 6) * (1 if kind == "own" else 2)
    )


def holds_led(at, point):
    led = plays(at)[len(plays(at)) // 3 * 3][1]
    assert led == name(point.card)
    return {suit(1 << bit) == led[-1] for bit in range(52) if at.round.hands[LEARNER] >> bit & 1}


def any_card(at):
    return len(at.legal) == at.round.hands[LEARNER].bit_count()


CLAIMS = {
    "ristiseiska": {
        "goal": lambda at, _: at.view.rules.ending == "first_out",
        "seven": fits({7}, lambda _: ()),
        "six": fits({6}, lambda _: (7,)),
        "eight": fits({8}, lambda _: (6,)),
        "five": fits({5}, lambda _: (6, 8)),
        "pile-up": fits(range(9, 14), lambda one: range(8, one)),
        "pile-down": fits(range(1, 5), lambda one: range(one + 1, 6)),
        "five-waits": waits(5, 8),
        "must-play": lambda at, point: at.legal == (f"play {name(point.card)}",),
        "give": lambda at, point: (
            at.log[-1] == (point.seat, "pass") and at.legal[0][:4] == "give" and any_card(at)
        ),
        "stuck": was_stuck,
        "bonus": lambda at, point: (
            at.log[-1] == (LEARNER, f"play {name(point.card)}")
            and rank(point.card) in (1, 13)
            and "stop" in at.legal
        ),
        "out": lambda at, point: not at.round.hands[point.seat] and at.round.places[point.seat] == 1,
        "scoring": lambda at, _: at.round.scores == tuple(hand.bit_count() for hand in at.round.hands),
    },
    "matkalippu": {
        "goal": lambda at, _: [hand.bit_count() for hand in at.round.hands] == [9, 9, 9],
        "open": lambda at, _: not at.log and set(at.legal) == {"bid 6 own", "pass"},
        "outbid": lambda at, point: bids(at)[-1][0] == point.seat != LEARNER and "pass" in at.legal,
        "kinds": lambda at, _: bids(at)[-1][1] not in at.legal and "bid 9 stock" in at.legal,
        "declare": lambda at, point: (contract(at).seat, contract(at).tricks) == (LEARNER, point.number),
        "defend": lambda at, point: (
            LEARNER != contract(at).seat == point.seat and contract(at).tricks == point.number
        ),
        "trump": lambda at, _: "trump H" in at.legal,
        "double": lambda at, point: "double" in at.legal and point.number == 2 * contract(at).stake,
        "redouble": lambda at, point: "redouble" in at.legal and point.number == 4 * contract(at).stake,
        "lead": lambda at, _: not plays(at) and any_card(at),
        "lead-again": lambda at, _: len(plays(at)) % 3 == 0 and at.view.tricks[-1].winner == LEARNER,
        "follow": lambda at, point: (
            True in holds_led(at, point) and {m[-1] for m in at.legal} == {suit(point.card)}
        ),
        "cannot-follow": lambda at, point: True not in holds_led(at, point) and any_card(at),
        "highest": lambda at, point: took(at, point, last_trick(at)[0][1][-1]),
        "trumped": lambda at, point: (
            last_trick(at)[0][1][-1] != at.view.trump and took(at, point, at.view.trump)
        ),
        "run": lambda at, point: (
            contract(at).seat == LEARNER
            and at.view.longest_run < point.number == contract(at).tricks
            and at.view.run + 9 - len(at.view.tricks) >= point.number
        ),
        "made": lambda at, point: at.round.scores[point.seat] == 2 * point.number,
        "failed": lambda at, point: at.round.scores[point.seat] == -2 * point.number,
        "overtricks": lambda at, point: (
            at.view.taken(contract(at).seat) > contract(at).tricks and point.number == contract(at).stake
        ),
        "match": lambda at, _: (
            GAMES["matkalippu"].usual_rounds(3) == 3 and not GAMES["matkalippu"].lowest_wins
        ),
    },
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_walk_ends_and_says_only_what_is_true_and_nothing_twice(game):
    heard = Counter()
    for seed in range(300):
        stops = list(walk(game, Random(seed)))
        said = LESSONS[game.name].said(at.view for at in stops)
        for at, points in zip(stops, said, strict=True):
            assert [point for point in points if not CLAIMS[game.name][point.code](at, point)] == [], seed
        codes = [point.code for points in said for point in points]
        assert codes[0] == "goal" and len(codes) == len(set(codes)) and said[-1]
        heard.update(codes)
    assert set(heard) == set(CLAIMS[game.name])
    assert all(Words("en").has(f"lesson-{game.name}-{code}") for code in heard)
