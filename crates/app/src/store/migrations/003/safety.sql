-- Copies and damage.

-- What the rows of every other table add up to: see `sums.rs`.
CREATE TABLE checksum (
    source TEXT NOT NULL,
    -- An event; or, in a table of no event, a share of the rows.
    part   INTEGER NOT NULL,
    sum    INTEGER NOT NULL,
    PRIMARY KEY (source, part)
) STRICT, WITHOUT ROWID;

-- A random mark for each change to an event, by which its copies are told apart: see `history.rs`.
CREATE TABLE history (
    event        INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    -- The change was in a version of the event that a restore replaced.
    is_abandoned INTEGER NOT NULL,
    step         INTEGER NOT NULL,
    mark         INTEGER NOT NULL,
    PRIMARY KEY (event, is_abandoned, step, mark)
) STRICT, WITHOUT ROWID;
-- The function `origin` is a sum of all that the event had in format 2.
INSERT INTO history SELECT event, 0, 0, origin(event) FROM event;
