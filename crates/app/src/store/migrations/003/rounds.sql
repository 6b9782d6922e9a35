-- Rounds.

-- The grid of its series' sheets that a round plays, from 0, counted round and round the sheet.
-- Format 2 derived it from the series' earlier rounds.
ALTER TABLE round ADD COLUMN grid INTEGER NOT NULL DEFAULT 0;
UPDATE round SET grid = (
    SELECT count(*) FROM round AS earlier
    WHERE earlier.event = round.event AND earlier.series = round.series AND earlier.number < round.number
);

-- Who shouted with a print shop's card, while no shout of theirs has held to make them a participant.
CREATE TABLE shouter (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round  INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (event, round, serial)
) STRICT, WITHOUT ROWID;

-- How many balls, from the start of the range, the program draws before all others.
ALTER TABLE hall ADD COLUMN first_balls INTEGER NOT NULL DEFAULT 0;

-- How many balls the phone says were out when "Bingo!" was pressed. It is shown, and decides nothing.
ALTER TABLE phone_call ADD COLUMN pressed_at INTEGER;

-- Counts only the changes that the hall can see, so that a sale draws none of its views again.
ALTER TABLE event ADD COLUMN hall_revision INTEGER NOT NULL DEFAULT 0;

-- What became of a prize that a card won. With no row, it is pending. It is no part of the log, so
-- it may change after the round is sealed.
CREATE TABLE delivery (
    event    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    -- Its number in the round's log; 0 for the jackpot.
    prize    INTEGER NOT NULL,
    serial   INTEGER NOT NULL,
    state    TEXT NOT NULL,
    day      TEXT NOT NULL,
    -- Who took it, where that was not the winner.
    receiver TEXT,
    PRIMARY KEY (event, round, prize, serial)
) STRICT, WITHOUT ROWID;
