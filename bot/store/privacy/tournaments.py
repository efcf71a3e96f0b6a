"""One person's part in tournaments, for their download."""

from typing import Any

from bot.model.ranking import ranking
from bot.store.database import Database
from bot.store.tournaments import tournament_from


async def tournaments_of(database: Database, user_id: int) -> list[dict[str, Any]]:
    found = []
    for row in await database.rows(
        "SELECT tournaments.*, place, title FROM tournament_people JOIN tournaments ON id = tournament_id"
        " WHERE user_id = ? ORDER BY tournaments.rowid DESC",
        (user_id,),
    ):
        tournament = tournament_from(row)
        entrant = tournament.entrant(user_id)
        scored = next((one.by_stage for one in ranking(tournament) if one.entrant == entrant), {})
        found.append(
            {
                "server": str(tournament.guild_id),
                "channel": str(tournament.channel_id),
                "game": row["game"],
                "ending": tournament.ending,
                "organiser": tournament.organiser_id == user_id,
                "status": entrant and entrant.status,
                "stepped_in": bool(entrant and entrant.intervened),
                "points": [
                    scored[stage].points if stage in scored else None
                    for stage in range(len(tournament.stages))
                ],
                "place": row["place"],
                "title": bool(row["title"]),
            }
        )
    return found
