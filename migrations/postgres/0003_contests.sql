-- As ../0012_contests.sql.
CREATE TABLE contests (
  name TEXT PRIMARY KEY,
  cause TEXT NOT NULL UNIQUE,
  guild TEXT,
  day BIGINT,
  kind TEXT NOT NULL,
  version BIGINT NOT NULL,
  setup BIGINT NOT NULL REFERENCES setups,
  seed TEXT NOT NULL,
  title TEXT NOT NULL,
  details TEXT NOT NULL,
  fingerprint TEXT,
  closes_at BIGINT NOT NULL,
  host TEXT,
  host_mark TEXT,
  is_authored BOOLEAN NOT NULL,
  source TEXT,
  is_posted BOOLEAN NOT NULL,
  channel TEXT,
  message TEXT,
  bytes BIGINT NOT NULL
);
INSERT INTO contests
SELECT 'challenge ' || id, cause, guild, NULL, kind, version, setup, seed, title, details, NULL, closes_at,
       host, NULL, is_authored, NULL, true, channel, message, bytes
FROM challenges;

INSERT INTO contests
SELECT contest, contest, CASE WHEN contest = 'daily ' || kind || ' ' || day THEN NULL ELSE guild END, day,
       kind, version, setup, seed, title, details, NULL, closes_at, NULL, NULL, false, NULL, true, NULL, NULL, 0
FROM games WHERE key IN (
  SELECT min(key) FROM games WHERE origin IN ('daily', 'practice') AND contest IN (SELECT contest FROM dailies)
    AND key NOT IN (SELECT game FROM discarded)
  GROUP BY contest);
CREATE INDEX contests_by_host ON contests (host) WHERE host IS NOT NULL;
CREATE INDEX contests_by_host_mark ON contests (host_mark) WHERE host_mark IS NOT NULL;
CREATE INDEX contests_by_guild ON contests (guild, closes_at);
CREATE INDEX contests_by_setup ON contests (setup);
CREATE INDEX contests_by_time ON contests (closes_at);
CREATE INDEX contests_by_fingerprint ON contests (fingerprint);
CREATE INDEX games_by_contest ON games (contest) WHERE contest IS NOT NULL;
CREATE INDEX games_by_day ON games (guild, day) WHERE day IS NOT NULL;

CREATE TABLE members (
  "user" TEXT COLLATE "C" NOT NULL,
  guild TEXT NOT NULL,
  name TEXT,
  mark TEXT,
  PRIMARY KEY ("user", guild)
);
CREATE INDEX members_by_mark ON members (mark);
INSERT INTO members
SELECT host, coalesce(guild, ''), max(host_name), NULL FROM challenges WHERE host IS NOT NULL GROUP BY 1, 2;
DROP TABLE challenges;
DROP TABLE dailies;

CREATE TABLE seen (
  "user" TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY ("user", fingerprint)
);

ALTER TABLE results ADD COLUMN grade BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN extends_streak BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE results ADD COLUMN skipped BIGINT NOT NULL DEFAULT 0;
UPDATE results SET grade = CASE WHEN steps <= par THEN 3 ELSE 1 END
WHERE won AND game NOT IN (SELECT key FROM games WHERE kind = 'hunt' AND status <> 'won');
UPDATE results SET ranked = false WHERE NOT won AND game IN (SELECT key FROM games WHERE status = 'given up');

UPDATE results SET day = (SELECT day FROM games WHERE key = results.game)
WHERE game IN (SELECT key FROM games WHERE origin = 'daily' AND played_at < closes_at + 3600000);
UPDATE results SET extends_streak = true WHERE won AND day IS NOT NULL;
UPDATE results SET skipped = (SELECT bridge_to - bridge_from - 1 FROM servers WHERE guild = results.guild)
WHERE (guild, day) IN (SELECT guild, bridge_to FROM servers WHERE bridge_from IS NOT NULL);
DROP INDEX results_in_order;
DROP INDEX streaks_in_order;
ALTER TABLE results DROP COLUMN won;
ALTER TABLE results DROP COLUMN streak;
CREATE INDEX results_by_contest ON results ("user", contest);

CREATE TABLE standings (
  "user" TEXT COLLATE "C" NOT NULL,
  guild TEXT NOT NULL,
  ranking TEXT NOT NULL,
  partner TEXT COLLATE "C" NOT NULL,
  merit BIGINT NOT NULL,
  at BIGINT NOT NULL,
  wins BIGINT NOT NULL,
  score BIGINT NOT NULL,
  steps BIGINT NOT NULL,
  game BIGINT,
  from_step BIGINT NOT NULL,
  PRIMARY KEY ("user", guild, ranking, partner)
);
CREATE INDEX standings_in_order ON standings (guild, ranking, merit DESC, at, "user", partner);
CREATE INDEX standings_by_partner ON standings (partner, guild, ranking) WHERE partner <> '';

CREATE TABLE stale_standings ("user" TEXT PRIMARY KEY);
INSERT INTO stale_standings SELECT "user" FROM results UNION SELECT "user" COLLATE "C" FROM points;

ALTER TABLE servers DROP COLUMN bridge_from;
ALTER TABLE servers DROP COLUMN bridge_to;
ALTER TABLE servers ADD COLUMN own_from BIGINT;
ALTER TABLE servers ADD COLUMN change_day BIGINT;
ALTER TABLE servers ADD COLUMN change_at BIGINT;
UPDATE servers SET own_from = coalesce((
  SELECT min(day) FROM games WHERE guild = servers.guild AND day IS NOT NULL AND contest <> 'daily ' || kind || ' ' || day), (
  SELECT max(day) + 1 FROM games WHERE guild = servers.guild AND day IS NOT NULL), 0)
WHERE zone IS NOT NULL;

ALTER TABLE servers ADD COLUMN champion_role TEXT;
ALTER TABLE servers ADD COLUMN is_champion_refused BOOLEAN NOT NULL DEFAULT false;
CREATE TABLE champions (
  guild TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  "user" TEXT NOT NULL,
  role TEXT NOT NULL,
  PRIMARY KEY (guild, "user", role)
);

ALTER TABLE greetings ADD COLUMN previous_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE greetings ADD COLUMN previous_message TEXT;
ALTER TABLE greetings ADD COLUMN first_day BIGINT NOT NULL DEFAULT 0;
UPDATE greetings SET previous_day = day - 1, first_day = day;

CREATE TABLE clock (name TEXT PRIMARY KEY, at BIGINT NOT NULL);

INSERT INTO uncounted
SELECT key FROM games EXCEPT SELECT game FROM uncounted EXCEPT SELECT game FROM discarded;
INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'backfill', '', 0, 0
WHERE (EXISTS (SELECT 1 FROM uncounted) OR EXISTS (SELECT 1 FROM contests))
  AND NOT EXISTS (SELECT 1 FROM jobs WHERE name = 'backfill');
