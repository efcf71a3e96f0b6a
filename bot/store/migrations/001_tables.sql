-- Columns ending in _at hold Unix time. `since` and `due` are on the tables' clock, which stops while the bot is down.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;

CREATE TABLE server_setups (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER,
    target INTEGER,
    pace TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    language TEXT,
    text_only INTEGER NOT NULL,
    four_colour INTEGER NOT NULL,
    nudge TEXT NOT NULL,
    lone_card INTEGER NOT NULL,
    dms INTEGER NOT NULL
) STRICT;

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER,
    target INTEGER,
    pace TEXT NOT NULL,
    practice INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    moves INTEGER NOT NULL,
    version INTEGER NOT NULL,
    since REAL NOT NULL,
    due REAL,  -- when the bot next acts by itself, so that start-up need not replay every table
    opened_at REAL NOT NULL,
    closed_at REAL
) STRICT;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id, opened_at);
CREATE INDEX open_tables ON tables (guild_id) WHERE closed_at IS NULL;

-- The seats in order, and then the bench. A computer has no user_id.
CREATE TABLE players (
    table_id TEXT NOT NULL REFERENCES tables,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    level TEXT NOT NULL,
    seat INTEGER NOT NULL,
    presence TEXT NOT NULL,
    missed INTEGER NOT NULL,
    first_round INTEGER NOT NULL,
    last_round INTEGER,
    PRIMARY KEY (table_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_person ON players (user_id) WHERE user_id IS NOT NULL;

-- Who held each seat from which move on, beginning with the first deal.
CREATE TABLE seat_changes (
    table_id TEXT NOT NULL REFERENCES tables,
    version INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    from_move INTEGER NOT NULL,
    user_id INTEGER,
    level TEXT NOT NULL,
    presence TEXT NOT NULL,
    changed_at REAL NOT NULL,
    PRIMARY KEY (table_id, version, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE deals (
    table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    round_number INTEGER NOT NULL,
    dealer INTEGER NOT NULL,
    hands TEXT NOT NULL,  -- card names, with a comma between seats
    stock TEXT NOT NULL,  -- card names, top first
    dealt_at REAL NOT NULL,
    ended_at REAL,
    PRIMARY KEY (table_id, number)
) STRICT;

CREATE TABLE moves (
    table_id TEXT NOT NULL,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- from 0, through the whole match
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    maker TEXT NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (table_id, number),
    FOREIGN KEY (table_id, deal) REFERENCES deals
) STRICT, WITHOUT ROWID;

-- Only rounds that count. user_id is whose tally the score goes on.
CREATE TABLE scores (
    table_id TEXT NOT NULL REFERENCES tables,
    round_number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    score INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (table_id, round_number, seat)
) STRICT, WITHOUT ROWID;

-- What the channel shows of a table. The row goes once the table's end has been shown.
CREATE TABLE showings (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    page INTEGER NOT NULL DEFAULT 1,
    posts INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT -1,
    reminded_move INTEGER NOT NULL DEFAULT -1,
    reminder_id INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX showings_by_message ON showings (message_id);
