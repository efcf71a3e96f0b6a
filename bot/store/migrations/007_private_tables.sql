-- What a private table is for: 'daily', 'lesson' or 'retry'. Such a table does not hold its channel.
ALTER TABLE tables ADD COLUMN purpose TEXT;
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing') AND purpose IS NULL;
CREATE INDEX open_private_tables ON tables (host_id) WHERE purpose IS NOT NULL AND closed_at IS NULL;
