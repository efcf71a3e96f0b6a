"""Buttons that several screens share."""

from bot.locales import Words
from bot.model.scene import Scene
from bot.screens.actions import NO_TABLE, action
from bot.screens.parts import Button


def my_hand(words: Words, table_id: str) -> Button:
    return Button(words("button-hand"), action(table_id, "hand"), "primary")


def join_button(words: Words, table_id: str) -> Button:
    return Button(words("button-join"), action(table_id, "join"))


def rules_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-rules"), action(scene.table_id, "rules"))


def options_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-options"), action(scene.table_id, "options"))


def review_button(words: Words, scene: Scene) -> Button:
    return Button(words("button-review"), action(scene.table_id, "review", len(scene.sheet)))


def rematch_button(words: Words, scene: Scene) -> Button:
    """After a tournament's match, what comes next is in its standings."""
    if scene.tournament_id:
        return standings_button(words, scene.tournament_id)
    return Button(words("button-rematch"), action(scene.table_id, "rematch"), "success")


def standings_button(words: Words, tournament_id: str) -> Button:
    return Button(words("button-standings"), action(NO_TABLE, "tournament-standings", tournament_id))
