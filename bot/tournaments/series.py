"""A weekly series: each night's successor, its sleep, and its time zone."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.model.limits import DAY
from bot.model.refusal import Refusal
from bot.model.tournament import WEEKS_UNPLAYED, Plan, Tournament
from bot.tournaments import entering
from bot.tournaments.planning import announced


def next_week(old: Tournament, zone: ZoneInfo, now: float) -> Tournament | None:
    """The sign-up that follows one that has closed, if any does. It is asleep if nobody has come for weeks."""
    if not old.repeats:
        return None
    plan = in_zone(old, zone, now).plan
    unplayed = (
        0 if old.ending in ("finished", "no-rounds") else plan.weeks_unplayed + (old.ending != "skipped")
    )
    after = max(now, (plan.moved_from or plan.starts_at or 0) + DAY)
    plan = replace(plan, moved_from=None, missed_start=False)
    if unplayed >= WEEKS_UNPLAYED:
        plan = replace(plan, starts_at=None, weeks_unplayed=0, asleep=True)
    else:
        plan = replace(plan, starts_at=_usual_time(plan, zone, after), weeks_unplayed=unplayed)
    following = announced(old.guild_id, old.channel_id, old.organiser_id, old.setup, plan, zone)
    return replace(following, series_id=old.series_id, week=old.week + 1)


def wake(tournament: Tournament, zone: ZoneInfo, now: float) -> Tournament:
    entering.require_open(tournament)
    if not tournament.plan.asleep:
        raise Refusal("tournament-awake")
    tournament = in_zone(tournament, zone, now)
    plan = tournament.plan
    starts_at = _usual_time(plan, zone, now)
    return replace(tournament, plan=replace(plan, starts_at=starts_at, asleep=False))


def in_zone(tournament: Tournament, zone: ZoneInfo, now: float) -> Tournament:
    """The night and its series at the same hours by this zone's clocks. A night is never moved into the past."""
    if tournament.zone is None or tournament.zone == zone.key:
        return tournament
    plan, old_zone = tournament.plan, ZoneInfo(tournament.zone)

    def read_again(time: float | None) -> float | None:
        return time and datetime.fromtimestamp(time, old_zone).replace(tzinfo=zone).timestamp()

    # An earlier change of zone may have come too late to move the night, so an unmoved one goes by its usual hour.
    usual = read_again(plan.moved_from or plan.starts_at)
    starts_at = read_again(plan.starts_at) if tournament.times_moved else usual
    plan = replace(plan, weekly_from=read_again(plan.weekly_from), moved_from=usual)
    if starts_at and starts_at > now:
        plan = replace(plan, starts_at=starts_at, missed_start=False)
    return replace(tournament, plan=plan, zone=zone.key)


def _usual_time(plan: Plan, zone: ZoneInfo, after: float) -> float:
    """Weeks are counted in local time, so that a change of clocks shifts no later night."""
    assert plan.weekly_from is not None
    first = datetime.fromtimestamp(plan.weekly_from, zone)
    times = ((first + timedelta(weeks=weeks)).timestamp() for weeks in count(1))
    return next(time for time in times if time > after)
