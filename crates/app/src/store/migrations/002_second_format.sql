-- The highest number that a removed row had, so that none is given out again.
CREATE TABLE retired (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    -- The table: `participant`, `series` or `sponsor`.
    kind   TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (event, kind)
) STRICT, WITHOUT ROWID;

-- JSON: a number for each of `prizes`, which stays with it as the others come and go.
ALTER TABLE round ADD COLUMN prize_numbers TEXT NOT NULL DEFAULT '[]';
-- The highest of those that was ever given out.
ALTER TABLE round ADD COLUMN last_prize INTEGER NOT NULL DEFAULT 0;
UPDATE round SET
    prize_numbers = (SELECT json_group_array(key + 1) FROM json_each(round.prizes)),
    last_prize = json_array_length(prizes);

-- A call is judged as of its own moment, so a card's calls are all kept.
ALTER TABLE phone_call RENAME TO last_phone_call;
CREATE TABLE phone_call (
    event          INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round          INTEGER NOT NULL,
    serial         INTEGER NOT NULL,
    -- How long the log was.
    moment         INTEGER NOT NULL,
    dismissed      INTEGER NOT NULL,
    -- As it was judged at the time, which a correction may prove wrong.
    was_incomplete INTEGER NOT NULL,
    -- Who passed it on, unless the card's own phone did.
    helper         INTEGER,
    PRIMARY KEY (event, round, serial, moment)
) STRICT, WITHOUT ROWID;
INSERT INTO phone_call SELECT *, 0, NULL FROM last_phone_call;
DROP TABLE last_phone_call;

-- A participant who typed their own name, to take a free card.
CREATE TABLE guest (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    participant INTEGER NOT NULL,
    -- The random id in that browser's cookie.
    browser     TEXT NOT NULL,
    -- Whether the hall may see the name.
    is_let_in   INTEGER NOT NULL,
    -- The free card: the only one that the browser may open with no code.
    series      INTEGER NOT NULL,
    serial      INTEGER NOT NULL,
    PRIMARY KEY (event, participant)
) STRICT, WITHOUT ROWID;

-- Null for the usual limit.
ALTER TABLE hall ADD COLUMN cards_a_browser INTEGER;
ALTER TABLE hall ADD COLUMN most_participants INTEGER;
ALTER TABLE hall ADD COLUMN trusts_names INTEGER NOT NULL DEFAULT 0;

-- One row, rewritten by every commit. It ties a write-ahead log to its file: see `wal.rs`.
CREATE TABLE last_commit (
    number   INTEGER NOT NULL,
    mark     TEXT NOT NULL,
    previous TEXT NOT NULL
) STRICT;
INSERT INTO last_commit VALUES (0, 'quermesse-commit-' || hex(randomblob(12)), 'quermesse-commit-none');

-- The book. Amounts are in centavos.

ALTER TABLE series ADD COLUMN price INTEGER;
ALTER TABLE series ADD COLUMN bundle TEXT;

