-- What only one process may do at a time, such as identifying to Discord, and when the present turn at it ends.
CREATE TABLE turns (name TEXT PRIMARY KEY, ends_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- The language of a server's shared boards, if its managers have overruled Discord's.
ALTER TABLE servers ADD COLUMN language TEXT;

-- With both columns of its query, so that the planner takes it without being told.
DROP INDEX nameless_players;
CREATE INDEX nameless_players ON players (name, user) WHERE name IS NULL AND user IS NOT NULL;
