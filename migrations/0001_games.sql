-- A generated dungeon, a pack of levels or an uploaded map: deflated, and stored once however many games use it.
CREATE TABLE setups (
  key INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so it is safe to cache by
  hash BLOB NOT NULL UNIQUE,
  data BLOB NOT NULL
) STRICT;

CREATE TABLE games (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  interaction TEXT NOT NULL UNIQUE, -- the one that started it, so that it starts only one
  kind TEXT NOT NULL,
  version INTEGER NOT NULL, -- of the rules
  setup INTEGER NOT NULL REFERENCES setups,
  seed TEXT NOT NULL,
  title TEXT NOT NULL,
  origin TEXT NOT NULL,
  day INTEGER, -- of a daily, counted from 1970 in UTC
  guild TEXT,
  created_at INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  -- These three follow from the log, and are kept for lists.
  steps INTEGER NOT NULL,
  status TEXT NOT NULL,
  score INTEGER NOT NULL,
  board TEXT NOT NULL -- JSON: what the board remembers beside the log, such as its view. Holds no user ids.
) STRICT;
CREATE INDEX games_by_setup ON games (setup);
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX solves_by_age ON games (created_at) WHERE kind = 'solve';

CREATE TABLE players (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  number INTEGER NOT NULL, -- 0 started the game
  user TEXT, -- null once forgotten
  seat INTEGER,
  invited INTEGER NOT NULL,
  PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, game);

CREATE TABLE steps (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  number INTEGER NOT NULL, -- from 1
  seat INTEGER NOT NULL,
  move TEXT NOT NULL,
  player INTEGER, -- players.number; null for steps that were copied, imported or walked by the bot
  press INTEGER, -- the interaction's id, on the first step of each press
  milestone INTEGER NOT NULL,
  PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX steps_by_press ON steps (game, press) WHERE press IS NOT NULL;

-- A cache: deleting it loses nothing.
CREATE TABLE snapshots (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  number INTEGER NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (game, number)
) STRICT;
