-- As ../0011_seating.sql.
ALTER TABLE players ADD COLUMN has_left BOOLEAN NOT NULL DEFAULT false;
UPDATE players SET has_left = true
WHERE seat IS NULL AND "user" IS NOT NULL
  AND (SELECT CAST(memory AS json) ->> 'turns' FROM games WHERE key = players.game) <> 'channel';

ALTER TABLE channels ADD COLUMN places TEXT NOT NULL DEFAULT '[]';

INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'backfill', '', 0, 0
WHERE EXISTS (SELECT 1 FROM uncounted) OR EXISTS (SELECT 1 FROM players WHERE name IS NULL AND "user" IS NOT NULL);
