"""What each channel shows of its tournaments."""

from dataclasses import dataclass

from bot.store.database import Database
from bot.store.messages import Placement


@dataclass(frozen=True, slots=True)
class TournamentMessageState:
    placement: Placement
    version: int | None
    """Of the tournament that the message shows."""
    role_mentioned: bool


class StoredTournamentMessages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, tournament_id: str) -> TournamentMessageState | None:
        """None once the tournament's end has been shown."""
        row = await self._database.row(
            "SELECT channel_id, message_id, posts, tournament_messages.version, role_mentioned"
            " FROM tournament_messages JOIN tournaments ON id = tournament_id WHERE id = ?",
            (tournament_id,),
        )
        return TournamentMessageState(Placement(*row[:3]), row[3], bool(row[4])) if row else None

    async def save(self, tournament_id: str, state: TournamentMessageState) -> None:
        await self._database.write(
            "UPDATE tournament_messages SET message_id = ?, posts = ?, version = ?, role_mentioned = ?"
            " WHERE tournament_id = ?",
            (
                state.placement.message_id,
                state.placement.posts,
                state.version,
                state.role_mentioned,
                tournament_id,
            ),
        )

    async def finish(self, tournament_id: str) -> None:
        await self._database.write(
            "DELETE FROM tournament_messages WHERE tournament_id = ?", (tournament_id,)
        )

    async def behind(self) -> list[str]:
        """Those with a change not yet shown, and those under way, whose deadlines a restart has moved."""
        rows = await self._database.rows(
            "SELECT id FROM tournament_messages JOIN tournaments ON id = tournament_id"
            " WHERE tournament_messages.version IS NOT tournaments.version OR stages != '[]' OR ending IS NOT NULL"
        )
        return [row[0] for row in rows]

    async def shown_by(self, message_id: int) -> str | None:
        row = await self._database.row(
            "SELECT tournament_id FROM tournament_messages WHERE message_id = ?", (message_id,)
        )
        return row[0] if row else None
