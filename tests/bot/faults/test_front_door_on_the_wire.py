"""A private match and the welcome over the wire, which has the global limit and a real login."""

from bot.locales import Words
from tests.support.chaos import reading
from tests.support.hosting import query
from tests.support.venue import answer, eventually
from tests.support.wire.places import MODERATOR


async def play_to_the_end(aino, channel):
    """Gives the buttons under the result."""

    def waiting():
        panel = aino.panel(channel)
        return (
            panel
            if reading.offers(panel) or {"next-round", "play-again"} & set(reading.actions(panel))
            else None
        )

    while "play-again" not in (actions := reading.actions(panel := await eventually(waiting))):
        offer = next(iter(reading.offers(panel)), None)
        await answer(
            aino.press(panel, offer.custom_id, offer.values) if offer else aino.click(actions["next-round"])
        )
    return actions


async def test_a_whole_match_and_its_sharing_make_no_request_that_counts_towards_the_global_limit(wire, bot):
    channel, aino = wire.server().channel(), wire.person("Aino", locale="fi")
    wire.log.reset()
    await answer(aino.slash(channel, "ristiseiska play", level="easy"))
    assert "Lisää" in [control.label for control in aino.panel(channel).controls]
    actions = await play_to_the_end(aino, channel)
    await answer(aino.click(actions["share-match"]))
    assert query(bot.database, "SELECT status FROM tables") == [("finished",)]
    assert wire.log.total > 10 and any(message.viewer is None for message in aino.sees(channel))
    exempt = {"interaction_token", "webhook_token"}
    assert [request for request in wire.log.requests if not exempt & set(request.parts)] == []


async def test_the_finished_match_never_writes_over_the_next_one_in_its_message(wire, bot):
    channel, aino = wire.server().channel(), wire.person("Aino")
    await answer(aino.slash(channel, "ristiseiska play", level="easy"))
    panel = await answer(aino.click((await play_to_the_end(aino, channel))["play-again"]))
    shown = []
    wire.on_frame = lambda frame: frame.message is panel and shown.append(panel.text)
    preferences = await answer(aino.slash(channel, "ristiseiska preferences"))
    await answer(aino.press(preferences, "1:-:prefer:text_only:on"))  # which redraws all of her panels
    await eventually(lambda: not panel.files)
    await bot.terminate()
    assert shown and not any("🏆" in text for text in shown)


async def test_a_server_that_added_the_bot_while_it_was_down_is_welcomed_once_and_an_old_one_never(wire, bot):
    await bot.terminate()
    old, new = wire.server().channel(), wire.server(locale="fr", just_added=True).channel()
    await bot.start()
    await eventually(lambda: query(bot.database, "SELECT 1 FROM placements WHERE message_id"))
    await bot.restart()
    (door,) = new.messages.values()
    await answer(wire.person("Aino").click(door, "Jouer"))
    assert [message for message in new.messages.values() if message.viewer is None] == [door]
    assert not old.messages and f"</ristiseiska help:{wire.commands[0]['id']}>" in door.text


async def test_on_a_server_with_no_language_yet_a_challenge_and_a_board_are_in_the_callers(wire, bot):
    channel, aino = wire.server().channel(), wire.person("Aino", locale="fi", permissions=MODERATOR)
    await answer(aino.slash(channel, "ristiseiska challenge"))
    assert "Lisää" in [control.label for control in aino.panel(channel).controls]
    assert not query(bot.database, "SELECT * FROM servers")
    await answer(aino.press(aino.panel(channel), "1:-:place-board:ristiseiska"))
    (board,) = await eventually(lambda: [one for one in channel.messages.values() if one.viewer is None])
    assert [control.label for control in board.controls] == [Words("fi")("button-my-place")]
