"""What holds for every screen, checked on the gallery's."""

import ast
import re
import sys
from functools import cache
from pathlib import Path

import pytest

import bot.screens
from bot.locales import Words
from bot.model.preferences import LANGUAGES
from bot.screens.parts import Image, Select
from tests.support.fitting import assert_fits
from tests.support.gallery import entries

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def gallery(language):
    return {f"{entry.feature}/{entry.name}": entry.screen(Words(language)) for entry in entries()}


def buttons_of(screen):
    return [button for part in screen.parts if isinstance(part, tuple) for button in part]


def texts_of(screen):
    for part in screen.parts:
        if isinstance(part, Image):
            yield from (part.description, part.text)
        elif isinstance(part, Select):
            yield from (f"{option.label} {option.description}" for option in part.options)
        else:
            yield from [part] if isinstance(part, str) else (button.label for button in part)


@pytest.mark.slow
def test_every_function_that_returns_a_screen_is_in_the_gallery():
    written = {
        (str(path), node.name)
        for path in Path(bot.screens.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef) and re.search(r"\bScreen\b", ast.unparse(node.returns))
    }
    called, listed = set(), entries()
    sys.setprofile(lambda frame, *_: called.add((frame.f_code.co_filename, frame.f_code.co_name)))
    try:
        for entry in listed:
            entry.screen(Words("en"))
    finally:
        sys.setprofile(None)
    assert len(written) > 50
    assert sorted(written - called) == [], "add an entry in tests/support/gallery/entries/"


@every_language
def test_every_screen_is_within_discords_limits(language, caplog):
    for screen in gallery(language).values():
        assert_fits(screen)
        assert_fits(screen.as_text())
    assert not caplog.records


@every_language
def test_no_coloured_button_has_a_red_suit(language):
    buttons = (button for screen in gallery(language).values() for button in buttons_of(screen))
    suited = [
        button.label for button in buttons if button.style != "secondary" and re.search("[♦♥]", button.label)
    ]
    assert suited and [label for label in suited if re.search("[♦♥](?!\ufe0e)", label)] == []


@every_language
def test_a_timestamp_is_never_part_of_a_sentence(language):
    """Discord words it in the language of the reader's app, which need not be ours."""
    texts = "\n".join(text for screen in gallery(language).values() for text in texts_of(screen))
    stamped = [line for line in texts.splitlines() if "<t:" in line]
    apart = r"(^|^-# |: |· |` )<t:\d+:\w>(?=$| ·)"
    assert stamped and [line for line in stamped if "<t:" in re.sub(apart, "", line)] == []


def test_french_court_cards_are_v_d_and_r():
    screens = gallery("fr").values()
    written = "\n".join(text for screen in screens for text in texts_of(screen))
    assert set(re.findall(r"([A-Z])[♣♦♥♠]", written)) == set("AVDR")
    assert {screen.picture.courts for screen in screens if hasattr(screen.picture, "four_colour")} == {"VDR"}


def test_a_podium_crowns_as_much_of_a_name_as_can_be_drawn():
    steps = gallery("en")["tournament/ended"].picture.steps
    assert [step.names for step in steps] == [("Pekka",), ("#2",), ("#3",)]
