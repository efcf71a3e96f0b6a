"""A person's open tables: which is which, and a list to choose one from."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from bot.locales import Words
from bot.model.challenge import DEALS, ChallengeSeen
from bot.model.scene import Scene
from bot.screens import actions
from bot.screens.challenge.actions import PLAY
from bot.screens.parts import GREEN, Button, Part, Screen, dotted, lines, row, small
from bot.screens.round import deadline
from bot.screens.signpost import progress
from bot.screens.writing import first_names, name_of

Errand: TypeAlias = Literal["hand", "leave", "stop"]

TABLES_LISTED = 10


def which_table(words: Words, scene: Scene, reader_id: int) -> str:
    """It tells the table from the reader's others, and no move changes it."""
    game = f"**{words('game-' + scene.setup.game.name)}**"
    if scene.kind.private:
        return dotted(game, words(f"mine-{scene.kind.name}"))
    others = [player for player in scene.seats if player.user_id not in (None, reader_id)]
    names = first_names(words, others)
    return dotted(game, names and words("mine-with", names=names), f"<#{scene.channel_id}>")


def waits_for(scene: Scene, user_id: int) -> bool:
    seat = scene.view.seat if scene.view and scene.status == "playing" else None
    return scene.awaits_next_round or (seat is not None and scene.seats[seat].user_id == user_id)


def my_tables(
    words: Words,
    scenes: Sequence[Scene],
    reader_id: int,
    errand: Errand,
    challenges: Sequence[ChallengeSeen] = (),
) -> Screen:
    """Those that wait for the reader come first, by their deadlines. A challenge always waits for them."""
    ordered = sorted(scenes, key=lambda scene: scene.deadline or float("inf"))
    entries = [
        *(_table(words, scene, reader_id, errand) for scene in ordered if waits_for(scene, reader_id)),
        *(_challenge(words, seen, errand) for seen in challenges),
        *(_table(words, scene, reader_id, errand) for scene in ordered if not waits_for(scene, reader_id)),
    ]
    parts: list[Part] = []
    for which, state, button in entries[:TABLES_LISTED]:
        parts += lines(which, small(state if button else words(f"mine-cannot-{errand}"))), row(button)
    unlisted = len(entries) - TABLES_LISTED
    return Screen.of(
        f"### {words(f'mine-title-{errand}')}",
        *parts,
        small(words("and-more", count=unlisted)) if unlisted > 0 else None,
        accent=GREEN,
    )


class _Listing(NamedTuple):
    which: str
    state: str | None
    button: Button | None


def _table(words: Words, scene: Scene, reader_id: int, errand: Errand) -> _Listing:
    button = _button(words, scene, reader_id, errand)
    return _Listing(which_table(words, scene, reader_id), _state(words, scene, reader_id), button)


def _challenge(words: Words, seen: ChallengeSeen, errand: Errand) -> _Listing:
    game, number = words(f"game-{seen.game.name}"), 1 + sum(deal.mine is not None for deal in seen.deals)
    return _Listing(
        words("challenge-title", game=f"**{game}**", name=name_of(words, seen.other)),
        dotted(f"**{words('heading-turn-you')}**", words("challenge-deal-of", number=number, deals=DEALS)),
        Button(words("button-hand"), PLAY(seen.id), "primary") if errand == "hand" else None,
    )


def _state(words: Words, scene: Scene, reader_id: int) -> str | None:
    if not waits_for(scene, reader_id):
        return None if scene.kind.one_deal else progress(words, scene)
    return dotted(f"**{words('heading-turn-you')}**", deadline(words, scene))


def _button(words: Words, scene: Scene, reader_id: int, errand: Errand) -> Button | None:
    table_id = scene.table_id
    if errand == "hand":
        style: Literal["primary", "secondary"] = "primary" if waits_for(scene, reader_id) else "secondary"
        return Button(words("button-hand"), actions.HAND(table_id), style)
    if "discard" in scene.kind.allows:
        return Button(words("button-discard"), actions.DISCARD(table_id))
    if errand == "leave" and "leave" in scene.kind.allows:
        return Button(words("button-leave"), actions.LEAVE(table_id))
    # A private match has no other players, so stopping it is the way to leave it.
    if "stop" in scene.kind.allows:
        return Button(words("button-stop-table"), actions.STOP(table_id))
    return None
