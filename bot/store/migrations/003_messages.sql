-- What each channel shows of its table. NULL takes the place of -1.
CREATE TABLE messages (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    posts INTEGER NOT NULL DEFAULT 0,
    round_number INTEGER NOT NULL DEFAULT 1,
    version INTEGER,
    mentioned_move INTEGER,
    mention_id INTEGER
) STRICT, WITHOUT ROWID;
INSERT INTO messages
SELECT table_id, channel_id, message_id, posts, page, nullif(version, -1), nullif(reminded_move, -1), reminder_id
FROM showings;
DROP TABLE showings;
CREATE INDEX messages_by_id ON messages (message_id);
