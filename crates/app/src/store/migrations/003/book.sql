-- Cards that are priced together: one sale, or a seller's block until none of it is left to settle.
CREATE TABLE deal (
    event  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number INTEGER NOT NULL,
    series INTEGER NOT NULL,
    -- As in `series`. Null until that has a price.
    price  INTEGER,
    bundle TEXT,
    is_a_block INTEGER NOT NULL,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- How many bundles an entry said that a deal had. The latest holds; with none, as many as fit.
CREATE TABLE bundle_count (
    event   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    deal    INTEGER NOT NULL,
    entry   INTEGER NOT NULL,
    bundles INTEGER NOT NULL,
    PRIMARY KEY (event, deal, entry)
) STRICT, WITHOUT ROWID;

ALTER TABLE holding ADD COLUMN deal INTEGER;
-- The one that the cards were in before.
ALTER TABLE movement ADD COLUMN deal INTEGER;

-- Whether bar codes that name no event are this one's. Release 2 printed those.
ALTER TABLE event ADD COLUMN has_unmarked_bar_codes INTEGER;
-- Goes into the digits that do name it. A copy that release 2 made has its original's key.
ALTER TABLE event ADD COLUMN bar_code_salt TEXT NOT NULL DEFAULT '';
UPDATE event SET has_unmarked_bar_codes = 1, bar_code_salt = name;

-- In a copy with people, the SHA-256 of the `card_key` of the event that they first came from.
ALTER TABLE event ADD COLUMN copied_from BLOB;

-- The rest finds the deals of a format 2 book, and changes no price.

CREATE TEMP TABLE standing AS
SELECT movement.*, kind FROM movement JOIN entry ON entry.event = movement.event AND number = entry
WHERE reverses IS NULL AND reversed_by IS NULL;

-- The entries after which a seller held no card of a series.
CREATE TEMP TABLE closing AS
WITH step AS (
    SELECT event, series, seller, entry, sum(cards) AS cards FROM (
        SELECT event, series, target_seller AS seller, entry, cards FROM standing WHERE target = 0
        UNION ALL
        SELECT event, series, origin_seller, entry, -cards FROM standing WHERE origin = 0
    ) WHERE seller NOT NULL GROUP BY 1, 2, 3, 4
)
SELECT event, series, seller, entry FROM (
    SELECT *, sum(cards) OVER (PARTITION BY event, series, seller ORDER BY entry DESC) - cards AS later
    FROM step
) AS step
WHERE later = coalesce((
    SELECT cards FROM tally
    WHERE (event, series, state, seller) = (step.event, step.series, 0, step.seller)
), 0);
CREATE INDEX temp.closing_by_seller ON closing (event, series, seller, entry);

CREATE TEMP TABLE terms AS
SELECT event, number AS series, price, bundle, CAST(bundle AS INTEGER) AS size,
    CAST(replace(replace(substr(bundle, instr(bundle, '$') + 1), '.', ''), ',', '') AS INTEGER) AS total
FROM series;

-- Each card that is with a seller or was paid for, and the entry that ended its deal, if one has.
CREATE TEMP TABLE dealt AS
WITH run AS (
    SELECT event, series, entry, kind, run.value ->> 0 AS first, run.value ->> -1 AS last
    FROM standing, json_each('[[' || replace(replace(serials, ',', '],['), '-', ',') || ']]') AS run
    WHERE target = 1 AND origin != 1
), sold AS (
    SELECT event, series, serial, seller, price, max(entry) AS entry, kind
    FROM run CROSS JOIN holding USING (event, series)
    WHERE serial BETWEEN first AND last AND state = 1 AND price > 0 GROUP BY 1, 2, 3
)
SELECT event, series, serial, seller, kind = 'venda' AS is_a_sale,
    iif(kind = 'venda', entry, (
        SELECT min(entry) FROM closing
        WHERE (event, series, seller) = (sold.event, sold.series, sold.seller) AND entry >= sold.entry
    )) AS ended,
    sold.price IS terms.price AS is_single,
    coalesce(sold.price IN (terms.price, total / size, (total + size - 1) / size), 0) AS is_at_this_price
FROM sold JOIN terms USING (event, series)
UNION ALL
SELECT event, series, serial, seller, 0, NULL, 0, 1 FROM holding WHERE state = 0 AND seller NOT NULL;

-- Format 2 kept no earlier prices, so cards that were sold at one stay apart, each with its own.
CREATE TEMP TABLE found AS
SELECT *, row_number() OVER (PARTITION BY event ORDER BY ended NULLS LAST, series, seller) AS number FROM (
    SELECT event, series, seller, is_a_sale, ended, count(*) AS cards, sum(NOT is_single) AS bundled
    FROM dealt GROUP BY 1, 2, 3, 4, 5 HAVING ended IS NULL OR min(is_at_this_price)
);
CREATE INDEX temp.found_by_seller ON found (event, series, seller, is_a_sale, ended);

INSERT INTO deal
SELECT event, number, series, price, bundle, NOT is_a_sale FROM found JOIN terms USING (event, series);
INSERT INTO bundle_count
SELECT event, number, ended, (bundled + size - 1) / size FROM found JOIN terms USING (event, series)
WHERE ended NOT NULL AND (bundled + size - 1) / size < cards / size;
UPDATE holding SET deal = found.number
FROM dealt JOIN found ON (found.event, found.series, found.is_a_sale) = (dealt.event, dealt.series, dealt.is_a_sale)
    AND found.seller IS dealt.seller AND found.ended IS dealt.ended
WHERE is_at_this_price AND (holding.event, holding.series, holding.serial) = (dealt.event, dealt.series, dealt.serial);
CREATE INDEX holding_by_deal ON holding (event, deal) WHERE deal NOT NULL;

DROP TABLE standing;
DROP TABLE closing;
DROP TABLE terms;
DROP TABLE dealt;
DROP TABLE found;
