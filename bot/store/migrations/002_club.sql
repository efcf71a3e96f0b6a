-- A season belongs to one game on one server. The first has no row.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    began_at REAL NOT NULL,
    PRIMARY KEY (guild_id, game, number)
) STRICT, WITHOUT ROWID;

-- The season of the first deal.
ALTER TABLE tables ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

-- Tables that closed with a finished round, in the order of closing, on which ratings depend.
CREATE TABLE matches (
    number INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL
) STRICT;
CREATE INDEX matches_by_server ON matches (guild_id, game, number);

INSERT INTO matches (table_id, guild_id, game)
SELECT id, guild_id, game FROM tables
WHERE closed_at IS NOT NULL AND EXISTS (SELECT 1 FROM scores WHERE table_id = id)
ORDER BY closed_at, rowid;

-- All that follows can be rebuilt from the above. Ratings cannot be worked out in SQL, so this asks the bot to.
INSERT INTO facts SELECT 'rebuild-boards', 1 WHERE EXISTS (SELECT 1 FROM scores);

-- Each person's name at their newest table. Someone erased has none, and a negative id everywhere else.
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    named_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    match INTEGER NOT NULL,
    place INTEGER NOT NULL,
    rating INTEGER,  -- all-time, after the match, if the person was rated in it
    PRIMARY KEY (user_id, guild_id, game, match)
) STRICT, WITHOUT ROWID;
CREATE INDEX rated_results ON results (user_id, guild_id, game, match, rating) WHERE rating IS NOT NULL;

-- Season 0 is all time. `alone` is the board of matches against computers alone.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    alone INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    matches INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    par REAL NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL DEFAULT 0,
    mu REAL,
    sigma REAL,
    rating INTEGER,
    PRIMARY KEY (guild_id, game, season, alone, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX by_wins ON standings (guild_id, game, season, alone, wins DESC, matches) WHERE user_id > 0;
CREATE INDEX by_rating ON standings (guild_id, game, season, alone, rating DESC, matches)
    WHERE user_id > 0 AND rating IS NOT NULL;

CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    alone INTEGER NOT NULL,
    scale TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    points INTEGER NOT NULL,
    merit REAL,  -- points a round, signed so that more is better; NULL until there are enough rounds to rank
    PRIMARY KEY (guild_id, game, season, alone, scale, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX by_tally ON tallies (guild_id, game, season, alone, scale, merit DESC, rounds DESC)
    WHERE merit IS NOT NULL;

-- Head to head, all time, from each side.
CREATE TABLE rivals (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rival_id INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    level INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, rival_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX most_met ON rivals (user_id, guild_id, game, ahead + level + behind DESC);
