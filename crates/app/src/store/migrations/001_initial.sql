-- Bingo. Every table of an event starts with its `event` column and has no other global id,
-- so that an event moves between files by copying its rows.

CREATE TABLE event (
    event     INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL UNIQUE,
    title     TEXT NOT NULL,
    date      TEXT,
    kind      TEXT NOT NULL,
    range     TEXT,
    count     INTEGER,
    grid      TEXT,
    tie_rule  TEXT NOT NULL,
    cardless  INTEGER NOT NULL,
    seed      TEXT,
    card_key  BLOB NOT NULL,
    -- Grows with every write, so that another process can tell what to refresh.
    revision  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE participant (
    event    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    phone    TEXT,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX participant_by_name ON participant (event, name_key);

CREATE TABLE series (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    name        TEXT NOT NULL,
    colour      TEXT NOT NULL,
    grids       INTEGER NOT NULL,
    -- Serials are never reused: a removed card may still be on paper.
    next_serial INTEGER NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- The numbers of up to 1,024 consecutive serials, packed as `Deck::to_bytes` does.
CREATE TABLE card_page (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series INTEGER NOT NULL,
    grid   INTEGER NOT NULL,
    page   INTEGER NOT NULL,
    cards  BLOB NOT NULL,
    PRIMARY KEY (event, series, grid, page)
) STRICT;

-- A card with no row here is unsold and nameless.
CREATE TABLE holding (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series      INTEGER NOT NULL,
    serial      INTEGER NOT NULL,
    participant INTEGER,
    seller      TEXT,
    in_play     INTEGER NOT NULL,
    PRIMARY KEY (event, series, serial)
) STRICT, WITHOUT ROWID;

CREATE TABLE round (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number INTEGER NOT NULL,
    series INTEGER NOT NULL,
    secret BLOB NOT NULL,
    -- JSON. The plan until the round starts; from then on `setup` and the log hold the prizes.
    prizes TEXT NOT NULL,
    -- JSON, or null until the round starts.
    setup  TEXT,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- The cards that a round started with, which later edits must not reach.
CREATE TABLE round_deck (
    event INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round INTEGER NOT NULL,
    cards BLOB NOT NULL,
    PRIMARY KEY (event, round)
) STRICT;

-- Who held a card in a round, where that is no longer what `holding` says.
CREATE TABLE round_holder (
    event       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round       INTEGER NOT NULL,
    serial      INTEGER NOT NULL,
    participant INTEGER,
    PRIMARY KEY (event, round, serial)
) STRICT, WITHOUT ROWID;

CREATE TABLE round_log (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round  INTEGER NOT NULL,
    number INTEGER NOT NULL,
    -- Seconds since 1970.
    at     INTEGER NOT NULL,
    -- JSON.
    entry  TEXT NOT NULL,
    PRIMARY KEY (event, round, number)
) STRICT, WITHOUT ROWID;

-- How an event is set up for the browser. With no row, nothing is.
CREATE TABLE hall (
    event       INTEGER PRIMARY KEY REFERENCES event ON DELETE CASCADE,
    card_source TEXT,
    free_cards  INTEGER NOT NULL,
    nicknames   TEXT
) STRICT;

-- A call of "Bingo!" from a phone. It only notifies, so it is not in the round's log.
CREATE TABLE phone_call (
    event    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    serial   INTEGER NOT NULL,
    -- How long the log was.
    moment   INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (event, round, serial)
) STRICT, WITHOUT ROWID;

-- Touros e vacas.

CREATE TABLE touros_record (
    digits  INTEGER PRIMARY KEY,
    guesses INTEGER NOT NULL
) STRICT;

-- The tables below serve the browser. Tokens and players are random, and ids order rows by age.

CREATE TABLE touros_challenge (
    challenge INTEGER PRIMARY KEY,
    token     TEXT NOT NULL UNIQUE,
    -- Separated by spaces.
    secrets   TEXT NOT NULL
) STRICT;

CREATE TABLE touros_entrant (
    challenge INTEGER NOT NULL REFERENCES touros_challenge ON DELETE CASCADE,
    player    TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (challenge, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE touros_round (
    round     INTEGER PRIMARY KEY,
    token     TEXT NOT NULL UNIQUE,
    player    TEXT NOT NULL,
    challenge INTEGER REFERENCES touros_challenge ON DELETE CASCADE,
    secret    TEXT NOT NULL,
    -- Separated by spaces.
    guesses   TEXT NOT NULL,
    -- How many of the two steps of giving up followed the last guess.
    give_ups  INTEGER NOT NULL,
    -- Seconds.
    timer     INTEGER,
    -- Milliseconds since 1970.
    started   INTEGER NOT NULL
) STRICT;
CREATE INDEX touros_round_by_player ON touros_round (player);
CREATE INDEX touros_round_by_challenge ON touros_round (challenge);

-- JSON: one player's wins, by number of guesses from 1.
CREATE TABLE touros_wins (
    wins_id INTEGER PRIMARY KEY,
    digits  INTEGER NOT NULL,
    player  TEXT NOT NULL,
    wins    TEXT NOT NULL,
    UNIQUE (digits, player)
) STRICT;
CREATE INDEX touros_wins_by_age ON touros_wins (digits);

-- JSON: the sum of the rows above, each scaled to the same weight.
CREATE TABLE touros_tally (
    digits  INTEGER PRIMARY KEY,
    players INTEGER NOT NULL,
    weights TEXT NOT NULL
) STRICT;

-- Jogo do Bixo.

CREATE TABLE bixo_game (
    game        INTEGER PRIMARY KEY,
    token       TEXT NOT NULL UNIQUE,
    player      TEXT NOT NULL,
    seed        TEXT NOT NULL,
    seed_chosen INTEGER NOT NULL,
    -- A line each: `depurar`, or a bet as `trinca 10,20,30 5`.
    moves       TEXT NOT NULL
) STRICT;
CREATE INDEX bixo_game_by_player ON bixo_game (player);
