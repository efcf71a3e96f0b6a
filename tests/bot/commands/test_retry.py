"""`Try again from here` opens a position of a reviewed round at a private table."""

import asyncio
import re

from bot.store.club.entries import DERIVED
from bot.tables.coach import positions
from tests.support.private_tables import both_games, play_on

RETRY = "Try again from here"


async def reviewed(club, game="ristiseiska"):
    (aino,) = await club.start(1, game, computers=2, rounds=1)
    await club.hurry()
    return aino, await club.table(), await aino.click(club.public[0], "Review")


def is_own_choice(table, step):
    return table.play.made[step].maker == "person" and len(positions(table, table.play)[step].legal) > 1


def results(club):
    return [club.query(f"SELECT * FROM {name}") for name in ("matches", *DERIVED)]


@both_games
async def test_it_opens_at_the_next_own_choice_with_the_same_cards_and_counts_for_nothing(club, game):
    aino, old, step = await reviewed(club, game)
    before, public = results(club), len(club.public)
    *_, before_last, last = (at for at in range(len(old.play.made)) if is_own_choice(old, at))
    panel = await aino.click(await aino.press(step, f"1:{old.id}:step:1:0:{before_last + 1}"), RETRY)
    retry = await club.table()
    made = [one.move for one in retry.play.made]
    assert retry.purpose == "retry" and retry.play.deal == old.play.deal and len(made) == last
    assert (
        made == [one.move for one in old.play.made[: len(made)]]
        and old.play.made[len(made)].maker == "person"
    )
    assert panel.private and len(panel.moves) > 1 and "not counted" in panel.text and "Hint" in panel.buttons
    await club.restart()
    ending = await play_on(aino, await aino.slash(f"{game} hand"))
    assert (await club.table()).status == "finished" and (results(club), len(club.public)) == (before, public)
    again = await aino.click(ending, "Review")
    assert RETRY in again.buttons and "Round 1" not in again.text


async def test_a_double_tap_opens_one_table(club):
    aino, _, step = await reviewed(club)
    await asyncio.gather(*(aino.press(step, step.buttons[RETRY]) for _ in range(2)))
    assert club.query("SELECT status FROM tables WHERE purpose = 'retry'") == [("playing",)]
    panel, review, *_ = aino.private_messages()
    assert panel.moves and review.id == step.id


async def test_it_is_not_for_an_onlooker_nor_after_the_last_choice(club):
    aino, old, step = await reviewed(club)
    eero = club.person()
    his = await eero.click(club.public[0], "Review")
    assert (
        RETRY not in his.buttons and "no choice of yours" in (await eero.press(his, step.buttons[RETRY])).text
    )
    end = len(old.play.made)
    assert RETRY not in (await aino.press(step, f"1:{old.id}:step:1:0:{end}")).buttons
    assert "no choice of yours" in (await aino.press(step, f"1:{old.id}:retry:1:{end}")).text
    for details in (f"1:{end + 1}", "1:-1", "2:0"):
        assert "Only a finished round" in (await aino.press(step, f"1:{old.id}:retry:{details}")).text
    assert not club.query("SELECT * FROM tables WHERE purpose = 'retry'")


async def test_the_daily_deal_has_no_second_try(club):
    aino = club.person()
    panel = await aino.slash("ristiseiska daily")
    again = f"1:{(await club.table()).id}:retry:1:0"
    assert "Only a finished round" in (await aino.press(panel, again)).text
    step = await aino.click(await play_on(aino, panel), "Review")
    assert RETRY not in step.buttons and "no choice of yours" in (await aino.press(step, again)).text
    assert not club.query("SELECT * FROM tables WHERE purpose = 'retry'")


async def test_it_keeps_the_review_and_the_names_and_leads_back_with_both_results(club):
    aino, _ = await club.finished_match(2, computers=2)
    old, review = await club.table(), await aino.click(club.public[0], "Review")
    panel = await aino.click(review, RETRY)
    assert (
        panel.id != review.id
        and RETRY in next(m for m in aino.private_messages() if m.id == review.id).buttons
    )
    retry = await club.table()
    assert all(
        new.name == was.name for new, was in zip(retry.seats, old.seats, strict=True) if not was.user_id
    )
    assert len({player.name for player in retry.seats}) == 4
    await club.restart()
    await club.hurry()
    ending, seat = await aino.press(panel, f"1:{retry.id}:hand"), old.seat_of(aino.id)
    now, first = (await club.table()).sheet[0][seat], old.sheet[0][seat]
    told = next(line for line in ending.text.splitlines() if "first try" in line)
    assert re.findall(r"\d+", told) == [str(score) for score in dict.fromkeys((now, first))]
    assert told.startswith("Better") == (now < first)
    choices = [at for at, made in enumerate(old.play.made) if made.seat == seat and is_own_choice(old, at)]
    assert (
        f"after move {choices[1]} of {len(old.play.made)}" in (await aino.click(ending, "Next decision")).text
    )
