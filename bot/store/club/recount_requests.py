"""Asking for a recount, in the transaction that makes it needed. `recounts` says how one goes."""

ASK_FOR_RECOUNT = "INSERT OR REPLACE INTO recounts (guild_id, game) VALUES (?, ?)"
RESTART_RECOUNTS = (
    "INSERT OR REPLACE INTO recounts (guild_id, game) SELECT guild_id, game FROM recounts"
    " WHERE guild_id IN (SELECT guild_id FROM members WHERE user_id = :user)"
)
"""Those under way on a person's servers, which would write back an id that is being erased."""
