"""Each game's lesson, by the game's name."""

from typing import cast

from engine.lesson import Lesson
from engine.matkalippu.lesson import MatkalippuLesson
from engine.ristiseiska.lesson import RistiseiskaLesson
from engine.view import View

LESSONS = cast(
    dict[str, Lesson[View]], {"ristiseiska": RistiseiskaLesson(), "matkalippu": MatkalippuLesson()}
)
