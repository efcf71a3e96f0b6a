from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.period import UNITS, Period

HELSINKI = ZoneInfo("Europe/Helsinki")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=HELSINKI).timestamp()


@pytest.mark.parametrize(
    ("unit", "moment", "began", "ends"),
    [
        ("week", "2026-03-29 23:59", "2026-03-23", "2026-03-30"),  # the clocks went forward that morning
        ("week", "2027-01-01 00:00", "2026-12-28", "2027-01-04"),
        ("month", "2027-01-01 00:00", "2027-01-01", "2027-02-01"),
        ("month", "2028-02-29 12:00", "2028-02-01", "2028-03-01"),
        ("month", "2026-12-31 23:59", "2026-12-01", "2027-01-01"),
    ],
)
def test_a_period_runs_from_midnight_to_midnight(unit, moment, began, ends):
    period = Period.at(unit, at(moment), HELSINKI)
    assert (period.began, period.ends_at(HELSINKI)) == (date.fromisoformat(began), at(ends))
    assert Period.of(period.season) == period


def test_earlier_means_earlier_ones_of_the_same_unit():
    periods = [Period.at(unit, at(day), HELSINKI) for unit in UNITS for day in ("2026-12-20", "2027-01-20")]
    for one in periods:
        assert [other for other in periods if other.season in one.earlier] == [
            other for other in periods if other.unit == one.unit and other.began < one.began
        ]
        assert 0 not in one.earlier
