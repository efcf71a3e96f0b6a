import re

import pytest
from playwright.sync_api import expect

from tests.bot.browser import CHROMIUM, PHONE, button, click_and_wait, demo_page, messages

MOVE = re.compile(r"^(\w{1,2}[♣♦♥♠]|End turn)")


@pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on the PATH")
def test_a_round_is_played_in_the_demo_at_phone_width():
    with demo_page() as page:
        click_and_wait(page, button(page, "Start"))
        panel = messages(page).filter(has_text="You hold").last
        expect(panel.get_by_alt_text("Your cards")).to_have_js_property("naturalWidth", 720)
        while not button(page, "Review").count():
            moves = panel.get_by_role("button", name=MOVE)
            right_edges = moves.evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
            assert max(right_edges, default=0) <= PHONE["width"]
            click_and_wait(page, moves.first)
        expect(messages(page).first).to_contain_text("wins the round")
        expect(panel).to_contain_text("Round 2 of 3")
