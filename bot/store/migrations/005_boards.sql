-- Where a server's days, weeks and months begin. A server without a row keeps UTC.
CREATE TABLE time_zones (
    guild_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- Moderators' decisions as they stand.
CREATE TABLE void_matches (
    table_id TEXT PRIMARY KEY REFERENCES tables
) STRICT, WITHOUT ROWID;

-- `hidden` is off the boards, `barred` is kept from tables. A row outlasts its person's erasure.
CREATE TABLE sanctions (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, user_id)
) STRICT, WITHOUT ROWID;

-- Who decided what, about a match or a person. The id of someone erased is NULL.
CREATE TABLE decisions (
    number INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    moderator_id INTEGER,
    kind TEXT NOT NULL,
    undone INTEGER NOT NULL,
    table_id TEXT REFERENCES tables,
    user_id INTEGER,
    decided_at REAL NOT NULL
) STRICT;
CREATE INDEX decisions_by_server ON decisions (guild_id, number);

-- Boards that are to be worked out again, and take no entries until then. Asking again gives a new ticket.
CREATE TABLE recounts (
    ticket INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    UNIQUE (guild_id, game)
) STRICT;
CREATE INDEX damaged_tables ON tables (guild_id) WHERE status = 'damaged';

-- A board that the bot keeps current in a channel. The row goes once a message that was taken down is deleted.
CREATE TABLE standing_boards (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    span TEXT NOT NULL,
    ranked_by TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    posts INTEGER NOT NULL DEFAULT 0,
    taken_down INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX one_standing_board ON standing_boards (guild_id, game) WHERE NOT taken_down;

-- All that follows can be rebuilt. In place of a season, a month's board has -YYYYMM and a week's -YYYYMMDD.
INSERT OR REPLACE INTO facts SELECT 'rebuild-boards', 1 WHERE EXISTS (SELECT 1 FROM scores);

-- What each board's latest match gave its players, from which the ranks before it follow.
CREATE TABLE gains (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    alone INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    rating_before INTEGER,
    scale TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, season, alone, user_id)
) STRICT, WITHOUT ROWID;

-- Every tally now has a merit. Those under ten rounds are provisional, and come after the rest.
DROP INDEX by_tally;
CREATE INDEX by_tally ON tallies (guild_id, game, season, alone, scale, (rounds >= 10) DESC, merit DESC, rounds DESC);
