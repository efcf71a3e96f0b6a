"""The goals for many tables at once."""

from benchmarks.load import against_floor
from benchmarks.load.crowd import Run, crowd
from benchmarks.load.figures import Figure, percentile, share, spread
from benchmarks.load.rig import Options
from engine.games import GAMES

BUSY_TABLES, RUSH_TABLES = 150, 450
NO_SLOWER = 1.1
"""Medians of the same load differ by a few per cent. On a shared machine the p95 can differ by more."""

_busy_runs: list[Run] = []
"""Kept so that `hard` need not repeat the run that it is compared with."""


async def busy(options: Options) -> list[Figure]:
    """150 tables of four, 30 moves a second"""
    run = await crowd(options, BUSY_TABLES, _seconds(options))
    _busy_runs.append(run)
    usage = run.usage
    floor = await against_floor.under_load(
        run.shape, run.tables, len(run.turns) / usage.seconds, usage.seconds
    )
    prompt = share(sum(seconds <= 1 for seconds in run.handovers), len(run.handovers))
    return [
        _slowest_answer(run),
        Figure.ratio("Click to answer, p99 / floor", percentile(run.answers, 99), percentile(floor, 99), 3),
        Figure.at_least("Next player's panel within 1 s", prompt, 0.95, "{:.1%}"),
        Figure.under("Requests answered 429", share(usage.limited, usage.requests), 0.01, "{:.2%}"),
        *(
            Figure.at_most(
                f"Requests a move, {game}",
                share(usage.requests_by_game[game], usage.moves_by_game[game]),
                5.5,
                "{:.2f}",
            )
            for game in GAMES
        ),
        _boards_behind(run),
        *run.figures(),
        Figure("The floor: median / p95 / p99 / worst", spread(floor)),
        run.shape.figure("Mean panel, and the floor's"),
    ]


async def hard(options: Options) -> list[Figure]:
    """as busy, but a tenth of the tables are one person and three hard computers"""
    unprofiled = Options(options.quick, profile=None)
    plain = _busy_runs[-1] if _busy_runs else await crowd(unprofiled, BUSY_TABLES, _seconds(options))
    run = await crowd(options, BUSY_TABLES, _seconds(options), hard_tables=BUSY_TABLES // 10)
    return [
        *(
            Figure.ratio(
                f"Click to answer among people, {name} / without computers",
                percentile(run.among_people, percent),
                percentile(plain.answers, percent),
                NO_SLOWER,
            )
            for name, percent in (("median", 50), ("p95", 95))
        ),
        Figure(
            "The p95 with the clicks that wait for computers / without computers",
            f"{percentile(run.answers, 95) / percentile(plain.answers, 95):.2f}×",
        ),
        _slowest_answer(run),
        *run.figures(),
    ]


async def rush(options: Options) -> list[Figure]:
    """450 tables of four, 90 moves a second"""
    run = await crowd(options, RUSH_TABLES, 10 if options.quick else 30)
    acknowledged = [turn.ack_seconds for turn in run.turns]
    return [
        Figure.at_most("Clicks not acknowledged in 3 s", sum(one > 3 for one in acknowledged), 0, "{}"),
        _boards_behind(run),
        Figure("From the end of play until they caught up", f"{run.caught_up_in:.1f} s"),
        *run.figures(),
        Figure("Click to acknowledgement: median / p95 / p99 / worst", spread(acknowledged)),
        Figure("Requests answered 429", f"{share(run.usage.limited, run.usage.requests):.2%}"),
    ]


def _seconds(options: Options) -> int:
    return 10 if options.quick else 35


def _slowest_answer(run: Run) -> Figure:
    return Figure.at_most("Slowest answer", percentile(run.answers, 100), 3, "{:.2f} s")


def _boards_behind(run: Run) -> Figure:
    return Figure.at_most("Public tables that never caught up", run.boards_behind, 0, "{}")
