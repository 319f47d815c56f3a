-- The daily or the challenge that a game belongs to, and when that ends.
ALTER TABLE games ADD COLUMN contest TEXT;
ALTER TABLE games ADD COLUMN closes_at INTEGER;
UPDATE games SET contest = 'daily ' || kind || ' ' || day, closes_at = (day + 1) * 86400000 WHERE day IS NOT NULL;

-- Each person's first game of a contest.
ALTER TABLE attempts RENAME TO daily_attempts;
CREATE TABLE attempts (
  user TEXT NOT NULL,
  contest TEXT NOT NULL,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (user, contest)
) STRICT, WITHOUT ROWID;
INSERT INTO attempts SELECT user, 'daily ' || kind || ' ' || day, game FROM daily_attempts;
DROP TABLE daily_attempts;
CREATE INDEX attempts_by_game ON attempts (game);

-- Keyed hashes that hold for as long as a contest does: of who has begun or seen it, and of its level. They outlast
-- /forget, so that forgetting is no way to a second ranked attempt.
CREATE TABLE marks (mark TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO marks SELECT mark, (day + 1) * 86400000 + 3600000 FROM entrants;
DROP TABLE entrants;
CREATE INDEX marks_by_time ON marks (expires_at);

-- A server with a time zone has dailies of its own, so a day and a kind no longer name one.
ALTER TABLE dailies RENAME TO shared_dailies;
CREATE TABLE dailies (contest TEXT PRIMARY KEY, day INTEGER NOT NULL, setup TEXT NOT NULL) STRICT;
INSERT INTO dailies SELECT 'daily ' || kind || ' ' || day, day, setup FROM shared_dailies;
DROP TABLE shared_dailies;
CREATE INDEX dailies_by_day ON dailies (day);

ALTER TABLE servers ADD COLUMN zone TEXT;
-- When a change of zone cuts a day short, streaks go on from the first of these days to the second.
ALTER TABLE servers ADD COLUMN bridge_from INTEGER;
ALTER TABLE servers ADD COLUMN bridge_to INTEGER;

-- Where and when a server is greeted with the day's card.
CREATE TABLE greetings (
  guild TEXT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
  channel TEXT NOT NULL,
  hour INTEGER NOT NULL,
  role TEXT,
  trouble TEXT, -- why the last card was not posted
  day INTEGER NOT NULL DEFAULT 0, -- of the last card
  message TEXT,
  -- How many days in a row the server had played, up to and with run_day.
  run_day INTEGER NOT NULL DEFAULT 0,
  run INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  cause TEXT NOT NULL UNIQUE,
  guild TEXT,
  host TEXT, -- null once forgotten, as is the name
  host_name TEXT,
  is_authored INTEGER NOT NULL, -- the host made its level
  kind TEXT NOT NULL,
  version INTEGER NOT NULL,
  setup INTEGER NOT NULL REFERENCES setups,
  seed TEXT NOT NULL,
  title TEXT NOT NULL,
  details TEXT NOT NULL,
  closes_at INTEGER NOT NULL,
  -- Its card, known from the first press on it, if the bot can edit that.
  channel TEXT,
  message TEXT,
  bytes INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_host ON challenges (host) WHERE host IS NOT NULL;
CREATE INDEX challenges_by_setup ON challenges (setup);
CREATE INDEX challenges_by_time ON challenges (closes_at);

-- Levels that are being typed, faulty or not.
CREATE TABLE drafts (
  user TEXT NOT NULL,
  id TEXT NOT NULL,
  text TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  PRIMARY KEY (user, id)
) STRICT;

DROP INDEX jobs_by_time;
CREATE INDEX jobs_by_time ON jobs (name, due_at);
