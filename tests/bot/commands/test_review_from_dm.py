"""A review and a second try, opened from a panel that is a direct message."""

import pytest

from tests.support.private_tables import both_games, play_on

RETRY = "Try again from here"


async def reviewing(club, game="ristiseiska"):
    """Aino's finished panel, which is in her DMs, and the review that she opens from it."""
    (aino,) = await club.finished_match(1, game, computers=2)
    await club.env.bot.store.choices.prefer(aino.id, dms=True)
    await aino.press(club.board, f"1:{(await club.table()).id}:hand")
    (ending,) = aino.dms
    return aino, ending, await aino.click(ending, "Review")


def in_dms(club, person):
    """The newest first, with those that are ephemeral."""
    return list(club.newest(lambda one: one.visible_to(person.id), person.user.dm_channel))


@both_games
async def test_the_review_comes_below_the_panel_and_gets_its_chances(club, game):
    aino, ending, review = await reviewing(club, game)
    judged, panel = in_dms(club, aino)
    assert (judged.id, panel.text) == (review.id, ending.text)
    assert judged.has_picture and "Chance to" in judged.text and "working out" not in judged.text
    stepped = await aino.click(judged, "Next")
    assert stepped.id == review.id and "after move 1 of" in stepped.text


@pytest.mark.parametrize("dms", [True, False], ids=["still preferred", "turned off since"])
async def test_a_second_try_is_played_right_there_and_leads_back(club, dms):
    aino, ending, review = await reviewing(club)
    await club.env.bot.store.choices.prefer(aino.id, dms=dms)
    public = len(club.public)
    await aino.click(review, RETRY)
    panel, *earlier = in_dms(club, aino)
    assert "Second try" in panel.text and [one.id for one in earlier] == [review.id, ending.id]
    assert not panel.private, "the bot could not edit an ephemeral panel through the channel"
    result = await play_on(aino, panel)
    assert result.id == panel.id and "first try" in result.text
    back = await aino.click(result, "Next decision")
    assert back.message.guild is None and "Round 1 · after move" in back.text and len(club.public) == public
