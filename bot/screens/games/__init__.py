"""One package to a game, for what differs between them."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.player import Player
from bot.model.scene import Scene, StandIns
from bot.screens.games.matkalippu.presenter import MatkalippuPresenter
from bot.screens.games.presenter import Presenter
from bot.screens.games.ristiseiska.presenter import RistiseiskaPresenter
from engine.game import AnyGame, View
from engine.matkalippu.view import MatkalippuView
from engine.ristiseiska.view import RistiseiskaView

PRESENTERS: dict[str, type[Presenter[View]]] = {
    "ristiseiska": RistiseiskaPresenter,
    "matkalippu": MatkalippuPresenter,
}


def present(words: Words, seats: Sequence[Player], view: View, stand_ins: StandIns = ()) -> Presenter[View]:
    if isinstance(view, RistiseiskaView):
        return RistiseiskaPresenter(words, seats, view, stand_ins)
    assert isinstance(view, MatkalippuView)
    return MatkalippuPresenter(words, seats, view, stand_ins)


def presenter_of(words: Words, scene: Scene) -> Presenter[View]:
    assert scene.view is not None
    return present(words, scene.seats, scene.view, scene.stand_ins)


def score_text(words: Words, game: AnyGame, points: int) -> str:
    return PRESENTERS[game.name].score(words, points)
