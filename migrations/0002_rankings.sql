CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT;
INSERT INTO secrets VALUES ('daily', randomblob(32));

-- Kept so that an upgrade in the middle of a day does not change that day's game.
CREATE TABLE dailies (
  day INTEGER NOT NULL,
  kind TEXT NOT NULL,
  setup TEXT NOT NULL,
  PRIMARY KEY (day, kind)
) STRICT;

CREATE TABLE attempts (
  user TEXT NOT NULL,
  day INTEGER NOT NULL,
  kind TEXT NOT NULL,
  game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (user, day, kind)
) STRICT, WITHOUT ROWID;

-- Who has begun a daily, as a keyed hash. It outlasts /forget until the day is over, so that forgetting is no way to
-- a second ranked attempt.
CREATE TABLE entrants (
  day INTEGER NOT NULL,
  mark TEXT NOT NULL,
  PRIMARY KEY (day, mark)
) STRICT, WITHOUT ROWID;

-- The best result of each player or pair, in each ranking of each server.
CREATE TABLE results (
  guild TEXT NOT NULL,
  ranking TEXT NOT NULL,
  first TEXT, -- null once forgotten
  second TEXT, -- '' when playing alone
  won INTEGER NOT NULL,
  score INTEGER NOT NULL, -- 0 where the ranking is by steps alone
  steps INTEGER NOT NULL,
  at INTEGER NOT NULL,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  from_step INTEGER NOT NULL,
  UNIQUE (first, second, guild, ranking)
) STRICT;
CREATE INDEX results_in_order ON results (guild, ranking, won DESC, score DESC, steps, at);
CREATE INDEX results_by_second ON results (second, guild, ranking) WHERE second <> '';
CREATE INDEX results_by_game ON results (game);

-- A player's streak as of their last daily win in each server ('' outside servers).
CREATE TABLE streaks (
  user TEXT NOT NULL,
  guild TEXT NOT NULL,
  day INTEGER NOT NULL,
  length INTEGER NOT NULL,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX streaks_in_order ON streaks (guild, day, length DESC);
CREATE INDEX streaks_by_game ON streaks (game);
