"""A match's totals and its score sheet."""

from bot.locales import Words
from bot.model.places import walked_out
from bot.model.scene import Scene
from bot.screens.actions import action
from bot.screens.games import score_text
from bot.screens.parts import Button, Option, Screen, Select, dotted, lines, row
from bot.screens.writing import name_of

ROUNDS_A_PAGE = 20


def ranking(words: Words, scene: Scene) -> str:
    places, totals = scene.places, scene.totals
    return lines(
        *(
            f"**{places[player.seat]}\\.** "
            + dotted(
                name_of(words, player),
                score_text(words, scene.setup.game, totals[player.seat]),
                words("seat-left") if walked_out(player, scene.host_id) else None,
            )
            for player in sorted(scene.seats, key=lambda player: places[player.seat])
        )
    )


def score_sheet(words: Words, scene: Scene, page: int = 0) -> Screen:
    """Round by round, each open to review. Columns are headed by seat numbers, so names cannot skew them."""
    title = f"### {words('scores-title', game=words(f'game-{scene.setup.game.name}'))}"
    if not scene.sheet:
        return Screen.of(lines(title, words("scores-none")))
    pages = -(-len(scene.sheet) // ROUNDS_A_PAGE)
    page = min(max(page, 0), pages - 1)
    shown = list(enumerate(scene.sheet, start=1))[page * ROUNDS_A_PAGE :][:ROUNDS_A_PAGE]
    heads = [f"[{player.seat + 1}]" for player in scene.seats]
    grid = [("", heads), *((str(number), scores) for number, scores in shown), ("=", scene.totals)]
    width = 1 + max(len(str(cell)) for _, cells in grid for cell in cells)
    sheet = (f"{label:>3}" + "".join(f"{cell:>{width}}" for cell in cells) for label, cells in grid)
    reviews = tuple(Option(words("review-round", round=number), str(number)) for number, _ in shown)
    return Screen.of(
        lines(title, ranking(words, scene)),
        lines("```", *sheet, "```", dotted(*(f"`{p.seat + 1}` {name_of(words, p)}" for p in scene.seats))),
        Select(action(scene.table_id, "review"), reviews, words("button-review")),
        row(
            Button(words("button-previous"), action(scene.table_id, "sheet", page - 1)) if page else None,
            Button(words("button-next"), action(scene.table_id, "sheet", page + 1))
            if page + 1 < pages
            else None,
        ),
    )
