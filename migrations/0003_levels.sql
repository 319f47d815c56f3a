-- A server's own packs. A game copies its levels into its setup, so it never depends on this table.
CREATE TABLE levels (
  guild TEXT NOT NULL,
  pack TEXT NOT NULL COLLATE NOCASE,
  name TEXT NOT NULL COLLATE NOCASE,
  text TEXT NOT NULL,
  par INTEGER,
  proven INTEGER NOT NULL,
  PRIMARY KEY (guild, pack, name)
) STRICT;
