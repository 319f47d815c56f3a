-- A server that has used /setup.
CREATE TABLE servers (
  guild TEXT PRIMARY KEY,
  view TEXT -- for members who have chosen none
) STRICT, WITHOUT ROWID;

-- The channels where games may be started. In a server that has none here, that is all of them.
CREATE TABLE game_channels (
  guild TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  channel TEXT NOT NULL,
  PRIMARY KEY (guild, channel)
) STRICT, WITHOUT ROWID;

-- Members who are barred from a server's shared games, as keyed hashes. /forget does not remove them.
CREATE TABLE bars (
  guild TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  mark TEXT NOT NULL,
  PRIMARY KEY (guild, mark)
) STRICT, WITHOUT ROWID;

-- A channel with a standing game.
CREATE TABLE channels (
  key INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, because games and jobs name it
  id TEXT NOT NULL UNIQUE,
  guild TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
  kind TEXT NOT NULL,
  pack TEXT,
  cooldown INTEGER NOT NULL, -- seconds
  role TEXT,
  trouble TEXT, -- why nothing is posted, if that is so
  place INTEGER NOT NULL DEFAULT 0, -- how many stages came before this one
  game TEXT, -- its id
  -- The live board: its message, when that was posted, and the game and revision that it shows.
  board TEXT,
  posted_at INTEGER NOT NULL DEFAULT 0,
  shown TEXT NOT NULL DEFAULT '',
  owed TEXT -- a post that is due: the board anew, or the board of a new stage
) STRICT;
CREATE INDEX channels_by_guild ON channels (guild);
ALTER TABLE games ADD COLUMN channel INTEGER; -- the key of the channel whose standing game it is or was

-- Work at a set time. A process claims a job until its lease ends, so that it survives a restart and is done once.
CREATE TABLE jobs (
  name TEXT NOT NULL,
  subject TEXT NOT NULL,
  shard_key INTEGER NOT NULL, -- its server's id without the low 22 bits, which picks the shard
  due_at INTEGER NOT NULL,
  leased_until INTEGER NOT NULL DEFAULT 0,
  tries INTEGER NOT NULL DEFAULT 0, -- claims since it last came to an end
  revision INTEGER NOT NULL DEFAULT 0, -- grows when it is asked for again
  PRIMARY KEY (name, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX jobs_by_time ON jobs (due_at);

-- What each person earned in a standing game that was won.
CREATE TABLE points (
  channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
  at INTEGER NOT NULL,
  user TEXT NOT NULL,
  game INTEGER NOT NULL, -- its key
  points INTEGER NOT NULL,
  PRIMARY KEY (channel, at, user, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX points_by_user ON points (user);
