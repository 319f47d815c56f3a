-- The first steps of a game, which nobody pressed in it: a walk by the bot, an import, or what a branch began with.
-- They are packed, and stored once as a setup is. `steps` holds only those that follow.
ALTER TABLE games ADD COLUMN prelude INTEGER REFERENCES setups;
ALTER TABLE games ADD COLUMN prelude_steps INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_prelude ON games (prelude) WHERE prelude IS NOT NULL;
-- The game that it branched from, whose snapshots serve for its prelude while they last.
ALTER TABLE games ADD COLUMN parent INTEGER REFERENCES games ON DELETE SET NULL;
CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;

-- With the game's seed for a dictionary. `state` is then empty.
ALTER TABLE snapshots ADD COLUMN deflated BLOB;

-- What a game or a solve counts against the allowances of its starter and its server. Older ones count nothing.
ALTER TABLE games ADD COLUMN payer TEXT;
ALTER TABLE games ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_payer ON games (payer) WHERE payer IS NOT NULL;
ALTER TABLE solves ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

-- Those sums, by the id of a user or a server. No row stays at zero.
CREATE TABLE usage (owner TEXT PRIMARY KEY, bytes INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Long games that were deleted. They have no players, so nothing finds them, and their rows go a few at a time.
CREATE TABLE discarded (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;
