-- Settings.

-- A JSON object of texts, by the names in `presentation.rs`. The patch drops those that are null.
ALTER TABLE event ADD COLUMN presentation TEXT NOT NULL DEFAULT '{}';
UPDATE event SET presentation = json_patch('{}', json_object(
    'autorizacao', authorisation, 'hora', time, 'local', place, 'regras', house_rules
));
ALTER TABLE event DROP COLUMN time;
ALTER TABLE event DROP COLUMN place;
ALTER TABLE event DROP COLUMN house_rules;
ALTER TABLE event DROP COLUMN authorisation;

-- Some buyers play from a distance.
ALTER TABLE event ADD COLUMN is_remote INTEGER NOT NULL DEFAULT 0;
