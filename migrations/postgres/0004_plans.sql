-- As ../0013_plans.sql.
ALTER TABLE channels ADD COLUMN pace BIGINT NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN paced_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN paced_count BIGINT NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN is_resting BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE channels ADD COLUMN pinged_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN reminded_for BIGINT NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN record BIGINT;
UPDATE channels SET record = best.score
FROM (SELECT channel, max(results.score) AS score FROM games JOIN results ON results.game = games.key
      WHERE kind = 'hunt' AND status = 'won' GROUP BY channel) AS best
WHERE best.channel = channels.key;

INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'tend channel', CAST(key AS TEXT), CAST(guild AS BIGINT) >> 22, posted_at + 86400000 FROM channels WHERE trouble IS NULL
ON CONFLICT DO NOTHING;

CREATE TABLE trials (
  "user" TEXT NOT NULL,
  channel BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
  game TEXT NOT NULL,
  step BIGINT NOT NULL,
  presses TEXT NOT NULL,
  turn BIGINT NOT NULL,
  revision BIGINT NOT NULL,
  PRIMARY KEY ("user", channel)
);
CREATE INDEX trials_by_channel ON trials (channel);
