-- What a private table is for: 'daily', 'lesson' or 'retry'. Such a table does not hold its channel.
ALTER TABLE tables ADD COLUMN purpose TEXT;
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing') AND purpose IS NULL;
CREATE INDEX open_private_tables ON tables (host_id) WHERE purpose IS NOT NULL AND closed_at IS NULL;

-- A server's deal of the day in one game, drawn when somebody first asks for it.
CREATE TABLE daily_deals (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,  -- YYYY-MM-DD
    ends_at REAL NOT NULL,
    rules TEXT NOT NULL,
    dealer INTEGER NOT NULL,
    hands TEXT NOT NULL,
    stock TEXT NOT NULL,
    seat INTEGER NOT NULL,
    par INTEGER,  -- NULL until `hard` has played it
    secret BLOB,  -- makes each person's table id; NULL once the day has been closed
    UNIQUE (guild_id, game, day)
) STRICT;
CREATE INDEX unclosed_days ON daily_deals (ends_at) WHERE secret IS NOT NULL;
CREATE INDEX without_par ON daily_deals (id) WHERE par IS NULL;

-- A row is written just before its table, so after a crash it may have none.
CREATE TABLE daily_tries (
    table_id TEXT PRIMARY KEY,
    deal_id INTEGER NOT NULL REFERENCES daily_deals
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_by_deal ON daily_tries (deal_id);
CREATE INDEX daily_tables ON tables (host_id, guild_id, game) WHERE purpose = 'daily';

-- The row stays when the post is turned off, so that turning it on again repeats no day.
CREATE TABLE daily_posts (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel_id INTEGER,
    posted_day TEXT,
    PRIMARY KEY (guild_id, game)
) STRICT, WITHOUT ROWID;

-- Can be rebuilt. All time, for `stats`: `kind` is 'contracts', or the computers' level in matches played alone.
CREATE TABLE successes (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    won INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, kind)
) STRICT, WITHOUT ROWID;
INSERT OR REPLACE INTO facts SELECT 'rebuild-boards', 1 WHERE EXISTS (SELECT 1 FROM scores);
