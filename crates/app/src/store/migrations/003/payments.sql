-- What a person says of an entry with money, to find it in the bank's statement.
CREATE TABLE payment_note (
    event      INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    entry      INTEGER NOT NULL,
    -- As 2026-06-24. With none, the day of the entry.
    day        TEXT,
    payer      TEXT,
    is_checked INTEGER NOT NULL,
    PRIMARY KEY (event, entry)
) STRICT, WITHOUT ROWID;
