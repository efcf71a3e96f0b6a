"""The private screens for running a table in mid-match."""

from bot.locales import Words
from bot.model.scene import Scene
from bot.screens.actions import action
from bot.screens.house_rules import pace_select
from bot.screens.parts import RED, Button, Option, Screen, Select, lines, row
from bot.screens.writing import label_name, name_of


def table_options(words: Words, scene: Scene, seated: bool, is_host: bool, may_stop: bool) -> Screen:
    host = next(name_of(words, player) for player in scene.seats if player.user_id == scene.host_id)
    overdue = tuple(
        Option(label_name(words, player), str(player.seat))
        for player in scene.seats
        if player.missed and player.presence != "left" and player.user_id != scene.host_id
    )
    pace = words(f"pace-{scene.setup.pace}")
    return Screen.of(
        lines(f"### {words('button-options')}", words("options-host", name=host), None if is_host else pace),
        pace_select(words, scene.setup, action(scene.table_id, "pace")) if is_host else None,
        Select(action(scene.table_id, "free"), overdue, words("choose-free"))
        if is_host and overdue
        else None,
        row(
            Button(words("button-scores"), action(scene.table_id, "sheet", 0)),
            Button(words("button-leave"), action(scene.table_id, "leave")) if seated else None,
            Button(words("button-stop-table"), action(scene.table_id, "stop"), "danger")
            if may_stop
            else None,
        ),
    )


def stop_confirmation(words: Words, scene: Scene) -> Screen:
    return Screen.of(
        words("stop-confirm", count=len(scene.sheet)),
        (
            Button(words("button-stop-table"), action(scene.table_id, "stop-now"), "danger"),
            Button(words("button-keep-playing"), action(scene.table_id, "keep")),
        ),
        accent=RED,
    )
