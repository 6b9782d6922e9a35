-- Groups that play every week.

ALTER TABLE hall ADD COLUMN is_a_group INTEGER NOT NULL DEFAULT 0;

-- The cards of those who did not come, and when that was last said, in seconds since 1970.
ALTER TABLE hall ADD COLUMN absent TEXT;
ALTER TABLE hall ADD COLUMN absent_at INTEGER;
