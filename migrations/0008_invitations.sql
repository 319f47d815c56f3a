-- The invitations that have not been taken up, kept for a day to limit them. The three names are keyed hashes.
CREATE TABLE invitations (
  guest TEXT NOT NULL,
  cause TEXT NOT NULL, -- what made it, so that a repeat counts once
  sender TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (guest, cause)
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_by_sender ON invitations (sender, at);

-- The players of games from before names were stored. The bot asks Discord for theirs.
CREATE INDEX nameless_players ON players (user) WHERE name IS NULL AND user IS NOT NULL;
