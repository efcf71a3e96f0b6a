import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, DESKTOP, PHONE, box, button, click_and_wait, demo_page, messages
from tests.support.gallery import ONE_SCREEN

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on the PATH")

MOVE = re.compile(r"^(\w{1,2}[♣♦♥♠]|End turn)")
ORDINARY_TURN = 500


def first_listed(panel):
    """A gift from a large hand is chosen from a select."""
    panel.get_by_role("combobox").click()
    return panel.page.get_by_role("option", name=MOVE).first


def test_a_round_is_played_in_the_demo_and_an_ordinary_turn_fits_a_phone():
    with demo_page() as page:
        click_and_wait(page, button(page, "Play"))
        panel, heights_of_moves = messages(page).last, set()
        expect(panel.get_by_alt_text("Fits")).to_have_js_property("naturalWidth", 720)
        while not button(page, "Review").count():
            moves = panel.get_by_role("button", name=MOVE)
            right_edges = moves.evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
            assert max(right_edges, default=0) <= PHONE["width"]
            text = panel.text_content()
            is_ordinary = "Your turn" in text and "gave you" not in text
            assert box(panel)["height"] <= (ORDINARY_TURN if is_ordinary else ONE_SCREEN), text
            if "Your turn" in text:
                heights_of_moves.add(round(moves.first.bounding_box()["y"] - box(panel)["y"]))
            click_and_wait(page, moves.first if right_edges else first_listed(panel))
        # A hand of over twenty cards takes a second row of the picture.
        assert 1 <= len(heights_of_moves) <= 2
        expect(messages(page)).to_have_count(2)
        expect(button(messages(page).first, "Open a table")).to_be_attached()
        expect(panel).to_contain_text(re.compile("wins? the round"))
        click_and_wait(page, button(panel, "Review"))
        expect(panel).to_contain_text("after move 0")
        expect(panel).not_to_contain_text("working out")
        click_and_wait(page, button(page, "Next round"))
        expect(messages(page).filter(has_text="You hold").last).to_contain_text("Round 2 of 3")


def test_on_a_desktop_a_newcomer_sees_the_table_the_hand_and_the_moves_without_scrolling():
    with demo_page(DESKTOP) as page:
        click_and_wait(page, button(page, "Play"))
        panel = messages(page).last
        moves = panel.get_by_role("button", name=MOVE).or_(panel.get_by_role("combobox"))
        expect(moves.last).to_be_in_viewport(ratio=1)
        # A deal can begin with a gift, whose many buttons push the top of the picture out of the window.
        shown = 1 if "Your turn" in (text := panel.text_content()) and "gave you" not in text else 0.5
        expect(panel.get_by_alt_text("Fits")).to_be_in_viewport(ratio=shown)
