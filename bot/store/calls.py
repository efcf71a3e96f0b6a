"""Who wants to be called, and who has been lately."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.model.calls import CALLS_AN_HOUR, ON_UNLESS_STOPPED, REST, Called
from bot.model.limits import HOUR
from bot.model.refusal import Refusal
from bot.store.database import Database, insert
from bot.store.placements import MessageKey, Placement, placing

_OUT_OF_REACH = (
    "SELECT called_id FROM calls WHERE guild_id = ?1 AND reason = ?2 AND called_at > ?3"
    " UNION SELECT user_id FROM sanctions WHERE guild_id = ?1 AND kind = 'barred'"
    " UNION SELECT user_id FROM call_wishes WHERE guild_id = ?1 AND topic = ?2 AND NOT wanted"
)
"""Those who may not be called for a reason: they were called lately, are barred, or have stopped such calls."""


class CallMade(NamedTuple):
    key: MessageKey


class StoredCalls:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def wishes(self, guild_id: int, user_id: int) -> set[str]:
        """The topics that are on for this person."""
        rows = await self._database.rows(
            "SELECT topic, wanted FROM call_wishes WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
        )
        chosen = dict.fromkeys(ON_UNLESS_STOPPED, True) | {row["topic"]: row["wanted"] for row in rows}
        return {topic for topic, wanted in chosen.items() if wanted}

    async def wish(self, guild_id: int, user_id: int, topic: str, wanted: bool) -> None:
        await self._database.write(
            insert("call_wishes", ("guild_id", "topic", "user_id", "wanted"), "REPLACE"),
            (guild_id, topic, user_id, wanted),
        )

    async def willing(self, guild_id: int, game: str, at: float) -> list[int]:
        """Those who asked to be called for this game, and may be now."""
        rows = await self._database.rows(
            "SELECT user_id FROM call_wishes WHERE guild_id = ?1 AND topic = ?4 AND wanted"
            f" AND user_id NOT IN ({_OUT_OF_REACH})",
            (guild_id, "willing", at - REST["willing"], game),
        )
        return [row[0] for row in rows]

    async def add(self, placement: Placement, called: Called, at: float) -> int:
        """Store a call to those of `called` whom the limits allow, and give their number. Raises `Refusal`."""
        count = await self._database.run(_add, placement, called, at)
        if count:
            self._database.events.emit(CallMade(placement.key))
        return count

    async def called(self, subject: str) -> Called | None:
        rows = await self._database.rows("SELECT * FROM calls WHERE subject = ?", (subject,))
        ids = tuple(row["called_id"] for row in rows)
        return Called(rows[0]["reason"], ids, rows[0]["caller_id"]) if rows else None


def _add(db: Connection, placement: Placement, called: Called, at: float) -> int:
    guild_id = placement.guild_id
    db.execute("DELETE FROM calls WHERE called_at <= ?", (at - max(REST.values()),))
    ((sent,),) = db.execute(
        "SELECT count(DISTINCT subject) FROM calls WHERE guild_id = ? AND caller_id = ? AND called_at > ?",
        (guild_id, called.caller_id, at - HOUR),
    )
    if sent >= CALLS_AN_HOUR:
        raise Refusal("too-many-calls", most=CALLS_AN_HOUR)
    spared = {
        row[0] for row in db.execute(_OUT_OF_REACH, (guild_id, called.reason, at - REST[called.reason]))
    }
    rows = [
        (placement.subject, called_id, guild_id, called.reason, called.caller_id, at)
        for called_id in called.ids
        if called_id not in spared
    ]
    if rows:
        columns = "subject", "called_id", "guild_id", "reason", "caller_id", "called_at"
        db.executemany(insert("calls", columns), rows)
        db.execute(*placing(placement))
    return len(rows)
