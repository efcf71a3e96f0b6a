"""The public message of a match: a round in play, its result, and at last the standings."""

from typing import Any

from bot.locales import Words
from bot.model.player import Player
from bot.model.scene import Scene
from bot.model.status import CLOSED, PAUSED
from bot.screens.actions import NO_TABLE, action
from bot.screens.games import face_of, score_text
from bot.screens.games.face import Face
from bot.screens.house_rules import rules_line
from bot.screens.lobby import lobby
from bot.screens.parts import GOLD, GREEN, GREY, Button, Image, Row, Screen, dotted, lines, row, small
from bot.screens.scores import ranking
from bot.screens.writing import name_of, timestamp


def public_screen(words: Words, scene: Scene) -> Screen:
    """The scene must be a spectator's."""
    assert scene.view is None or scene.view.viewer is None
    if scene.status in CLOSED:
        return _standings(words, scene)
    if scene.view is None:
        return lobby(words, scene)
    return _result(words, scene) if scene.round_counted else _table(words, scene)


def moved(words: Words, scene: Scene, channel_id: int) -> Screen:
    """What stays behind when a table goes to its own thread."""
    return Screen.of(
        words("table-moved", game=words(f"game-{scene.setup.game.name}"), thread=f"<#{channel_id}>")
    )


def reminder(words: Words, scene: Scene, user_id: int, dms_closed: bool) -> Screen:
    game, when = words(f"game-{scene.setup.game.name}"), timestamp(scene.deadline or 0)
    return Screen.of(
        words("reminder", mention=f"<@{user_id}>", game=game, when=when),
        small(words("note-dms-closed")) if dms_closed else None,
        (my_hand(words, scene.table_id),),
    )


def round_title(words: Words, scene: Scene) -> str:
    if scene.rounds is None:
        return words("round-to-target", round=scene.round_number, target=scene.setup.length.target or 0)
    return words("round-of", round=scene.round_number, rounds=scene.rounds)


def notices(words: Words, scene: Scene, face: Face[Any]) -> list[str]:
    """What the bot has done that the cards do not show."""
    told = []
    if scene.void_in_a_row and face.view.seat is not None:
        told.append(words("dealt-again", count=scene.void_in_a_row, name=face.names[face.view.dealer]))
    if scene.timed_out is not None:
        told.append(words("timed-out", name=face.names[scene.timed_out]))
    return told


def heading(words: Words, scene: Scene, face: Face[Any]) -> str:
    if scene.status in PAUSED:
        return lines(f"### {words('heading-paused')}", words(f"status-{scene.status}"))
    if face.view.seat is None:
        return f"### {face.outcome()[0]}"
    return f"### {face.heading()}"


def deadline(words: Words, scene: Scene) -> str | None:
    return words("deadline", when=timestamp(scene.deadline)) if scene.deadline else None


def my_hand(words: Words, table_id: str) -> Button:
    return Button(words("button-hand"), action(table_id, "hand"), "primary")


def rules_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-rules"), action(scene.table_id, "rules"))


def _table(words: Words, scene: Scene) -> Screen:
    face = face_of(words, scene)
    waiting = ", ".join(name_of(words, player) for player in scene.waiting)
    return Screen.of(
        lines(
            f"**{words('game-' + scene.setup.game.name)}** · {round_title(words, scene)}",
            small(
                dotted(rules_line(words, scene.setup, len(scene.seats)), words(f"pace-{scene.setup.pace}"))
            ),
        ),
        Image(face.picture(), words("picture-table")),
        lines(*face.table()),
        lines(*(_seat(words, scene, face, player) for player in scene.seats)),
        small(*face.recent(), *notices(words, scene, face), waiting and words("waiting", names=waiting)),
        lines(heading(words, scene, face), small(deadline(words, scene))),
        _buttons(words, scene),
        accent=GREY if scene.status in PAUSED else GREEN,
    )


def _seat(words: Words, scene: Scene, face: Face[Any], player: Player) -> str:
    seat, name = player.seat, face.names[player.seat]
    return f"`{seat + 1}` " + dotted(
        f"**▸ {name}**" if seat == face.view.seat else name,
        face.seat_note(seat),
        face.score(words, scene.totals[seat]),
        words(f"seat-{player.presence}") if player.presence != "here" else None,
    )


def join_button(words: Words, table_id: str) -> Button:
    return Button(words("button-join"), action(table_id, "join"))


def _buttons(words: Words, scene: Scene) -> Row:
    someone_left = any(player.presence == "left" for player in scene.seats)
    return row(
        my_hand(words, scene.table_id),
        join_button(words, scene.table_id) if scene.has_room or someone_left else None,
        rules_button(words, scene),
        Button(words("button-options"), action(scene.table_id, "options")),
    )


def _result(words: Words, scene: Scene) -> Screen:
    face = face_of(words, scene)
    headline, *details = face.outcome()
    scores, places = face.view.scores, face.view.places
    seats = [
        lines(
            words(
                "result-seat",
                name=face.names[seat],
                score=face.score(words, scores[seat]),
                total=face.score(words, scene.totals[seat]),
            ),
            small(face.left_with(seat)),
        )
        for seat in sorted(range(len(scene.seats)), key=lambda seat: places[seat])
    ]
    review = Button(words("button-review"), action(scene.table_id, "review", scene.round_number))
    return Screen.of(
        lines(small(round_title(words, scene)), f"### {headline}", *details),
        Image(face.picture(), words("picture-table")),
        lines(*seats),
        words(f"status-{scene.status}") if scene.status in PAUSED else None,
        (*_buttons(words, scene), review)
        if scene.status in PAUSED
        else (my_hand(words, scene.table_id), review),
        accent=GREY,
    )


def ending(words: Words, scene: Scene) -> str:
    """How a closed table ended."""
    if scene.view is None:
        return words("lobby-closed", game=scene.setup.game.name)
    if scene.status != "finished":
        return f"### {words(f'status-{scene.status}', count=len(scene.sheet))}"
    winners = [name_of(words, player) for player in scene.seats if scene.places[player.seat] == 1]
    best = score_text(words, scene.setup.game, scene.totals[scene.places.index(1)])
    return f"### {words('match-won', names=', '.join(winners), count=len(winners), total=best)}"


def _standings(words: Words, scene: Scene) -> Screen:
    if scene.view is None:
        return Screen.of(ending(words, scene), accent=GREY)
    return Screen.of(
        ending(words, scene),
        ranking(words, scene) if scene.sheet else None,
        (
            Button(words("button-rematch"), action(scene.table_id, "rematch"), "success"),
            Button(words("button-leaderboard"), action(NO_TABLE, "leaderboard", scene.setup.game.name)),
        ),
        accent=GOLD,
    )
