-- A solved maze and its map, kept for its replay.
CREATE TABLE solves (
  id TEXT PRIMARY KEY,
  cause TEXT NOT NULL UNIQUE,
  user TEXT NOT NULL,
  guild TEXT,
  title TEXT NOT NULL,
  setup INTEGER NOT NULL REFERENCES setups,
  options TEXT NOT NULL, -- JSON
  frames INTEGER, -- the last of its replay; null for a map that is kept only for the button that mends its header
  route INTEGER, -- its length; null if there is none
  played_at INTEGER NOT NULL
) STRICT;
INSERT INTO solves
SELECT id, interaction, user, guild, title, setup, board,
       iif(origin = 'unread', NULL, steps), iif(status = 'won', score, NULL), created_at
FROM games JOIN players ON players.game = games.key WHERE kind = 'solve' AND user IS NOT NULL;
DELETE FROM games WHERE kind = 'solve';
DROP INDEX solves_by_age;
CREATE INDEX solves_by_age ON solves (played_at);
CREATE INDEX solves_by_user ON solves (user, played_at);
CREATE INDEX solves_by_guild ON solves (guild, played_at) WHERE guild IS NOT NULL;
CREATE INDEX solves_by_setup ON solves (setup);

-- What a person has chosen for all their games. A default is not stored.
CREATE TABLE preferences (
  user TEXT NOT NULL,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (user, name)
) STRICT, WITHOUT ROWID;
INSERT OR REPLACE INTO preferences
SELECT user, 'view', board ->> 'view' FROM games JOIN players ON players.game = games.key
WHERE user IS NOT NULL AND NOT invited AND board ->> 'view' <> 'text' ORDER BY played_at, key;
INSERT OR REPLACE INTO preferences
SELECT user, 'strides', board ->> 'strides' FROM games JOIN players ON players.game = games.key
WHERE user IS NOT NULL AND NOT invited AND board ->> 'strides' IS NOT NULL ORDER BY played_at, key;
DELETE FROM preferences WHERE name = 'strides' AND value = '1';

-- What each player achieved in each stage of a game. Rankings, streaks and progress are queries on it.
ALTER TABLE results RENAME TO best_results;
CREATE TABLE results (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  from_step INTEGER NOT NULL, -- where the stage began
  user TEXT NOT NULL,
  people INTEGER NOT NULL, -- how many played it, those since forgotten included
  contest TEXT NOT NULL, -- results of one contest can be compared
  guild TEXT,
  ranked INTEGER NOT NULL,
  won INTEGER NOT NULL,
  score INTEGER NOT NULL, -- 0 where a contest goes by steps alone
  steps INTEGER NOT NULL,
  hinted INTEGER NOT NULL,
  par INTEGER,
  at INTEGER NOT NULL,
  -- Of a daily that was won on its day: the day, and the days in a row that it made.
  day INTEGER,
  streak INTEGER,
  PRIMARY KEY (game, from_step, user)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO results
SELECT game, from_step, user, iif(second = '', 1, 2),
       iif(ranking LIKE 'level %', substr(ranking, 1, length(ranking) - length(' solo')), ranking),
       guild, 1, won, score, steps, 0, NULL, at, NULL, NULL
FROM (SELECT first AS user, * FROM best_results UNION ALL SELECT second, * FROM best_results) WHERE user <> '';
INSERT INTO results
SELECT key, 0, user, 1, 'daily ' || kind || ' ' || streaks.day, games.guild, 0, 1, iif(kind = 'puzzle', 0, score), steps,
       coalesce(json_array_length(board, '$.hinted'), 0) > 0, NULL, played_at, streaks.day, length
FROM streaks JOIN games ON games.key = streaks.game WHERE true
ON CONFLICT DO UPDATE SET day = excluded.day, streak = excluded.streak;
DROP TABLE best_results;
DROP TABLE streaks;
CREATE INDEX results_in_order ON results (guild, contest, people, won DESC, score DESC, steps, at) WHERE ranked;
CREATE INDEX results_by_user ON results (user, day);
CREATE INDEX streaks_in_order ON results (guild, day, streak DESC) WHERE streak IS NOT NULL;

-- An interaction's id, or a keyed hash that stands for a rematch or a daily: each starts only one game.
ALTER TABLE games RENAME COLUMN interaction TO cause;
-- Grows with every write, which names the revision that it read.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- JSON, which never changes: what the game's back end knows of it besides the setup.
ALTER TABLE games ADD COLUMN details TEXT NOT NULL DEFAULT 'null';
-- JSON: what the table remembers beside the log, such as whose turn it is. Holds no user ids.
ALTER TABLE games RENAME COLUMN board TO memory;
UPDATE games SET
  details = json_remove(memory, '$.view', '$.strides', '$.turns', '$.solo', '$.turn', '$.covered', '$.activeAt',
                        '$.nudged', '$.levelStart', '$.hinted'),
  memory = json_object(
    'version', 1,
    'turns', coalesce(memory ->> 'turns', 'alternate'),
    'solo', json(coalesce(memory -> 'solo', 'false')),
    'turn', coalesce(memory ->> 'turn', 0),
    'covered', json(iif(memory ->> 'covered' IS NULL, '[]', json_array(memory ->> 'covered'))),
    'nudged', json(iif(memory ->> 'nudged' IS NULL, '[]', json_array(memory ->> 'nudged'))),
    'activeAt', json(coalesce(memory -> 'activeAt', '[]')),
    'stageStart', coalesce(memory ->> 'levelStart', 0),
    'hinted', json(coalesce(memory -> 'hinted', '[]')));
UPDATE dailies SET setup = json_set(json_remove(setup, '$.board'), '$.details', setup -> 'board');
