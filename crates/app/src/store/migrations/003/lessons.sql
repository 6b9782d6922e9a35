-- Lessons.

ALTER TABLE mark RENAME TO mark_of_format_2;

-- A pupil's tap on a cell, with what the phone showed at that moment.
CREATE TABLE mark (
    event    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    serial   INTEGER NOT NULL,
    -- The phone's own order of its taps.
    step     INTEGER NOT NULL,
    cell     INTEGER NOT NULL,
    is_on    INTEGER NOT NULL,
    -- The ball whose question was waiting for an answer, if one was.
    asked    INTEGER,
    -- The cell had already been shown as the answer to its own question.
    is_late  INTEGER NOT NULL,
    PRIMARY KEY (event, round, serial, step)
) STRICT, WITHOUT ROWID;

-- Format 2 kept neither order nor unmarking. These taps give the misses that it listed.
INSERT INTO mark
SELECT event, round, serial, row_number() OVER (PARTITION BY event, round, serial), cell, 1,
       CASE WHEN cell = asked AND is_late THEN NULL ELSE asked END, cell = asked AND is_late
FROM mark_of_format_2;

DROP TABLE mark_of_format_2;
