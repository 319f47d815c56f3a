-- What tells games apart in a list. The stage follows from the log.
ALTER TABLE games ADD COLUMN stage INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_seed_typed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET is_seed_typed = 1
WHERE origin = 'play' AND (length(seed) <> 10 OR seed GLOB '*[^2-9a-hjkmnp-z]*');
-- Their name on Discord when they last played. It goes with their id.
ALTER TABLE players ADD COLUMN name TEXT;

-- Games from before every stage had a result. Only a replay can tell what they achieved, so the bot works through them.
CREATE TABLE uncounted (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;
INSERT INTO uncounted SELECT key FROM games WHERE steps > 0 AND origin <> 'import';
