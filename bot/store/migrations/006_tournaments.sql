CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER,
    target INTEGER,
    pace TEXT NOT NULL,
    practice INTEGER NOT NULL,
    length_is_presets INTEGER NOT NULL,
    plan TEXT NOT NULL,  -- JSON, as are the next three. bot/model/tournament.py says what they hold.
    entrants TEXT NOT NULL,
    stages TEXT NOT NULL,
    threads TEXT NOT NULL,
    ending TEXT,
    version INTEGER NOT NULL,
    since REAL NOT NULL,  -- on the tables' clock
    closed_at REAL  -- once it has ended and so have all its tables
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (guild_id, game, closed_at);
CREATE INDEX open_tournaments ON tournaments (guild_id) WHERE closed_at IS NULL;

-- Finds a person's tournaments. It follows from `tournaments`, and is written with it.
CREATE TABLE tournament_people (
    user_id INTEGER NOT NULL,
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    place INTEGER,  -- in the final standings
    title INTEGER NOT NULL,
    PRIMARY KEY (user_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX people_by_tournament ON tournament_people (tournament_id);

-- What the channel shows of a tournament. The row goes once its end has been shown.
CREATE TABLE tournament_messages (
    tournament_id TEXT PRIMARY KEY REFERENCES tournaments,
    message_id INTEGER,
    posts INTEGER NOT NULL DEFAULT 0,
    version INTEGER,
    role_mentioned INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

ALTER TABLE tables ADD COLUMN tournament_id TEXT;
ALTER TABLE tables ADD COLUMN playing_out INTEGER NOT NULL DEFAULT 0;
