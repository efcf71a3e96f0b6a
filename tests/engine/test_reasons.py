"""Every reason is true of its position. Each game's `claims.py` says what that takes."""

from collections import defaultdict
from functools import cache
from itertools import islice, permutations
from random import Random

import pytest

from bot.locales import Words
from bot.model.preferences import LANGUAGES
from engine.cards import parse
from engine.games import GAMES
from engine.matkalippu.computer.reasons import REASONS as MATKALIPPU_REASONS
from engine.ristiseiska.computer.reasons import REASONS as RISTISEISKA_REASONS
from tests.support.engine.matkalippu import claims as matkalippu
from tests.support.engine.matkalippu.contrasts import CONTRASTS as MATKALIPPU_CONTRASTS
from tests.support.engine.playing import random_move, random_rules
from tests.support.engine.ristiseiska import claims as ristiseiska
from tests.support.engine.ristiseiska.contrasts import CONTRASTS as RISTISEISKA_CONTRASTS

CLAIMS = {"ristiseiska": ristiseiska, "matkalippu": matkalippu}
REASONS = {"ristiseiska": RISTISEISKA_REASONS, "matkalippu": MATKALIPPU_REASONS}
CONTRASTS = {"ristiseiska": RISTISEISKA_CONTRASTS, "matkalippu": MATKALIPPU_CONTRASTS}
POSITIONS = 4000
both_games = pytest.mark.parametrize("name", GAMES)


def positions(game):
    """Under random rules. A round's moves are from all sensible to all whatever, and doubles are frequent."""
    rng = Random(game.name)
    while True:
        round = game.start(random_rules(game, rng), game.deal(rng.choice(game.players), 0, rng))
        care = 1.3 * rng.random()
        while round.seat is not None:
            view = round.view(round.seat)
            yield round, view
            sensible = rng.random() < care and "double" not in round.legal
            round = round.apply(game.normal(view, rng) if sensible else random_move(round, rng))


@cache
def sample(name):
    return list(islice(positions(GAMES[name]), POSITIONS))


@cache
def cases(name):
    """Every legal move of each position, by the code of its reason."""
    game, found = GAMES[name], defaultdict(list)
    for round, view in sample(name):
        for move in round.legal:
            reason = game.reason(view, move)
            found[reason.code].append(CLAIMS[name].Case(round, view, move, reason.card))
    return found


@both_games
@pytest.mark.slow
def test_every_reason_is_given_and_has_a_claim(name):
    assert set(cases(name)) == REASONS[name] == set(CLAIMS[name].CLAIMS)


@pytest.mark.parametrize(("name", "code"), [(name, code) for name in GAMES for code in sorted(REASONS[name])])
def test_a_reason_is_true_whenever_it_is_given(name, code):
    claim = CLAIMS[name].CLAIMS[code]
    assert [(case.move, case.round.open_view()) for case in cases(name)[code] if not claim(case)][:1] == []


@both_games
def test_every_claim_is_false_of_some_move_with_another_reason(name):
    def is_false(claim, case):
        try:
            return not claim(case)
        except (AttributeError, KeyError, TypeError):  # it speaks of another kind of move
            return False

    some = [case for given in cases(name).values() for case in given[:20]]
    claims = CLAIMS[name].CLAIMS
    assert [code for code, claim in claims.items() if not any(is_false(claim, case) for case in some)] == []


@both_games
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_names_a_card_only_when_it_is_another_than_the_moves(name, language):
    for code, given in cases(name).items():
        named = "10♥" in Words(language)(f"reason-{name}-{code}", card="10♥")
        for case in given:
            moved = parse(case.move[5:]) if case.move[:4] in ("play", "give") else 0
            assert named == (case.named not in (0, moved)), code


@both_games
def test_a_reviews_reason_is_true_of_the_better_move_and_false_of_the_one_played(name):
    game, rng, given = GAMES[name], Random(0), set()
    for round, view in sample(name):
        for moves in permutations(rng.sample(round.legal, min(2, len(round.legal))), 2):
            if why := game.contrast(view, *moves):
                better, played = (CLAIMS[name].Case(round, view, move, why.card) for move in moves)
                claim = CONTRASTS[name][why.code]
                assert claim(better, played) and not claim(played, better), (why, moves, round.open_view())
                given.add(why.code)
    assert given == set(CONTRASTS[name])


@both_games
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reviews_reason_names_the_same_cards_in_every_language(name, language):
    def named(code, language):
        text = Words(language)(f"contrast-{name}-{code}", better="6♥", played="K♠", card="A♣")
        return {card for card in ("6♥", "K♠", "A♣") if card in text}

    assert all(named(code, language) == named(code, "en") for code in CONTRASTS[name])
    assert {code for code in CONTRASTS[name] if not named(code, language)} <= {"sure-double", "loose-double"}
