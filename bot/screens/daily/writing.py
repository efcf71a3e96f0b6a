"""What the daily deal's screens write alike."""

from datetime import date

from babel.dates import format_skeleton

from bot.locales import Words
from bot.model.daily import STARS, DayResults, ScoreVerdict, verdict
from bot.screens.games import score_text
from bot.screens.parts import lines, small
from engine.game import AnyGame


def title(words: Words, game: AnyGame, day: date, skeleton: str = "MMMMd") -> str:
    when = format_skeleton(skeleton, day, locale=words.language)
    return lines(f"### {words('daily-title', game=words(f'game-{game.name}'))}", small(when))


def par_text(words: Words, results: DayResults) -> str | None:
    if results.par is None:
        return None
    return words("daily-par", par=score_text(words, results.game, results.par))


def against_par(words: Words, game: AnyGame, score: int, par: int | None) -> str:
    mine = score_text(words, game, score)
    if par is None:
        return words("daily-yours", score=mine)
    told = verdict(game, score, par)
    return with_stars(told, words(f"daily-{told}", score=mine, par=score_text(words, game, par)))


def with_stars(told: ScoreVerdict | None, text: str) -> str:
    return f"{'⭐' * STARS[told]} {text}"


def par_note(words: Words, par: int | None) -> str:
    return words("daily-par-pending" if par is None else "daily-par-note")
