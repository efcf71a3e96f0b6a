"""A table in a thread: the thread's title, and the line in the channel that leads there."""

from dataclasses import replace

from bot.locales import Words
from bot.model.kind import CLOSED, PAUSED
from bot.model.refusal import Refusal
from bot.model.scene import Scene
from bot.screens.actions import LOBBY_MORE
from bot.screens.buttons import join_button, my_hand
from bot.screens.door.private_match import play_button
from bot.screens.match_end import ending
from bot.screens.parts import GREEN, GREY, Button, Row, Screen, cut_to, dotted, lines, row, small
from bot.screens.round import round_title
from bot.screens.writing import first_names, label_name, refusal_text

NAMES_IN_A_TITLE = 3
LONGEST_TITLE = 100


def thread_title(words: Words, scene: Scene) -> str:
    names = [label_name(words, player) for player in scene.seats if player.user_id and player.name]
    game, listed = words(f"game-{scene.setup.game.name}"), ", ".join(names[:NAMES_IN_A_TITLE])
    if unnamed := names[NAMES_IN_A_TITLE:]:
        listed += f" +{len(unnamed)}"
    return cut_to(LONGEST_TITLE, dotted(game, listed))


def signpost(words: Words, scene: Scene, awaits_thread: bool) -> Screen:
    game = scene.setup.game.name
    if awaits_thread and scene.status == "expired" and scene.view is None:
        return no_thread(words, Refusal("thread-refused"), game)
    people = [player for player in scene.seats if player.user_id]
    text = lines(
        dotted(f"**{words('game-' + game)}**", first_names(words, people)),
        small(
            dotted(_state(words, scene, awaits_thread), None if awaits_thread else f"<#{scene.channel_id}>")
        ),
    )
    if scene.status in CLOSED:
        return Screen.of(text, accent=GREY)
    return Screen.of(text, _buttons(words, scene), accent=GREY if scene.status in PAUSED else GREEN)


def no_thread(words: Words, refusal: Refusal, game: str | None) -> Screen:
    """Why the channel can take no other table, with `Play` for that game unless it is None."""
    return Screen.of(
        lines(words("channel-has-a-table"), refusal_text(words, refusal), game and words("play-meanwhile")),
        (play_button(words, game),) if game else None,
        accent=GREY,
    )


def progress(words: Words, scene: Scene) -> str:
    """How far an open table has got, in a few words."""
    if scene.status == "lobby":
        return words("signpost-lobby")
    return words("heading-paused") if scene.status in PAUSED else round_title(words, scene)


def _state(words: Words, scene: Scene, awaits_thread: bool) -> str:
    if scene.status in CLOSED:
        return ending(words, scene).partition("\n")[0].removeprefix("### ")
    if not awaits_thread:
        return progress(words, scene)
    return words("signpost-no-thread" if scene.status in PAUSED else "signpost-opening")


def _buttons(words: Words, scene: Scene) -> Row:
    join, hand = join_button(words, scene.table_id), my_hand(words, scene.table_id)
    if scene.status == "lobby":
        more = Button(words("button-more"), LOBBY_MORE(scene.table_id))
        return replace(join, style="primary"), replace(hand, style="secondary"), more
    may_join = scene.has_room or any(player.presence == "left" for player in scene.seats)
    return row(hand, join if may_join else None)
