"""A player's private hand panel: all that is needed to play, on one phone screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from bot.locales import Words
from bot.model.preferences import Preferences
from bot.model.scene import Scene
from bot.model.status import CLOSED, PAUSED
from bot.pictures.hand import hand_picture
from bot.screens import table
from bot.screens.actions import action
from bot.screens.games import face_of
from bot.screens.games.face import Choice, Face
from bot.screens.parts import (
    GOLD,
    GREY,
    RED,
    Button,
    Image,
    Option,
    Part,
    Screen,
    Select,
    dotted,
    in_groups,
    lines,
    row,
    small,
)
from bot.screens.writing import as_text, card_text, hand_text, unbroken
from engine.game import Move, Reason

BUTTONS_A_ROW = 4
LASTING_NOTES = ("note-dms-closed",)
"""Said only once, so they stay until the player's own next click."""


@dataclass(frozen=True, slots=True)
class Aside:
    """Something that the panel says until the next move is made."""

    move_number: int
    note: str | None = None
    """The key of a text."""
    hint: tuple[Move, Reason] | None = None
    confirming: Move | None = None


def panel(words: Words, scene: Scene, preferences: Preferences, aside: Aside | None = None) -> Screen:
    if aside is None or aside.move_number != scene.move_number:
        aside = Aside(scene.move_number, aside.note if aside and aside.note in LASTING_NOTES else None)
    note = f"> {words(aside.note)}" if aside.note else None
    if scene.status in CLOSED:
        return Screen.of(table.ending(words, scene), accent=GREY)
    if scene.view is None:
        return Screen.of(words("panel-lobby"), note, (table.rules_button(words, scene),), accent=GREY)
    face = face_of(words, scene)
    my_turn = bool(scene.view.legal) and scene.status not in PAUSED
    hand = face.in_order(scene.view.hand)
    picture = hand_picture(tuple(hand), face.playable() if my_turn else 0, preferences.four_colour)
    return Screen.of(
        _whereabouts(words, scene) if preferences.dms else None,
        _overview(words, scene, face),
        lines(*(face.table() if scene.view.seat is not None else face.outcome()[1:])),
        lines(*(f"> {line}" for line in (*face.recent(), *table.notices(words, scene, face)))),
        Image(picture, words("picture-hand")) if hand and not preferences.text_only else None,
        lines(
            words("your-hand", cards=hand_text(hand)) if hand else words("no-cards"),
            table.heading(words, scene, face),
            small(face.advice(), table.deadline(words, scene)) if my_turn else None,
            note,
            _hint(words, scene, face, aside) if my_turn else None,
        ),
        *(_moves(words, scene, face, aside.confirming) if my_turn else ()),
        row(
            Button(
                words("button-next-round"), action(scene.table_id, "next-round", scene.move_number), "success"
            )
            if scene.awaits_next_round
            else None,
            table.my_hand(words, scene.table_id) if _must_click_to_play(scene) else None,
            table.rules_button(words, scene),
            Button(words("button-hint"), action(scene.table_id, "hint", scene.move_number))
            if scene.offers_hints and my_turn and len(scene.view.legal) > 1
            else None,
        ),
        accent=(RED if face.giving_up else GOLD) if my_turn else GREY,
    )


def seatless_panel(words: Words, waiting: bool) -> Screen:
    return Screen.of(words("panel-waiting" if waiting else "panel-left"), accent=GREY)


def after_leaving(words: Words, scene: Scene) -> Screen:
    if scene.view is None:
        return Screen.of(words("left-lobby"))
    told = words("status-paused" if scene.status in PAUSED else "panel-left")
    return Screen.of(told, (table.join_button(words, scene.table_id),), accent=GREY)


def _must_click_to_play(scene: Scene) -> bool:
    viewer = scene.view.viewer if scene.view else None
    return scene.status in PAUSED or (viewer is not None and scene.seats[viewer].presence == "away")


def _whereabouts(words: Words, scene: Scene) -> str:
    """The panels of several tables can stand side by side in someone's direct messages."""
    return dotted(f"**{words('game-' + scene.setup.game.name)}**", f"<#{scene.channel_id}>")


def _overview(words: Words, scene: Scene, face: Face[Any]) -> str:
    standing = None
    if scene.sheet:
        total, last = (
            face.score(words, scores[face.view.viewer]) for scores in (scene.totals, scene.sheet[-1])
        )
        standing = words("your-score", total=total, last=last)
    seats = (unbroken(f"**{name}** {face.seat_note(seat)}") for seat, name in enumerate(face.names))
    return small(dotted(table.round_title(words, scene), standing), ", ".join(seats))


def _hint(words: Words, scene: Scene, face: Face[Any], aside: Aside) -> str | None:
    if aside.hint is None:
        return None
    move, reason = aside.hint
    why = words(
        f"reason-{scene.setup.game.name}-{reason.code}", card=card_text(reason.card) if reason.card else ""
    )
    return "> " + words("hint", move=as_text(face.move_label(move)), why=why)


def _moves(words: Words, scene: Scene, face: Face[Any], confirming: Move | None) -> Iterator[Part]:
    def button(choice: Choice) -> Button:
        name = "confirm" if choice.warning else "move"
        return Button(
            choice.label, action(scene.table_id, name, scene.move_number, choice.move), choice.style
        )

    choices = face.choices()
    if asked := next((choice for choice in choices if choice.move == confirming and choice.warning), None):
        yield f"> {asked.warning}"
        yield (
            Button(asked.label, action(scene.table_id, "move", scene.move_number, asked.move), "danger"),
            Button(words("button-back"), action(scene.table_id, "hand")),
        )
        return
    if len(choices) > face.most_buttons:
        for number, (name, group) in enumerate(groupby(choices, key=lambda choice: choice.group)):
            if name:
                options = tuple(Option(choice.label, choice.move, choice.description) for choice in group)
                yield Select(action(scene.table_id, "pick", scene.move_number, number), options, name)
        choices = [choice for choice in choices if choice.group is None]
    yield from in_groups([button(choice) for choice in choices], BUTTONS_A_ROW)
