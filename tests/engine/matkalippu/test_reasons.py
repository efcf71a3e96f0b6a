from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource

from engine.matkalippu.computer.reasons import REASONS
from engine.matkalippu.game import MATKALIPPU
from tests.engine.matkalippu.table import at, own
from tests.engine.playing import positions


def reasons_given():
    for _, _, round in positions(MATKALIPPU, 40):
        view = round.view(round.seat)
        yield from (MATKALIPPU.reason(view, move) for move in round.legal)


def test_every_move_has_a_listed_reason_and_every_listed_reason_is_given():
    assert {reason.code for reason in reasons_given()} == REASONS


@pytest.mark.parametrize("language", ["en", "fi", "fr"])
def test_every_reason_has_a_text_that_names_a_card_only_if_it_has_one(language):
    bundle = FluentBundle([language], use_isolating=False)
    texts = files("bot.locales") / language / "matkalippu-reasons.ftl"
    bundle.add_resource(FluentResource(texts.read_text(encoding="utf-8")))
    for code, has_card in {(reason.code, bool(reason.card)) for reason in reasons_given()}:
        message = bundle.get_message(f"reason-matkalippu-{code}")
        text, errors = bundle.format_pattern(message.value, {"card": "10♥"} if has_card else {})
        assert text and not errors


@pytest.mark.parametrize(
    ("trump", "cards", "move", "code"),
    [
        ("C", "", "play AC", "draw-trumps"),
        ("C", "", "play AD", "cash"),
        ("C", "AS", "play JS", "save"),
        ("C", "6H", "play KH", "win"),
        ("C", "6H KH", "play 10H", "partner-wins"),
        ("H", "AC 8C 7C  KC", "play KH", "ruff"),
    ],
)
def test_the_reason_fits_the_position(trump, cards, move, code):
    round = at(own(trump), cards)
    assert MATKALIPPU.reason(round.view(round.seat), move).code == code
