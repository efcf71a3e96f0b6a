"""How a round ended, as both the public table and the hand panel tell it."""

from bot.locales import Words
from bot.model.player import Player
from bot.model.scene import Scene
from bot.pictures.result import ResultPicture, SeatRow
from bot.screens.games import score_text
from bot.screens.games.presenter import Presenter
from bot.screens.parts import Image, description, dotted, lines, small
from bot.screens.writing import name_of, names_of
from engine.game import View


def result_image(words: Words, scene: Scene, game: Presenter[View], four_colour: bool = False) -> Image:
    scores, places, totals = game.view.scores, game.view.places, scene.totals
    assert scores is not None and places is not None
    showdown, leaders = game.showdown(), {player.seat for player in _leaders(scene) if player in scene.seats}
    order = showdown.order or sorted(range(len(scene.seats)), key=lambda seat: places[seat])
    picture = ResultPicture(
        headline=game.verdict(),
        won=game.went_well(),
        heads=(showdown.caption, words("picture-round"), words("picture-total")),
        lines=tuple(
            SeatRow(
                name=game.tag_or_you(seat),
                starred=seat == showdown.starred,
                mine=seat == game.view.viewer,
                cards=showdown.cards[seat],
                note=showdown.notes[seat],
                score=game.figure(scores[seat]),
                total=game.figure(totals[seat]),
                leads=seat in leaders,
            )
            for seat in order
        ),
        winners=showdown.winners,
        four_colour=four_colour,
        courts=words("court-letters"),
    )
    seats = [
        lines(
            words(
                "result-seat",
                name=game.names[seat] + " 👑" * (seat in leaders),
                score=game.score(words, scores[seat]),
                total=game.score(words, totals[seat]),
            ),
            small(game.left_with(seat)),
        )
        for seat in order
    ]
    story = game.how_it_went()
    return Image(
        picture,
        description(picture.headline, *seats, story=tuple(story)),
        lines(picture.headline, *seats, small(*story)),
    )


def who_leads(words: Words, scene: Scene, game: Presenter[View]) -> str | None:
    """It is left to the picture's crown when the round's heading has just named the leader."""
    leaders, viewer = _leaders(scene), scene.view.viewer if scene.view else None
    if (settled := scene.result.settled_after) is not None:
        return words("result-settled", count=settled)
    decided = game.decided_by(scene.sheet[-1])
    if not leaders or (decided and decided[1] in (player.seat for player in leaders)):
        return None
    total = score_text(words, scene.setup.game, scene.result.totals[leaders[0].seat])
    if viewer is not None and leaders == [scene.seats[viewer]]:
        return words("match-leader-you", total=total)
    return words("match-leader", names=names_of(words, leaders), count=len(leaders), total=total)


def last_round(words: Words, scene: Scene, game: Presenter[View]) -> str | None:
    """The last round's result in a line. Among people the next is dealt so soon that one can miss it."""
    viewer, number = game.view.viewer, len(scene.sheet)
    decided = game.decided_by(scene.sheet[-1]) if scene.sheet and not scene.has_moved else None
    if decided is None or viewer is None or scene.solo:
        return None
    key, seat = decided
    played = scene.seats[viewer].first_round <= number
    key += "-you" if played and seat == viewer else ""
    told = words(key, name=name_of(words, scene.earlier_seats[seat]), round=number)
    score = scene.sheet[-1][viewer]
    return dotted(f"**{told}**", game.cost(score) if played and score else None)


def _leaders(scene: Scene) -> list[Player]:
    """The players who lead the match. When all are level, nobody does."""
    leaders = scene.result.winners
    return leaders if len(leaders) < len(scene.seats) else []
