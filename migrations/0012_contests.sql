-- One game that everyone may try once: a daily, or a challenge.
CREATE TABLE contests (
  name TEXT PRIMARY KEY, -- 'challenge ID', or 'daily KIND DAY' and then the server, if it is that server's own
  cause TEXT NOT NULL UNIQUE, -- each makes only one
  guild TEXT,
  day INTEGER, -- of a daily
  kind TEXT NOT NULL,
  version INTEGER NOT NULL,
  setup INTEGER NOT NULL REFERENCES setups,
  seed TEXT NOT NULL,
  title TEXT NOT NULL,
  details TEXT NOT NULL,
  fingerprint TEXT, -- of its content; null until the backfill has come to it
  closes_at INTEGER NOT NULL,
  host TEXT, -- null once forgotten
  host_mark TEXT, -- a keyed hash that stands for a forgotten host while it is open
  is_authored INTEGER NOT NULL, -- the host made its level
  source TEXT, -- the id of the game that it was made from
  is_posted INTEGER NOT NULL, -- false while Discord has not taken a challenge's card
  -- Its card, if the bot can edit that.
  channel TEXT,
  message TEXT,
  bytes INTEGER NOT NULL
) STRICT;
INSERT INTO contests
SELECT 'challenge ' || id, cause, guild, NULL, kind, version, setup, seed, title, details, NULL, closes_at,
       host, NULL, is_authored, NULL, true, channel, message, bytes
FROM challenges;
-- A daily of which no game is left has no results either, and is made again when it is asked for.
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

-- What someone who has a result in a server is called there. The server is '' for a challenge outside any.
CREATE TABLE members (
  user TEXT NOT NULL,
  guild TEXT NOT NULL,
  name TEXT,
  mark TEXT, -- the one that a bar of theirs has; null until their standings are first worked out
  PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_mark ON members (mark);
INSERT INTO members
SELECT host, coalesce(guild, ''), max(host_name), NULL FROM challenges WHERE host IS NOT NULL GROUP BY 1, 2;
DROP TABLE challenges;
DROP TABLE dailies;

-- The stages that a person has had before their eyes, in whatever game.
CREATE TABLE seen (
  user TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (user, fingerprint)
) STRICT, WITHOUT ROWID;

ALTER TABLE results ADD COLUMN grade INTEGER NOT NULL DEFAULT 0; -- 0 for failed, to 3 for perfect
ALTER TABLE results ADD COLUMN extends_streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0; -- the days before its own that a change of zone left out
UPDATE results SET grade = CASE WHEN steps <= par THEN 3 ELSE 1 END
WHERE won AND game NOT IN (SELECT key FROM games WHERE kind = 'hunt' AND status <> 'won');
UPDATE results SET ranked = false WHERE NOT won AND game IN (SELECT key FROM games WHERE status = 'given up');
-- `day` is now that of every daily that ended in time.
UPDATE results SET day = (SELECT day FROM games WHERE key = results.game)
WHERE game IN (SELECT key FROM games WHERE origin = 'daily' AND played_at < closes_at + 3600000);
UPDATE results SET extends_streak = true WHERE won AND day IS NOT NULL;
UPDATE results SET skipped = (SELECT bridge_to - bridge_from - 1 FROM servers WHERE guild = results.guild)
WHERE (guild, day) IN (SELECT guild, bridge_to FROM servers WHERE bridge_from IS NOT NULL);
DROP INDEX results_in_order;
DROP INDEX streaks_in_order;
ALTER TABLE results DROP COLUMN won;
ALTER TABLE results DROP COLUMN streak;
CREATE INDEX results_by_contest ON results (user, contest);

-- A cache of `results` and `points`: each person's or pair's line in each ranking of each server.
CREATE TABLE standings (
  user TEXT NOT NULL,
  guild TEXT NOT NULL,
  ranking TEXT NOT NULL,
  partner TEXT NOT NULL, -- '' for none, and for one who was forgotten
  merit INTEGER NOT NULL, -- the higher comes first, and equals share a place
  at INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  score INTEGER NOT NULL,
  steps INTEGER NOT NULL,
  game INTEGER, -- its key
  from_step INTEGER NOT NULL,
  PRIMARY KEY (user, guild, ranking, partner)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild, ranking, merit DESC, at, user, partner);
CREATE INDEX standings_by_partner ON standings (partner, guild, ranking) WHERE partner <> '';

-- Those whose standings are worked out anew when the bot next starts.
CREATE TABLE stale_standings (user TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO stale_standings SELECT user FROM results UNION SELECT user FROM points;

-- A zone takes effect with the day `change_day`, which begins at `change_at`. Days from `own_from` on are the server's own.
ALTER TABLE servers DROP COLUMN bridge_from;
ALTER TABLE servers DROP COLUMN bridge_to;
ALTER TABLE servers ADD COLUMN own_from INTEGER;
ALTER TABLE servers ADD COLUMN change_day INTEGER;
ALTER TABLE servers ADD COLUMN change_at INTEGER;
UPDATE servers SET own_from = coalesce((
  SELECT min(day) FROM games WHERE guild = servers.guild AND day IS NOT NULL AND contest <> 'daily ' || kind || ' ' || day), (
  SELECT max(day) + 1 FROM games WHERE guild = servers.guild AND day IS NOT NULL), 0)
WHERE zone IS NOT NULL;

-- The role that goes to each week's winners, whether Discord last refused to move it, and who was given it.
ALTER TABLE servers ADD COLUMN champion_role TEXT;
ALTER TABLE servers ADD COLUMN is_champion_refused INTEGER NOT NULL DEFAULT 0;
CREATE TABLE champions (
  guild TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  user TEXT NOT NULL,
  role TEXT NOT NULL,
  PRIMARY KEY (guild, user, role)
) STRICT, WITHOUT ROWID;

-- The card before the last, and the day on which the cards were set up.
ALTER TABLE greetings ADD COLUMN previous_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE greetings ADD COLUMN previous_message TEXT;
ALTER TABLE greetings ADD COLUMN first_day INTEGER NOT NULL DEFAULT 0;
UPDATE greetings SET previous_day = day - 1, first_day = day;

-- The last time that the clock could be believed, and a later one that it has jumped to.
CREATE TABLE clock (name TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Only its log tells a game's grade, and only its setup tells what its players have seen.
INSERT INTO uncounted
SELECT key FROM games WHERE key NOT IN (SELECT game FROM uncounted UNION ALL SELECT game FROM discarded);
INSERT INTO jobs (name, subject, shard_key, due_at)
SELECT 'backfill', '', 0, 0
WHERE (EXISTS (SELECT 1 FROM uncounted) OR EXISTS (SELECT 1 FROM contests))
  AND NOT EXISTS (SELECT 1 FROM jobs WHERE name = 'backfill');
