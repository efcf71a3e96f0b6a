-- Where a server's days, weeks and months begin. A server without a row keeps UTC.
CREATE TABLE time_zones (
    guild_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;
