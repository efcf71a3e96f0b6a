-- What a departure meant, settled when it happened: 'forfeit', 'last', 'freed' or 'absent'.
ALTER TABLE players ADD COLUMN departure TEXT;
ALTER TABLE players ADD COLUMN tally_from INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN proposal TEXT;
ALTER TABLE tables ADD COLUMN settled_after INTEGER;
ALTER TABLE tables ADD COLUMN host_heard REAL NOT NULL DEFAULT 0;  -- on the tables' clock
ALTER TABLE tables ADD COLUMN agreed_pace TEXT;
ALTER TABLE tables ADD COLUMN language TEXT;
ALTER TABLE tables ADD COLUMN speed TEXT;
ALTER TABLE tables ADD COLUMN length_is_presets INTEGER NOT NULL DEFAULT 0;
ALTER TABLE server_setups ADD COLUMN length_is_presets INTEGER NOT NULL DEFAULT 0;

UPDATE tables SET host_heard = since;
-- Whether the host asked for the French preset's 20 was not stored. A match that has begun keeps its length.
UPDATE tables SET length_is_presets = 1 WHERE target = 20 AND status = 'lobby';
UPDATE server_setups SET length_is_presets = 1 WHERE target = 20;

-- `latest` is the last choice made in a lobby, which new tables take.
-- Who chose an earlier language was not stored, so it is taken to be a manager's.
ALTER TABLE servers ADD COLUMN by_manager INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN latest TEXT;

-- Earlier departures are settled from the log of seats. Here is each starter's latest change, for every version
-- at which one of them left for good.
CREATE TEMP TABLE departures AS
SELECT players.table_id, players.seat, max(version) AS version, from_move
FROM players JOIN seat_changes USING (table_id, seat, user_id)
WHERE players.presence IN ('left', 'replaced') AND seat_changes.presence = 'left' AND first_round = 1
GROUP BY players.table_id, players.seat;

CREATE TEMP TABLE others AS
SELECT departures.table_id, departures.seat AS leaver, players.seat, max(seat_changes.version), seat_changes.presence
FROM departures
JOIN players ON players.table_id = departures.table_id AND players.seat != departures.seat AND first_round = 1
JOIN seat_changes ON seat_changes.table_id = players.table_id AND seat_changes.seat = players.seat
    AND seat_changes.user_id = players.user_id AND seat_changes.version <= departures.version
GROUP BY departures.table_id, departures.seat, players.seat;

CREATE TEMP TABLE last_to_go AS
SELECT table_id, seat, from_move, min(version) FROM departures
WHERE (table_id, seat) IN (SELECT table_id, leaver FROM others GROUP BY 1, 2 HAVING NOT max(presence = 'here'))
GROUP BY table_id;

UPDATE players SET departure = 'forfeit'
WHERE first_round = 1 AND user_id IS NOT NULL AND presence IN ('left', 'replaced');

-- Whoever had left before the last one went has forfeited even if they came back, and nobody else has.
UPDATE players SET departure = CASE WHEN others.presence = 'left' THEN 'forfeit' END
FROM others JOIN last_to_go ON last_to_go.table_id = others.table_id AND last_to_go.seat = leaver
WHERE players.table_id = others.table_id AND players.seat = others.seat AND first_round = 1;

UPDATE players SET departure = 'last'
WHERE first_round = 1 AND (table_id, seat) IN (SELECT table_id, seat FROM last_to_go);

UPDATE tables SET settled_after = (
    SELECT count(DISTINCT round_number) FROM scores WHERE scores.table_id = id AND NOT EXISTS (
        SELECT 1 FROM deals JOIN moves ON moves.table_id = deals.table_id AND deal = deals.number
        WHERE deals.table_id = id AND deals.round_number = scores.round_number AND moves.number >= from_move
    )
)
FROM last_to_go WHERE last_to_go.table_id = id;

DROP TABLE departures;
DROP TABLE others;
DROP TABLE last_to_go;

-- A latecomer has the match in their history, but no place in it.
DROP TABLE results;
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    match INTEGER NOT NULL,
    place INTEGER,
    rating INTEGER,  -- all-time, after the match, if the person was rated in it
    PRIMARY KEY (user_id, guild_id, game, match)
) STRICT, WITHOUT ROWID;
CREATE INDEX rated_results ON results (user_id, guild_id, game, match, rating) WHERE rating IS NOT NULL;

INSERT OR REPLACE INTO facts SELECT 'rebuild-boards', 1 WHERE EXISTS (SELECT 1 FROM scores);

-- What Discord last called each person who has sat at a table. `likeness` is equal for names that read alike, and
-- is filled in by the bot. `shown`, which tells such people apart, is copied to `players` and `members`.
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    display TEXT NOT NULL,
    handle TEXT,
    likeness TEXT,
    shown TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_alike ON names (likeness, guild_id);

INSERT INTO names (user_id, guild_id, display, shown)
SELECT user_id, guild_id, name, name FROM (
    SELECT user_id, guild_id, name, max(opened_at) FROM players JOIN tables ON id = table_id
    WHERE user_id > 0 GROUP BY user_id, guild_id
);