-- One who is removed keeps the row, without the phone, since old entries name them.
CREATE TABLE seller (
    event      INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    phone      TEXT,
    is_removed INTEGER NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seller_by_name ON seller (event, name_key);
-- Of a name's spellings, the one on the first card. The function `name_key` is `Name::key`.
INSERT INTO seller
SELECT event, row_number() OVER (PARTITION BY event ORDER BY first), seller, key, NULL, 0 FROM (
    SELECT event, seller, name_key(seller) AS key, min(series * 1000000000 + serial) AS first
    FROM holding WHERE seller IS NOT NULL GROUP BY event, key
);

-- A card with no row here is in stock, and nameless.
ALTER TABLE holding RENAME TO old_holding;
CREATE TABLE holding (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series      INTEGER NOT NULL,
    serial      INTEGER NOT NULL,
    participant INTEGER,
    seller      INTEGER,
    -- 0 unsold, 1 sold, 2 void.
    state       INTEGER NOT NULL,
    -- What it was sold for, if it had a price.
    price       INTEGER,
    PRIMARY KEY (event, series, serial)
) STRICT, WITHOUT ROWID;
INSERT INTO holding
SELECT event, series, serial, participant, (
    SELECT number FROM seller INDEXED BY seller_by_name
    WHERE seller.event = old.event AND name_key = name_key(old.seller)
), in_play, NULL FROM old_holding AS old;
DROP TABLE old_holding;
CREATE INDEX holding_by_seller ON holding (event, seller) WHERE seller IS NOT NULL;
CREATE INDEX holding_by_participant ON holding (event, participant) WHERE participant IS NOT NULL;

-- Sums over `holding`, so that no page counts a million rows. Triggers keep it.
CREATE TABLE tally (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series INTEGER NOT NULL,
    state  INTEGER NOT NULL,
    -- 0 for none.
    seller INTEGER NOT NULL,
    cards  INTEGER NOT NULL,
    priced INTEGER NOT NULL,
    free   INTEGER NOT NULL,
    value  INTEGER NOT NULL,
    PRIMARY KEY (event, series, state, seller)
) STRICT, WITHOUT ROWID;
INSERT INTO tally
SELECT event, series, state, coalesce(seller, 0), count(*), 0, 0, 0 FROM holding GROUP BY 1, 2, 3, 4;

CREATE TRIGGER holding_added AFTER INSERT ON holding BEGIN
    INSERT INTO tally VALUES (new.event, new.series, new.state, coalesce(new.seller, 0),
        1, new.price NOT NULL, new.price IS 0, coalesce(new.price, 0))
    ON CONFLICT DO UPDATE SET cards = cards + 1, priced = priced + excluded.priced,
        free = free + excluded.free, value = value + excluded.value;
END;

-- A holding whose state, seller or price changes is deleted and added again.
CREATE TRIGGER holding_removed AFTER DELETE ON holding BEGIN
    UPDATE tally SET cards = cards - 1, priced = priced - (old.price NOT NULL),
        free = free - (old.price IS 0), value = value - coalesce(old.price, 0)
    WHERE (event, series, state, seller) = (old.event, old.series, old.state, coalesce(old.seller, 0));
END;

CREATE TABLE helper (
    event      INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    role       TEXT NOT NULL,
    -- Goes into the key of the link.
    salt       TEXT NOT NULL,
    is_revoked INTEGER NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- Only `reversed_by` ever changes.
CREATE TABLE entry (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    -- Seconds since 1970.
    at          INTEGER NOT NULL,
    -- A helper, or null for the organiser.
    author      INTEGER,
    kind        TEXT NOT NULL,
    seller      INTEGER,
    -- The helper in whose till the amount is.
    till        INTEGER,
    -- What came in; negative when it went out.
    amount      INTEGER NOT NULL,
    method      TEXT NOT NULL,
    note        TEXT,
    reverses    INTEGER,
    reversed_by INTEGER,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_by_seller ON entry (event, seller) WHERE seller IS NOT NULL;
CREATE INDEX entry_by_till ON entry (event, till) WHERE till IS NOT NULL;

-- Cards that an entry took from one place to another. States and sellers are as in `holding`.
CREATE TABLE movement (
    event         INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    entry         INTEGER NOT NULL,
    line          INTEGER NOT NULL,
    series        INTEGER NOT NULL,
    -- As `1-500, 612`; then their lowest, their highest, and how many.
    serials       TEXT NOT NULL,
    first         INTEGER NOT NULL,
    last          INTEGER NOT NULL,
    cards         INTEGER NOT NULL,
    origin        INTEGER NOT NULL,
    origin_seller INTEGER,
    target        INTEGER NOT NULL,
    target_seller INTEGER,
    -- How much the sum of their prices grew.
    value         INTEGER NOT NULL,
    -- JSON, for a reversal: runs of [how many cards, their participant, their price] as they were.
    earlier       TEXT NOT NULL,
    PRIMARY KEY (event, entry, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX movement_of_returns ON movement (event, origin_seller)
    WHERE origin_seller NOT NULL AND target_seller IS NOT origin_seller;
CREATE INDEX movement_by_seller ON movement (event, target_seller) WHERE target_seller NOT NULL;

-- The programme. Rounds are played by `position`; a number stays, since sheets carry it.
ALTER TABLE round ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
UPDATE round SET position = number;
ALTER TABLE round ADD COLUMN name TEXT;
-- Minutes, before the round.
ALTER TABLE round ADD COLUMN pause INTEGER NOT NULL DEFAULT 0;
-- What the round adds to the jackpot, and the last ball that wins it there.
ALTER TABLE round ADD COLUMN jackpot TEXT;
ALTER TABLE round ADD COLUMN jackpot_balls INTEGER;
-- For the forecast. Null for the usual.
ALTER TABLE hall ADD COLUMN seconds_a_ball INTEGER;
ALTER TABLE hall ADD COLUMN expected_cards INTEGER;

ALTER TABLE event ADD COLUMN time TEXT;
ALTER TABLE event ADD COLUMN place TEXT;
ALTER TABLE event ADD COLUMN house_rules TEXT;
ALTER TABLE event ADD COLUMN authorisation TEXT;

CREATE TABLE picture (
    event   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    -- `logo`, `artwork SERIES`, `prize ROUND NUMBER`, `sponsor NUMBER` or `item ID`.
    subject TEXT NOT NULL,
    -- The start of the SHA-256 of `jpeg`.
    id      TEXT NOT NULL,
    width   INTEGER NOT NULL,
    height  INTEGER NOT NULL,
    jpeg    BLOB NOT NULL,
    PRIMARY KEY (event, subject)
) STRICT;

CREATE TABLE sponsor (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- How a series is printed. With no row, or no style, the program chooses.
CREATE TABLE sheet (
    event   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series  INTEGER NOT NULL,
    style   TEXT,
    -- Places on the artwork, one a line: left, top, width and height, in percent.
    grids   TEXT NOT NULL,
    serials TEXT NOT NULL,
    PRIMARY KEY (event, series)
) STRICT, WITHOUT ROWID;

-- What the organiser has put on the big screen, until the next ball.
CREATE TABLE cue (
    event   INTEGER PRIMARY KEY REFERENCES event ON DELETE CASCADE,
    scene   TEXT NOT NULL,
    message TEXT,
    -- Seconds since 1970.
    until   INTEGER
) STRICT;

-- A bingo of words, as JSON: for each ball, its answer and its questions.
ALTER TABLE event ADD COLUMN words TEXT;
-- It was opened by "Jogar agora", at this many seconds since 1970.
ALTER TABLE hall ADD COLUMN quick_since INTEGER;
-- The event that its phones go on to.
ALTER TABLE hall ADD COLUMN sequel TEXT;

-- The questions whose answers the class has been shown.
CREATE TABLE revealed (
    event INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round INTEGER NOT NULL,
    ball  INTEGER NOT NULL,
    PRIMARY KEY (event, round, ball)
) STRICT, WITHOUT ROWID;

-- A cell that a pupil marked on a phone, as the answer to the ball `asked`.
CREATE TABLE mark (
    event   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round   INTEGER NOT NULL,
    serial  INTEGER NOT NULL,
    cell    INTEGER NOT NULL,
    asked   INTEGER NOT NULL,
    -- Its answer had been shown.
    is_late INTEGER NOT NULL,
    PRIMARY KEY (event, round, serial, cell, asked)
) STRICT, WITHOUT ROWID;

-- A teacher's own lists, which belong to no event.
CREATE TABLE kept_list (
    name  TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    words TEXT NOT NULL
) STRICT;

-- Touros e vacas.

-- The date whose number the round plays, as 2026-06-24.
ALTER TABLE touros_round ADD COLUMN day TEXT;
CREATE UNIQUE INDEX touros_round_by_day ON touros_round (day, length(secret), player)
    WHERE day IS NOT NULL;

CREATE TABLE touros_duel (
    duel     INTEGER PRIMARY KEY,
    token    TEXT NOT NULL UNIQUE,
    digits   INTEGER NOT NULL,
    -- `leve` or `perfeito`, when the computer has a seat.
    computer TEXT,
    -- The seat that resigned or let its time pass.
    leaver   INTEGER,
    -- It ended because nobody moved.
    lapsed   INTEGER NOT NULL,
    -- The token of the duel that follows it.
    rematch  TEXT,
    -- Milliseconds since 1970.
    moved    INTEGER NOT NULL
) STRICT;

CREATE TABLE touros_seat (
    duel    INTEGER NOT NULL REFERENCES touros_duel ON DELETE CASCADE,
    -- 0 plays first.
    seat    INTEGER NOT NULL,
    -- Null for the computer.
    player  TEXT,
    name    TEXT NOT NULL,
    -- The one that it hides from the other seat.
    secret  TEXT,
    -- Separated by spaces. The computer's are all here from the start, and shown in turn.
    guesses TEXT NOT NULL,
    PRIMARY KEY (duel, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX touros_seat_by_player ON touros_seat (player);
