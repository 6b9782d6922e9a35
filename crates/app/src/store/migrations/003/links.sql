-- Cards in links.

-- A card that was made to be handed out as a link, and so is not printed with a family's others.
CREATE TABLE linked_card (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    series INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    PRIMARY KEY (event, series, serial)
) STRICT, WITHOUT ROWID;
