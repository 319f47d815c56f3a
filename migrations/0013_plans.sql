-- How many stages a channel plays in a day, or 0 for any number, and how many it has ended on the last day that it ended one.
ALTER TABLE channels ADD COLUMN pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN paced_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN paced_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN is_resting INTEGER NOT NULL DEFAULT 0; -- its board only says when the next stage comes
ALTER TABLE channels ADD COLUMN pinged_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN reminded_for INTEGER NOT NULL DEFAULT 0; -- the time of the move after which its board last came down by itself
ALTER TABLE channels ADD COLUMN record INTEGER; -- the score of its best hunt
UPDATE channels SET record = best.score
FROM (SELECT channel, max(results.score) AS score FROM games JOIN results ON results.game = games.key
      WHERE kind = 'hunt' AND status = 'won' GROUP BY channel) AS best
WHERE best.channel = channels.key;

-- A board that nobody plays comes down once, and it takes a job to see to that.
INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'tend channel', CAST(key AS TEXT), CAST(guild AS BIGINT) >> 22, posted_at + 86400000 FROM channels WHERE trouble IS NULL
ON CONFLICT DO NOTHING;

-- A member's private copy of a channel's game.
CREATE TABLE trials (
  user TEXT NOT NULL,
  channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
  game TEXT NOT NULL, -- its id
  step INTEGER NOT NULL, -- after which it was copied
  presses TEXT NOT NULL, -- JSON: the steps of each
  turn INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  PRIMARY KEY (user, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX trials_by_channel ON trials (channel);
