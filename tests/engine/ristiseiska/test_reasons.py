from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine.cards import parse
from engine.game import Reason
from engine.ristiseiska.computer.reasons import REASONS
from engine.ristiseiska.game import RISTISEISKA
from tests.engine.ristiseiska.positions import (
    any_round,
    at,
)


def why(position, move):
    return RISTISEISKA.reason(position.view(position.seat), move)


def test_opening_a_suit_names_the_far_card_that_waits_there():
    assert why(at("7C", "7H 7D 9H KH"), "play 7H") == Reason("opens-own", parse("KH"))


def test_a_harmless_play_names_the_card_that_is_held_back():
    assert why(at("7C 6C 8C 9C 10C JC", "QC 7D KH"), "play QC") == Reason("holds-back", parse("7D"))


@pytest.mark.parametrize("language", ["en", "fi", "fr"])
def test_every_reason_has_a_text_that_speaks_of_a_card_only_if_there_is_one(language):
    bundle = FluentBundle([language], use_isolating=False)
    source = files("bot.locales").joinpath(language, "ristiseiska-reasons.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(source))
    views = [round.view(round.seat) for seed in range(14) for round in any_round(seed)[:-1]]
    given = {RISTISEISKA.reason(view, move) for view in views for move in view.legal}
    assert {reason.code for reason in given} == REASONS
    for code, has_card in {(reason.code, bool(reason.card)) for reason in given}:
        message = bundle.get_message(f"reason-ristiseiska-{code}")
        text, errors = bundle.format_pattern(message.value, {"card": "10♥"} if has_card else {})
        assert not errors
        assert ("10♥" in text) == has_card
