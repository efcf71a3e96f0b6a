"""What the organiser or a moderator can do. Each function gives the tournament after it, or raises `Refusal`.

An order costs whoever gives it nothing. It is recorded, so that the tournament's message can say who gave it.
"""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from bot.model.refusal import Refusal
from bot.model.tournament import MOVES, PEOPLE, GivenOrder, Tournament
from bot.tables.powers import Member
from bot.tournaments import entering, stages


def require_in_charge(tournament: Tournament, member: Member) -> None:
    entering.require_open(tournament)
    if member.user_id != tournament.organiser_id and not member.moderator:
        raise Refusal("tournament-organiser")


def require_ready(tournament: Tournament, member: Member) -> None:
    require_in_charge(tournament, member)
    if tournament.stages:
        raise Refusal("tournament-started")
    if (missing := PEOPLE[0] - len(tournament.ready)) > 0:
        raise Refusal("tournament-too-few", least=PEOPLE[0], count=missing)


def start(tournament: Tournament, member: Member, rng: Random) -> Tournament:
    require_ready(tournament, member)
    return stages.seat_next(tournament, rng)


def end_stage(tournament: Tournament, member: Member, stage: int) -> Tournament:
    """The caller names the stage, so that a late or second press cannot end the next one."""
    require_in_charge(tournament, member)
    if len(tournament.stages) != stage or all(
        group.order == "stop" for group in tournament.unscored.values()
    ):
        raise Refusal("tournament-stage-over")
    return _noting(stages.order_tables(tournament, "stop"), GivenOrder("end-stage", member.user_id, stage))


def cancel(tournament: Tournament, member: Member) -> Tournament:
    require_in_charge(tournament, member)
    order = GivenOrder("cancel", member.user_id, len(tournament.stages))
    return _noting(stages.call_off(tournament, "cancelled"), order)


def remove(tournament: Tournament, member: Member, user_id: int) -> Tournament:
    require_in_charge(tournament, member)
    entrant = next((entrant for entrant in tournament.field if entrant.user_id == user_id), None)
    if entrant is None:
        raise Refusal("tournament-no-such-player")
    order = GivenOrder("remove", member.user_id, len(tournament.stages), user_id)
    return _noting(tournament.with_entrant(replace(entrant, status="removed")), order)


def skip(tournament: Tournament, member: Member) -> Tournament:
    _require_waiting_for_its_time(tournament, member)
    if not tournament.repeats:
        raise Refusal("tournament-not-weekly")
    return _noting(stages.call_off(tournament, "skipped"), GivenOrder("skip", member.user_id, 0))


def move(tournament: Tournament, member: Member, to: float, now: float, weekly: bool = False) -> Tournament:
    """Give the night another time, and with `weekly` every later night of its series too."""
    _require_waiting_for_its_time(tournament, member)
    plan = tournament.plan
    if to <= now:
        raise Refusal("tournament-time-passed")
    if weekly and not tournament.repeats:
        raise Refusal("tournament-not-weekly")
    if weekly:
        tournament = replace(tournament, plan=replace(plan, weekly_from=to, moved_from=None))
    if to == plan.starts_at:
        return tournament
    if tournament.times_moved >= MOVES:
        raise Refusal("tournament-moved-often", most=MOVES)
    moved_from = None if weekly else plan.moved_from or plan.starts_at
    plan = replace(tournament.plan, starts_at=to, moved_from=moved_from, missed_start=False)
    return _noting(replace(tournament, plan=plan), GivenOrder("move", member.user_id, 0))


def without_barred(tournament: Tournament, barred: Collection[int]) -> Tournament:
    """Withdraw barred people before a stage is seated."""
    for user_id in tournament.ready if tournament.phase in ("sign-up", "break") else ():
        if user_id in barred:
            tournament = entering.withdraw(tournament, user_id)
    return tournament


def _require_waiting_for_its_time(tournament: Tournament, member: Member) -> None:
    require_in_charge(tournament, member)
    if tournament.stages:
        raise Refusal("tournament-started")
    if tournament.plan.starts_at is None:
        raise Refusal("tournament-no-time")


def _noting(tournament: Tournament, order: GivenOrder) -> Tournament:
    return replace(tournament, orders=(*tournament.orders, order))
