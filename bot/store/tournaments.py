"""Saving tournaments and finding them."""

import json
import sqlite3
from typing import Any

from pydantic import TypeAdapter

from bot.model.ranking import Bulletin, Titles, podium, ranking
from bot.model.tournament import Entrant, GivenOrder, Group, Plan, Tournament
from bot.store.database import Database, Statement
from bot.store.names import shown_names
from bot.store.placements import Placement, placing
from bot.store.rows import setup_columns, setup_from

PLAIN_COLUMNS = (
    "id",
    "guild_id",
    "channel_id",
    "organiser_id",
    "series_id",
    "week",
    "zone",
    "ending",
    "version",
    "since",
)
JSON_COLUMNS: dict[str, TypeAdapter[Any]] = {
    "plan": TypeAdapter(Plan),
    "entrants": TypeAdapter(tuple[Entrant, ...]),
    "stages": TypeAdapter(tuple[tuple[Group, ...], ...]),
    "threads": TypeAdapter(tuple[int | None, ...]),
    "orders": TypeAdapter(tuple[GivenOrder, ...]),
    "shut_out": TypeAdapter(tuple[int, ...]),
}


class StoredTournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, *tournaments: Tournament, at: float) -> None:
        """Save the tournaments in one transaction."""
        await self._database.write_all(one for each in tournaments for one in _statements(each, at))

    async def load(self, tournament_id: str) -> Tournament | None:
        row = await self._database.row("SELECT * FROM tournaments WHERE id = ?", (tournament_id,))
        return tournament_from(row) if row else None

    async def bulletin(self, tournament: Tournament, closed_at: float | None = None) -> Bulletin:
        names = await shown_names(self._database, tournament.guild_id, tournament.people)
        return Bulletin(tournament, names, closed_at)

    async def open(self) -> list[str]:
        return await self._ids("closed_at IS NULL")

    async def open_in_server(self, guild_id: int) -> list[str]:
        return await self._ids("guild_id = ? AND closed_at IS NULL", guild_id)

    async def open_in_channel(self, channel_id: int) -> list[str]:
        return await self._ids("channel_id = ? AND closed_at IS NULL", channel_id)

    async def with_person(self, user_id: int) -> list[str]:
        """The tournaments that the person has entered or organised, closed ones included."""
        return await self._ids(
            "id IN (SELECT tournament_id FROM tournament_people WHERE user_id = ?)", user_id
        )

    async def series_channels(self, organiser_id: int) -> list[int]:
        """The channels in which a weekly series of this organiser's goes on."""
        return await self._database.column(
            "SELECT DISTINCT channel_id FROM tournament_people CROSS JOIN tournaments ON id = tournament_id"
            " WHERE user_id = ? AND organiser_id = user_id AND ending IS NULL"
            " AND json_extract(plan, '$.weekly_from') IS NOT NULL",
            (organiser_id,),
        )

    async def past(
        self, guild_id: int, game: str, user_id: int | None, skip: int, most: int
    ) -> list[Bulletin]:
        """The server's or one person's closed tournaments that got as far as a stage, newest first."""
        rows = await self._database.rows(
            "SELECT * FROM tournaments WHERE guild_id = ?1 AND game = ?2 AND closed_at IS NOT NULL AND stages != '[]'"
            " AND (?3 IS NULL OR id IN"
            " (SELECT tournament_id FROM tournament_people WHERE user_id = ?3 AND place IS NOT NULL))"
            " ORDER BY closed_at DESC LIMIT ?4 OFFSET ?5",
            (guild_id, game, user_id, most, skip),
        )
        return [await self.bulletin(tournament_from(row), row["closed_at"]) for row in rows]

    async def titles(self, guild_id: int, game: str, user_id: int) -> Titles:
        (row,) = await self._database.rows(
            "SELECT coalesce(sum(title), 0), count(place), min(place)"
            " FROM tournament_people CROSS JOIN tournaments ON id = tournament_id"
            " WHERE user_id = ? AND guild_id = ? AND game = ? AND ending = 'finished'",
            (user_id, guild_id, game),
        )
        return Titles(*row)

    async def _ids(self, condition: str, *values: int) -> list[str]:
        return await self._database.column(f"SELECT id FROM tournaments WHERE {condition}", values)


def tournament_from(row: sqlite3.Row) -> Tournament:
    return Tournament(
        setup=setup_from(row),
        **{column: row[column] for column in PLAIN_COLUMNS},
        **{column: adapter.validate_json(row[column]) for column, adapter in JSON_COLUMNS.items()},
    )


def _messages(tournament: Tournament) -> list[str]:
    """The kinds of public message that a new tournament may come to have."""
    kinds = ["tournament"]
    if tournament.plan.role_id:
        kinds.append("role")
    if tournament.plan.starts_at or tournament.series_id:
        kinds += ["reminder", "shortage"]
    if tournament.series_id:
        kinds.append("league")
    return kinds


def _statements(tournament: Tournament, at: float) -> list[Statement]:
    closed = tournament.phase == "closed"
    columns = {
        **setup_columns(tournament.setup),
        **{column: getattr(tournament, column) for column in PLAIN_COLUMNS},
        **{name: one.dump_json(getattr(tournament, name)).decode() for name, one in JSON_COLUMNS.items()},
    }
    changing = ("organiser_id", "zone", "ending", "version", "since", *JSON_COLUMNS)
    places = {one.entrant.user_id: one.place for one in ranking(tournament)} if closed else {}
    champions = {one.entrant.user_id for one in podium(tournament) if one.place == 1}
    people = [(user_id, places.get(user_id), user_id in champions) for user_id in tournament.people]
    statements: list[Statement] = [
        (
            f"INSERT INTO tournaments ({', '.join(columns)}) VALUES ({', '.join(f':{name}' for name in columns)})"
            f" ON CONFLICT DO UPDATE SET {', '.join(f'{name} = :{name}' for name in changing)},"
            " closed_at = coalesce(closed_at, :closed_at)",
            {**columns, "closed_at": at if closed else None},
        ),
        ("DELETE FROM tournament_people WHERE tournament_id = ?", (tournament.id,)),
        (
            "INSERT INTO tournament_people (tournament_id, user_id, place, title) SELECT ?,"
            " json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?)",
            (tournament.id, json.dumps(people)),
        ),
        # After a crash the tables' clock goes on from here, which in a break no open table would tell it.
        (
            "INSERT INTO facts (name, value) VALUES ('clock', ?)"
            " ON CONFLICT DO UPDATE SET value = max(value, excluded.value)",
            (tournament.since,),
        ),
    ]
    if not tournament.version:
        for kind in _messages(tournament):
            statements.append(
                placing(Placement(kind, tournament.id, tournament.guild_id, tournament.channel_id))
            )
    return statements
