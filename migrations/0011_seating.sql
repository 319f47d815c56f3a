-- Someone who gave up their seat, or lost it. The game is no longer among theirs.
ALTER TABLE players ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
UPDATE players SET has_left = 1
WHERE seat IS NULL AND user IS NOT NULL
  AND (SELECT memory ->> 'turns' FROM games WHERE key = players.game) <> 'channel';

-- A JSON list of the place and the game at which the channel left each game and pack that it played before.
ALTER TABLE channels ADD COLUMN places TEXT NOT NULL DEFAULT '[]';

-- The games of release 1.0 lack results and names. One job adds them, and nothing looks for them afterwards.
INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'backfill', '', 0, 0
WHERE EXISTS (SELECT 1 FROM uncounted) OR EXISTS (SELECT 1 FROM players WHERE name IS NULL AND user IS NOT NULL);
