"""A tournament: who is in it, who sat with whom at each stage, and what each table gave them."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from bot.model.limits import DAY, MINUTE
from bot.model.setup import Setup, deals_everyone_in, usual_size

PEOPLE = range(2, 101)
STAGES = range(1, 11)
ROUNDS = range(1, 21)
STAGE_MINUTES = range(5, 28 * DAY // MINUTE + 1)
OPEN_ON_A_SERVER = 10
WEEKS_UNPLAYED = 3
"""A weekly series sleeps after this many unplayed weeks in a row, so that a forgotten one is not posted for ever."""
LATEST_START = 15 * MINUTE
"""How long after its set time a tournament still starts by itself."""
MOVES = 3
"""How often one night can be moved, since each move notifies those who have signed up."""
POINTS_FOR_FIRST, POINTS_FOR_LAST = 30, 6
"""The places between are evenly spaced. Every table thus gives 18 on average, in whole numbers up to five seats."""

Phase: TypeAlias = Literal["sign-up", "stage", "break", "closed"]
Ending: TypeAlias = Literal[
    "finished", "cancelled", "skipped", "too-few", "not-started", "no-tables", "no-rounds"
]
Instruction: TypeAlias = Literal["stop", "play-out"]


def even_rounds(setup: Setup, seats: int) -> int:
    """A stage's rounds at a table of this size. Where some sit out, the deal goes round whole, so all do so equally."""
    rounds = setup.length.rounds or setup.game.usual_rounds(seats)
    return rounds if deals_everyone_in(setup.game, seats) else rounds + -rounds % seats


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    stages: int
    stage_limit: int
    """How many seconds a stage may last."""
    starts_at: float | None = None
    """The set time, in Unix time. Without one, the tournament waits for `Start`."""
    missed_start: bool = False
    """Whether the set time passed while the bot was down."""
    weekly_from: float | None = None
    """A weekly series repeats at this time's weekday and hour. None once it no longer repeats."""
    moved_from: float | None = None
    """This week's usual time, if the night has another."""
    weeks_unplayed: int = 0
    """How many weeks in a row went unplayed before this one."""
    asleep: bool = False
    """Whether the sign-up has no time yet, because its series waits for someone to wake it."""
    role_id: int | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int
    """Negative for someone who has been erased."""
    status: Literal["in", "out", "removed"] = "in"
    """Only those who are `in` are seated. Someone `out` can ask again."""
    asked_in: int = 0
    """The stage during or after which they last pressed `Join`."""
    intervened: bool = False
    """An earlier release ranked whoever stepped in below everyone else. This keeps those results, and is never set."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one stage gave one person."""

    points: int = 0
    won: bool = False
    margin: int = 0
    """How much better than the table's average their total was, in sixtieths so that it is exact."""
    missed: Literal["absent", "no-table"] | None = None
    """Why they did not play: they never came, or their table could not be played."""


@dataclass(frozen=True, slots=True)
class GivenOrder:
    """Something that the organiser or a moderator did, which the tournament's message shows."""

    what: Literal["end-stage", "cancel", "remove", "skip", "move"]
    by: int
    stage: int
    """How many stages had been seated."""
    removed_id: int | None = None


@dataclass(frozen=True, slots=True)
class Group:
    """The people drawn together for one stage. Their table's id is fixed at the draw, so it opens only once."""

    table_id: str
    people: tuple[int, ...]
    """The people's ids, in the order of their seats."""
    order: Instruction | None = None
    """What is to be done to the table. It is stored first, so that a crash cannot leave it undone."""
    threads_lost: int = 0
    outcomes: tuple[Outcome, ...] | None = None
    """None until the table has been scored."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    id: str
    guild_id: int
    channel_id: int
    organiser_id: int
    setup: Setup
    plan: Plan
    entrants: tuple[Entrant, ...] = ()
    stages: tuple[tuple[Group, ...], ...] = ()
    """The stages that have been seated so far."""
    threads: tuple[int | None, ...] = ()
    """Each table's thread, which is kept from stage to stage. None where it has yet to be opened."""
    orders: tuple[GivenOrder, ...] = ()
    shut_out: tuple[int, ...] = ()
    """Those who were removed and have since been erased. Their ids are kept only until the tournament closes."""
    series_id: str | None = None
    """The id of the first tournament of its weekly series, if it belongs to one."""
    week: int = 1
    """Which of the series' sign-ups it is."""
    zone: str | None = None
    """The time zone in which a series' times were last read."""
    ending: Ending | None = None
    version: int = 0
    since: float = 0
    """When the present phase began, on the tables' clock."""

    @property
    def phase(self) -> Phase:
        if self.unscored:
            return "stage"
        return "closed" if self.ending else "break" if self.stages else "sign-up"

    @property
    def unscored(self) -> dict[int, Group]:
        """The current stage's groups that have yet to be scored, by their table's number from 0."""
        groups = self.stages[-1] if self.stages else ()
        return {number: group for number, group in enumerate(groups) if group.outcomes is None}

    @property
    def threads_wanted(self) -> list[int]:
        waiting = (number for number, group in self.unscored.items() if group.order is None)
        return [number for number in waiting if self.threads[number] is None]

    @property
    def stages_to_come(self) -> int:
        return 0 if self.ending else self.plan.stages - len(self.stages)

    @property
    def repeats(self) -> bool:
        """Whether next week's sign-up follows this tournament when it closes."""
        return self.plan.weekly_from is not None and self.ending != "cancelled"

    @property
    def times_moved(self) -> int:
        return sum(order.what == "move" for order in self.orders)

    @property
    def ready(self) -> list[int]:
        """Those who will be seated at the next stage."""
        return [entrant.user_id for entrant in self.entrants if entrant.status == "in"]

    @property
    def short_by(self) -> int:
        """How many more people its sign-up needs for one table of the usual size."""
        return max(usual_size(self.setup.game) - len(self.ready), 0) if self.phase == "sign-up" else 0

    @property
    def field(self) -> list[Entrant]:
        """Those who have a place in the standings."""
        seated = {user_id for stage in self.stages for group in stage for user_id in group.people}
        return [
            entrant
            for entrant in self.entrants
            if entrant.status == "in" or (entrant.status == "out" and entrant.user_id in seated)
        ]

    @property
    def people(self) -> set[int]:
        """Everyone whom its screens can name."""
        entered = (entrant.user_id for entrant in self.entrants)
        return {self.organiser_id, *entered, *(order.by for order in self.orders)}

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def playing_in(self, user_id: int) -> Group | None:
        return next((group for group in self.unscored.values() if user_id in group.people), None)

    def with_entrant(self, entrant: Entrant) -> Self:
        entrants = {other.user_id: other for other in (*self.entrants, entrant)}
        return replace(self, entrants=tuple(entrants.values()))

    def with_group(self, group: Group) -> Self:
        stage = tuple(group if other.table_id == group.table_id else other for other in self.stages[-1])
        return replace(self, stages=(*self.stages[:-1], stage))

    def with_thread(self, number: int, thread_id: int | None) -> Self:
        return replace(self, threads=(*self.threads[:number], thread_id, *self.threads[number + 1 :]))
