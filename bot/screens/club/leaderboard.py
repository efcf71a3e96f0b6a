"""One page of a board. A person takes two short lines, which a phone does not wrap as it would a grid."""

from bot.locales import Words
from bot.model.leaderboard import ALL_TIME, ORDERS, Leaderboard, Line
from bot.model.scorecard import RATED_FROM_ROUNDS
from bot.model.standing import PROVISIONAL_UNDER, TALLY_RANKED_FROM
from bot.screens.actions import NO_TABLE, action
from bot.screens.club.figures import mean_text, rating_text, sum_text, tally_text, wins_text
from bot.screens.parts import (
    GOLD,
    OPTIONS_A_SELECT,
    Button,
    Option,
    Row,
    Screen,
    Select,
    dotted,
    lines,
    row,
    small,
)
from bot.screens.writing import name_of


def leaderboard(words: Words, shown: Leaderboard) -> Screen:
    board = shown.board
    about = dotted(
        words(f"order-{shown.order}"),
        _season_name(words, board.season),
        words("against-computers") if board.alone else None,
        words(f"scale-{shown.scale}") if len(shown.scales) > 1 else None,
    )
    page = words("page", page=shown.page + 1, pages=shown.pages) if shown.pages > 1 else None
    return Screen.of(
        lines(f"### {words('board-title', game=words(f'game-{board.game}'))}", small(about)),
        lines(*(_line(words, shown, line) for line in shown.lines)) or words("board-empty", game=board.game),
        _line(words, shown, shown.own) if shown.own and shown.own not in shown.lines else None,
        small(_note(words, shown), page),
        _orders(words, shown),
        _seasons(words, shown) if shown.seasons > 1 else None,
        _scales(words, shown) if len(shown.scales) > 1 else None,
        _buttons(words, shown),
        accent=GOLD,
    )


def _line(words: Words, shown: Leaderboard, line: Line) -> str:
    game, standing, tally = shown.board.game, line.standing, line.tally
    figure, beside = wins_text(words, standing), tally_text(words, game, tally)
    if shown.order == "rating":
        figure, beside = rating_text(words, standing), figure
    elif shown.order == "tally" and tally.rounds:
        figure, beside = mean_text(words, tally), sum_text(words, game, tally)
    elif shown.order == "tally":
        figure = words("figure-rounds", count=0)
    name = name_of(words, line.player)
    who = words("board-you", name=name) if line == shown.own else name
    rank = f"**{line.rank}\\.**" if line.rank else "–"
    return lines(f"{rank} {dotted(who, figure)}", small(beside))


def _note(words: Words, shown: Leaderboard) -> str | None:
    if shown.order == "rating":
        return words("board-note-rating", rounds=RATED_FROM_ROUNDS, matches=PROVISIONAL_UNDER)
    if shown.order == "tally":
        return words("board-note-tally", rounds=TALLY_RANKED_FROM)
    return words("board-note-scales") if len(shown.scales) > 1 else None


def _season_name(words: Words, season: int) -> str:
    return words("season-all") if season == ALL_TIME else words("season", number=season)


def _orders(words: Words, shown: Leaderboard) -> Select:
    board = shown.board
    options = (
        Option(
            dotted(words(f"order-{order}"), words("against-computers") if alone else None),
            f"{order}/alone" if alone else order,
            chosen=(order, alone) == (shown.order, board.alone),
        )
        for alone in (False, True)
        for order in ORDERS
        if not (alone and order == "rating")
    )
    return Select(action(NO_TABLE, "board-order", board.game, board.season, shown.scale), tuple(options))


def _seasons(words: Words, shown: Leaderboard) -> Select:
    """With more seasons than a select holds, those around the chosen one, so that each can be reached."""
    board = shown.board
    nearest = sorted(range(1, shown.seasons), key=lambda one: abs(one - (board.season or shown.seasons)))
    offered = (ALL_TIME, shown.seasons, *sorted(nearest[: OPTIONS_A_SELECT - 2], reverse=True))
    options = (
        Option(
            _season_name(words, season),
            str(season),
            words("season-current") if season == shown.seasons else None,
            chosen=season == board.season,
        )
        for season in offered
    )
    custom_id = action(NO_TABLE, "board-season", board.game, shown.order, int(board.alone), shown.scale)
    return Select(custom_id, tuple(options))


def _scales(words: Words, shown: Leaderboard) -> Select:
    board = shown.board
    options = (Option(words(f"scale-{one}"), one, chosen=one == shown.scale) for one in shown.scales)
    custom_id = action(NO_TABLE, "board-scale", board.game, shown.order, int(board.alone), board.season)
    return Select(custom_id, tuple(options))


def _buttons(words: Words, shown: Leaderboard) -> Row:
    board = shown.board

    details = board.game, shown.order, int(board.alone), board.season, shown.scale

    def to(label: str, page: int) -> Button | None:
        custom_id, beyond = action(NO_TABLE, "board", *details, page), not 0 <= page < shown.pages
        return Button(words(label), custom_id, disabled=beyond) if shown.pages > 1 else None

    share = Button(words("button-share"), action(NO_TABLE, "share-board", *details, shown.page))
    return row(
        to("button-previous", shown.page - 1),
        to("button-next", shown.page + 1),
        share if shown.lines else None,
    )
