-- What each form was answered, so that its repeat does nothing: see `receipts.rs`.
CREATE TABLE receipt (
    number INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL UNIQUE,
    -- In seconds since 1970.
    at     INTEGER NOT NULL,
    -- The only event that the answer tells of. With none, it may tell of any.
    about  INTEGER,
    answer TEXT NOT NULL
) STRICT;
