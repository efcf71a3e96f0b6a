"""One module to a game, for what differs between them."""

from typing import Any

from bot.locales import Words
from bot.model.scene import Scene
from bot.screens.games.face import Face
from bot.screens.games.matkalippu import MatkalippuFace
from bot.screens.games.ristiseiska import RistiseiskaFace
from engine.game import AnyGame

FACES: dict[str, type[Face[Any]]] = {"ristiseiska": RistiseiskaFace, "matkalippu": MatkalippuFace}


def face_of(words: Words, scene: Scene) -> Face[Any]:
    return FACES[scene.setup.game.name](words, scene.seats, scene.view)


def score_text(words: Words, game: AnyGame, points: int) -> str:
    return FACES[game.name].score(words, points)
