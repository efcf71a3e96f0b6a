"""Challenges, and people's records in them. The scores are read from the tables at which the deals were played."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from bot.model.challenge import (
    CHALLENGER,
    HARD,
    NUMBERS,
    OPPONENT,
    SIDES,
    Challenge,
    ChallengeEnding,
    Try,
    TryId,
    WinsAndLosses,
)
from bot.model.player import Player
from bot.store.daily.challenge_deals import new_deal
from bot.store.daily.deals import one_deal_setup
from bot.store.database import Database, insert
from bot.store.placements import Placement, placing
from engine.game import Deal, Seat

INVITATION, RESULT = "challenge", "challenge-result"
"""The kinds of a challenge's two public messages."""
_NAME = "(SELECT shown FROM names WHERE user_id = {} AND guild_id = challenges.guild_id)"


class ChallengeChanged(NamedTuple):
    """A challenge has begun or ended."""

    challenge_id: str


def placement_of(kind: str, challenge: Challenge) -> Placement:
    return Placement(kind, challenge.id, challenge.guild_id, challenge.channel_id)


class StoredChallenges:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, challenge_id: str) -> Challenge | None:
        row = await self._database.row(
            f"SELECT *, {_NAME.format('challenger_id')} AS challenger, {_NAME.format('opponent_id')} AS opponent"
            " FROM challenges WHERE id = ?",
            (challenge_id,),
        )
        if row is None:
            return None
        return Challenge(
            setup=one_deal_setup(row),
            players=(
                _player(row["challenger_id"], row["challenger"]),
                _player(row["opponent_id"], row["opponent"]),
            ),
            tries=await self._tries(challenge_id),
            **{column: row[column] for column in ("id", "guild_id", "channel_id", "since", "ending")},
        )

    async def add(self, challenge: Challenge, first: Deal, seat: Seat) -> None:
        columns = {
            **{name: getattr(challenge, name) for name in ("id", "guild_id", "channel_id", "since")},
            "game": challenge.setup.game.name,
            "rules": challenge.setup.rules.model_dump_json(),
            "challenger_id": challenge.players[CHALLENGER].user_id,
            "opponent_id": challenge.players[OPPONENT].user_id,
        }
        await self._database.write_all(
            [
                (insert("challenges", columns), tuple(columns.values())),
                new_deal(challenge.id, 1, first, seat),
                *([] if challenge.against_hard else [placing(placement_of(INVITATION, challenge))]),
            ]
        )
        self._database.events.emit(ChallengeChanged(challenge.id))

    async def end(self, challenge: Challenge, ending: ChallengeEnding, at: float) -> None:
        tally = replace(challenge, ending=ending).seen_by(CHALLENGER).tally
        took = (tally.won, tally.lost) if ending == "played" else (None, None)

        def write(db: Connection) -> None:
            db.execute(
                "UPDATE challenges SET (ending, closed_at, challenger_took, opponent_took) = (?, ?, ?, ?) WHERE id = ?",
                (ending, at, *took, challenge.id),
            )
            if ending == "played" and not challenge.against_hard:
                db.execute(*placing(placement_of(RESULT, challenge)))

        await self._database.run(write)
        self._database.events.emit(ChallengeChanged(challenge.id))

    async def open(self, guild_id: int | None = None) -> list[str]:
        """The open challenges of one server, or of all."""
        return await self._ids("ending IS NULL AND guild_id = coalesce(?, guild_id)", guild_id)

    async def open_between(
        self, guild_id: int, game: str, user_id: int, other_id: int | None
    ) -> Challenge | None:
        """Whichever of the two began it. With no other, it is the one against `hard`."""
        found = await self._ids(
            "ending IS NULL AND guild_id = ?1 AND game = ?2"
            " AND (challenger_id = ?3 AND opponent_id IS ?4 OR challenger_id = ?4 AND opponent_id = ?3)",
            *(guild_id, game, user_id, other_id),
        )
        return await self.get(found[0]) if found else None

    async def open_by(self, guild_id: int, user_id: int) -> list[str]:
        """The open challenges that this person has made to other people."""
        return await self._ids(
            "ending IS NULL AND guild_id = ? AND challenger_id = ? AND opponent_id IS NOT NULL",
            guild_id,
            user_id,
        )

    async def open_with(self, guild_id: int, user_id: int) -> list[str]:
        """The open challenges in which this person is either side, the oldest first."""
        return await self._ids(
            "ending IS NULL AND guild_id = ? AND ? IN (challenger_id, opponent_id) ORDER BY since",
            guild_id,
            user_id,
        )

    async def has_declined(self, guild_id: int, opponent_id: int, challenger_id: int, since: float) -> bool:
        return bool(
            await self._ids(
                "ending = 'declined' AND guild_id = ? AND opponent_id = ? AND challenger_id = ? AND closed_at > ?",
                *(guild_id, opponent_id, challenger_id, since),
            )
        )

    async def record(self, guild_id: int, game: str, user_id: int) -> dict[Player, WinsAndLosses]:
        """The person's challenges against each other side, the most played first.

        Someone who has been erased or taken off the boards has no name here.
        """
        rows = await self._database.rows(
            "SELECT other_id, shown, sum(lead > 0), sum(lead = 0), sum(lead < 0) FROM"
            " (SELECT iif(challenger_id = ?3, opponent_id, challenger_id) AS other_id,"
            " iif(challenger_id = ?3, 1, -1) * (challenger_took - opponent_took) AS lead FROM challenges"
            " WHERE (challenger_id = ?3 OR opponent_id = ?3) AND guild_id = ?1 AND game = ?2 AND ending = 'played')"
            " LEFT JOIN names ON user_id = other_id AND guild_id = ?1"
            " AND user_id NOT IN (SELECT user_id FROM sanctions WHERE guild_id = ?1 AND kind = 'hidden')"
            " GROUP BY other_id ORDER BY count(*) DESC, shown",
            (guild_id, game, user_id),
        )
        return {_player(other_id, name): WinsAndLosses(*counts) for other_id, name, *counts in rows}

    async def _tries(self, challenge_id: str) -> dict[tuple[int, int], Try]:
        ids = [str(TryId(challenge_id, side, number)) for side in SIDES for number in NUMBERS]
        at_tables = await self._database.rows(
            "SELECT id, score, closed_at FROM tables LEFT JOIN scores ON table_id = id AND user_id IS NOT NULL"
            f" WHERE id IN ({', '.join('?' * len(ids))})",
            ids,
        )
        pars = await self._database.rows(
            "SELECT number, par FROM challenge_deals WHERE challenge_id = ? AND par IS NOT NULL",
            (challenge_id,),
        )
        return {
            **{TryId.read(table_id)[1:]: Try(score, closed_at) for table_id, score, closed_at in at_tables},
            **{(OPPONENT, number): Try(par) for number, par in pars},
        }

    async def _ids(self, condition: str, *values: float | str | None) -> list[str]:
        return await self._database.column(f"SELECT id FROM challenges WHERE {condition}", values)


def _player(user_id: int | None, name: str | None) -> Player:
    return HARD if user_id is None else Player(user_id=user_id, name=name or "")
