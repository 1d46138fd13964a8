-- It has one row.
CREATE TABLE game (id TEXT NOT NULL) STRICT;

CREATE TABLE boards (
    name TEXT PRIMARY KEY,
    is_daily INTEGER NOT NULL,
    is_lowest_first INTEGER NOT NULL
) STRICT;

CREATE TABLE entries (
    -- Games remember theirs, so none is used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL REFERENCES boards,
    -- Empty unless the board is a daily one.
    day TEXT NOT NULL,
    -- The score as 32 bits, turned so that lower is better.
    sort_key INTEGER NOT NULL,
    score INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- The game's, when it checked the run.
    version TEXT NOT NULL,
    posted_on TEXT NOT NULL DEFAULT (date('now')),
    -- Only its sender is told. With it, a better run takes this one's place.
    secret TEXT NOT NULL DEFAULT (hex(randomblob(16)))
) STRICT;

CREATE INDEX entries_best_first ON entries (board, day, sort_key);

CREATE TABLE replays (entry INTEGER PRIMARY KEY, replay TEXT NOT NULL) STRICT;

-- A row outlives its entry, so that a removed run cannot be sent again.
CREATE TABLE runs (identity TEXT PRIMARY KEY, entry INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Counting the better entries one by one would be slow on a large board. So this counts the keys
-- that begin with each run of bits that ends in a 0, and a rank is the sum of at most 32 rows.
CREATE TABLE tallies (
    board TEXT,
    day TEXT,
    bit INTEGER,
    prefix INTEGER,
    count INTEGER NOT NULL,
    PRIMARY KEY (board, day, bit, prefix)
) STRICT, WITHOUT ROWID;

CREATE TABLE bits (bit INTEGER PRIMARY KEY) STRICT;

WITH RECURSIVE counted (bit) AS (SELECT 0 UNION ALL SELECT bit + 1 FROM counted WHERE bit < 31)
INSERT INTO bits SELECT bit FROM counted;

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO tallies
    SELECT new.board, new.day, bit, new.sort_key >> bit, 1 FROM bits WHERE (new.sort_key >> bit) & 1 = 0
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    UPDATE tallies SET count = count - 1
    WHERE (board, day, bit, prefix) IN (SELECT old.board, old.day, bit, old.sort_key >> bit FROM bits);
    DELETE FROM replays WHERE entry = old.id;
END;
