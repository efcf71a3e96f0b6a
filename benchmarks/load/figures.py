"""What a scenario reports."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rich import box
from rich.table import Table


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    value: str
    goal: str = ""
    met: bool | None = None
    """None for a figure that has no goal."""

    @classmethod
    def at_most(cls, measure: str, value: float, most: float, form: str) -> Self:
        return cls(measure, form.format(value), f"≤ {form.format(most)}", value <= most)

    @classmethod
    def under(cls, measure: str, value: float, limit: float, form: str) -> Self:
        return cls(measure, form.format(value), f"< {form.format(limit)}", value < limit)

    @classmethod
    def at_least(cls, measure: str, value: float, least: float, form: str) -> Self:
        return cls(measure, form.format(value), f"≥ {form.format(least)}", value >= least)

    @classmethod
    def ratio(cls, measure: str, seconds: float, other: float, most: float) -> Self:
        # Beside a run that itself lost clicks, any time would look good.
        ratio = seconds / other if math.isfinite(other) else math.nan
        return cls(measure, f"{ms(seconds)} / {ms(other)} = {ratio:.2f}×", f"≤ {most}×", ratio <= most)


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank. With no values it is NaN, which meets no goal."""
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * percent / 100) - 1)] if ordered else math.nan


def share(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def spread(seconds: list[float]) -> str:
    return " / ".join(f"{percentile(seconds, percent) * 1000:.0f}" for percent in (50, 95, 99, 100)) + " ms"


def tabulate(title: str, figures: list[Figure]) -> Table:
    table = Table("Measure", "Figure", "Goal", "Verdict", title=title, title_justify="left", box=box.MARKDOWN)
    verdicts = {True: "[green]met", False: "[bold red]MISSED", None: ""}
    for figure in figures:
        table.add_row(figure.measure, figure.value, figure.goal, verdicts[figure.met])
    return table
